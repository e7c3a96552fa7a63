#pragma once

#include "core/geometry/Triangle.h"

#include <memory>

// Other collision libraries, each set up as its makers advise for a fixed level.
namespace tiltyard::bench {

/// What a query gives for a miss. A hit is a fraction from 0 to 1.
inline constexpr double missed = 2;

class RayPeer {
public:
    virtual ~RayPeer() = default;
    virtual double ray(const Segment& ray) const = 0;
};

class SweepPeer : public RayPeer {
public:
    /// Still sweeps against the level, but drops what it finds there, as a blade does with level ground.
    virtual void ignoreGround() = 0;

    /// Adds an upright capsule to the level, or replaces the one that it added.
    virtual void setBody(const Capsule& body) = 0;

    /// The capsule that `sweep` moves. It lies along its own Y axis, about its origin.
    virtual void setCapsule(double radius, double axisLength) = 0;

    virtual double sweep(const Transform& from, const Transform& to) const = 0;
};

/// Null if the library was not installed when this was built.
std::unique_ptr<SweepPeer> bulletWith(const TriangleMesh& level);
std::unique_ptr<RayPeer> embreeWith(const TriangleMesh& level);

} // namespace tiltyard::bench
