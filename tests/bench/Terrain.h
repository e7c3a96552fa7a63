#pragma once

#include "core/geometry/Random.h"
#include "core/geometry/Triangle.h"
#include "core/model/Level.h"

namespace tiltyard::bench {

/// Rolling ground about the origin, in squares of 1 m. It is level within 4 m of the origin.
struct Terrain {
    explicit Terrain(std::size_t triangles = 100'000);

    static double heightAt(double x, double z);

    /// A point of the ground, away from the rim.
    Vec3 anyPoint(Random& random) const;

    Solid solid() const;

    TriangleMesh mesh;
    double halfWidth = 0;
};

Vec3 anyDirection(Random& random);

} // namespace tiltyard::bench
