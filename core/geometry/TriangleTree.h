#pragma once

#include "core/geometry/TrianglePatch.h"

#include <functional>

namespace tiltyard {

/// Says which triangles a query takes notice of. An empty one takes them all.
using TriangleFilter = std::function<bool(const Triangle&)>;

/// A mesh made quick to query. Triangles have two sides and keep their indices; of equal answers the lowest wins.
class TriangleTree {
public:
    TriangleTree() = default;
    explicit TriangleTree(TriangleMesh mesh);

    const TriangleMesh& mesh() const { return mesh_; }
    const Bounds& bounds() const { return boxes_.bounds(); }
    const BoundsTree& boxes() const { return boxes_; }

    std::optional<Impact> ray(const Segment& ray) const;
    std::optional<Impact> sweep(const Capsule& capsule, const Vec3& move) const;

    /// The nearest triangle, if it is within `reach`. For a point, give a segment of no length.
    std::optional<Gap> nearest(const Segment& segment, double reach, const TriangleFilter& filter = {}) const;

    /// Adds the fraction at which the ray crosses each triangle, in no order.
    void crossings(const Segment& ray, std::vector<double>& fractions) const;

    /// How many times a closed mesh wraps round the point: 0 outside, 1 inside, -1 inside one that faces inwards.
    int winding(const Vec3& point) const;

private:
    template <class Test>
    auto eachTriangle(const Test& test) const;

    TriangleMesh mesh_;
    BoundsTree boxes_;
    std::vector<TrianglePatch> patches_; ///< One for each node of `boxes_`.
};

} // namespace tiltyard
