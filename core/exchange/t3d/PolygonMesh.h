#pragma once

#include "core/model/Level.h"

#include <array>
#include <map>

// Joins unconnected polygons into a mesh.
namespace tiltyard::exchange {

/// In our world space, anticlockwise from outside.
using BrushPolygons = std::vector<std::vector<Vec3>>;

/// In metres. UnrealEd keeps vertices as floats, so the copies of one corner differ by about this much.
inline constexpr double weldDistance = 2e-4;

/// Assigns indices to points, merging those within `distance`.
class Welder {
public:
    explicit Welder(double distance = weldDistance) : distance_(distance) {}

    std::optional<int> find(const Vec3& point) const;
    int add(const Vec3& point);

    std::vector<Vec3> points;

private:
    std::array<double, 3> cellOf(const Vec3& point) const;

    double distance_;
    std::multimap<std::array<double, 3>, int> cells_;
};

/// Polygons that are left with fewer than three corners are dropped.
MeshShape weldedMesh(const BrushPolygons& polygons, double distance = weldDistance);

/// Where one polygon's edge runs along those of two others, it gets their shared corner, which closes the mesh.
void fixTJunctions(MeshShape& mesh, double distance = weldDistance);

/// Adds a face over each hole.
void capHoles(MeshShape& mesh);

/// Out of the polygon's front, and twice as long as its area.
Vec3 areaNormalOf(const std::vector<Vec3>& polygon);

/// Negative if the polygons face inwards.
double enclosedVolume(const BrushPolygons& polygons);

} // namespace tiltyard::exchange
