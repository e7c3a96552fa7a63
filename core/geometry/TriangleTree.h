#pragma once

#include "core/geometry/TrianglePatch.h"

#include <functional>

namespace tiltyard::inline geometry {

/// Selects the triangles that a query considers. An empty filter accepts them all.
using TriangleFilter = std::function<bool(const Triangle&)>;

/// A mesh with a bounding volume hierarchy. Triangles are two-sided and keep their indices. The lowest index wins a
/// tie.
class TriangleTree {
public:
    TriangleTree() = default;
    explicit TriangleTree(TriangleMesh mesh);

    const TriangleMesh& mesh() const { return mesh_; }
    const Bounds& bounds() const { return boxes_.bounds(); }
    const BoundsTree& boxes() const { return boxes_; }

    std::optional<Impact> raycast(const Segment& ray) const;
    std::optional<Impact> sweep(const Capsule& capsule, const Vec3& move) const;

    /// The nearest triangle, if it is within `maxDistance`. For a point, give a segment of no length.
    std::optional<Separation> nearest(const Segment& segment, double maxDistance,
                                      const TriangleFilter& filter = {}) const;

    /// Adds the fraction at which the ray crosses each triangle, in no order.
    void crossings(const Segment& ray, std::vector<double>& fractions) const;

    /// How many times a closed mesh wraps round the point: 0 outside, 1 inside, -1 inside one that faces inwards.
    int windingNumber(const Vec3& point) const;

private:
    template <class Test>
    auto triangleVisitor(const Test& test) const;

    TriangleMesh mesh_;
    BoundsTree boxes_;
    std::vector<TrianglePatch> patches_; ///< One for each node of `boxes_`.
};

} // namespace tiltyard::inline geometry
