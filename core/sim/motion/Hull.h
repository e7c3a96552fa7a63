#pragma once

#include "core/sim/Body.h"
#include "core/solids/SolidSet.h"

namespace tiltyard {

/// Where a body comes to a stop against a solid.
struct Bump {
    SolidImpact impact;
    double share = 0; ///< Of the move.
    Vec3 position{0};
};

/// Something to stand on.
struct Support {
    Bump bump;
    Vec3 normal = worldUp; ///< Of its face, even where the body touches only the edge.
};

/// What a body can stand on.
struct Ground {
    Vec3 up = worldUp;
    double leastCosine = 0; ///< Of the steepest slope.

    bool bears(const Vec3& normal) const { return glm::dot(normal, up) >= leastCosine; }
};

struct Slide {
    Vec3 position{0};
    std::optional<SolidImpact> wall; ///< The first face met that is too steep to stand on.
};

/// A body's capsule among the solids as they stand at one time. It is swept a millimetre thinner than the body and kept
/// that far clear, so that the body itself touches exactly and rounding never wedges it.
class Hull {
public:
    static constexpr double skin = 1e-3;

    Hull(const SolidSet& solids, const Body& body, double t)
        : solids_(solids), radius_(body.radius), height_(body.height), t_(t) {}

    std::optional<Bump> bump(const Vec3& position, const Vec3& move) const;

    /// Moves as far as it can along what it meets, and takes from `velocity` what leads into that.
    /// On foot, a slope too steep to stand on is a wall, and cannot be slid up.
    Slide slide(Vec3 position, Vec3 move, Vec3& velocity, const Ground& ground, bool onFoot) const;

    /// The ground within `reach` below.
    std::optional<Support> support(const Vec3& position, double reach, const Ground& ground) const;

    /// The nearest place that is clear of every solid. A mover never presses the body through another solid, but
    /// passes over it.
    Vec3 freed(const Vec3& position) const;

private:
    Capsule capsuleAt(const Vec3& position) const;

    const SolidSet& solids_;
    double radius_;
    double height_;
    double t_;
};

/// Puts the body on the support.
void standOn(Body& body, const Support& support);

/// The velocity of what the body stands on.
Vec3 velocityUnder(const SolidSet& solids, const Body& body, double t);

/// Moves and turns a body with the mover that it stands on, and out of any that has run into it.
void ride(const SolidSet& solids, Body& body, double from, double to);

} // namespace tiltyard
