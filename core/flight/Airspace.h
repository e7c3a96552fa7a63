#pragma once

#include "core/solids/SolidSet.h"

namespace tiltyard {

/// A body that a flyer must fit past.
struct Neighbour {
    std::string_view name;
    Capsule capsule;
    Vec3 velocity{0};
    bool flies = false;
};

/// Bodies at one instant, in order of name. Every flyer sees the same crowd, so none gains by moving first.
class Crowd {
public:
    Crowd() = default;
    explicit Crowd(std::vector<Neighbour> bodies);

    const std::vector<Neighbour>& bodies() const { return bodies_; }
    const BoundsTree& tree() const { return tree_; }

private:
    std::vector<Neighbour> bodies_;
    BoundsTree tree_;
};

/// What stopped a flyer, or would.
struct Obstruction : Impact {
    Vec3 centre{0}; ///< The flyer's, as it touches.
    std::string_view name;
    const PlacedSolid* solid = nullptr; ///< One of these two is set.
    const Neighbour* body = nullptr;
};

/// The level and the crowd as one flyer meets them. Every place is of its centre.
struct Airspace {
    const SolidSet* solids = nullptr;
    const Crowd* crowd = nullptr; ///< Null is nobody.
    double time = 0;
    double radius = 0.5;
    double height = 1.75;
    const Neighbour* self = nullptr;
    const Neighbour* quarry = nullptr; ///< What it chases, which is never in its way.
    Vec3 pace{0};                      ///< Nor is a body that keeps up with this velocity.

    /// Half the length of the straight part of the body.
    double halfAxis() const { return glm::max(height / 2 - radius, 0.0); }
    Capsule bodyAt(const Vec3& centre) const {
        return {{centre - worldUp * halfAxis(), centre + worldUp * halfAxis()}, radius};
    }

    std::optional<Obstruction> sweep(const Vec3& from, const Vec3& move) const;

    /// How far it gets in a straight line. Where it is stopped, it is left a millimetre short.
    Vec3 reach(const Vec3& from, const Vec3& move) const;

    /// The body that it would be deepest in.
    std::optional<Gap> bodyOverlap(const Vec3& centre) const;
};

/// The point a millimetre before `to` on the way from `from`, or `from` if that is nearer.
Vec3 justShortOf(const Vec3& from, const Vec3& to);

/// Whether a face that looks this way is a floor or a ceiling: within 45 degrees of level.
inline bool isLevel(const Vec3& normal) {
    return normal.y * normal.y >= 0.5;
}

} // namespace tiltyard
