#pragma once

#include "core/sim/Body.h"
#include "core/solids/SolidSet.h"

namespace tiltyard::sim {

/// Where a body comes to a stop against a solid.
struct SweepHit {
    solids::SolidImpact impact;
    double fraction = 0; ///< Of the move.
    Vec3 position{0};
};

/// A hit on walkable ground.
struct GroundHit {
    SweepHit hit;
    Vec3 normal = worldUp; ///< Of its face, even where the body touches only the edge.
};

/// Which slopes a body can stand on.
struct SlopeLimit {
    Vec3 up = worldUp;
    double minCosine = 0; ///< Of the steepest slope.

    bool isWalkable(const Vec3& normal) const { return glm::dot(normal, up) >= minCosine; }
};

/// What a face that is too steep to stand on does to a body that moves into it.
enum class SteepFaces : std::uint8_t {
    Deflect, ///< As any other face.
    NoLift,  ///< The body slides down it, but rises no faster for meeting it.
    Block,   ///< As an upright wall.
};

/// `v` without the horizontal part that a steep face with this normal would turn upwards.
Vec3 withoutLift(const Vec3& v, const Vec3& normal, const SlopeLimit& ground);

struct SlideResult {
    Vec3 position{0};
    std::optional<solids::SolidImpact> wall; ///< The first face hit that is too steep to stand on.
};

/// Collision queries for a body's capsule against the solids at one time. It is swept a millimetre thinner than the
/// body and kept that far clear, so that the body itself touches exactly and rounding never wedges it.
class CharacterCapsule {
public:
    static constexpr double skin = 1e-3;

    CharacterCapsule(const solids::SolidSet& solids, const Body& body, double t)
        : solids_(solids), radius_(body.radius), height_(body.height), t_(t) {}

    std::optional<SweepHit> sweep(const Vec3& position, const Vec3& move) const;

    /// Moves and slides along what it hits, and removes from `velocity` the part that leads into that.
    SlideResult slide(Vec3 position, Vec3 move, Vec3& velocity, const SlopeLimit& ground, SteepFaces steep) const;

    /// Where a move ends that slides along every face.
    Vec3 slid(const Vec3& position, const Vec3& move) const;

    /// The ground within `maxDistance` below.
    std::optional<GroundHit> findGround(const Vec3& position, double maxDistance, const SlopeLimit& ground) const;

    /// Where the body lodges between steep faces, within `maxDistance` below. The normal is that of the crease.
    std::optional<GroundHit> findCrevice(const Vec3& position, double maxDistance, const SlopeLimit& ground) const;

    /// The ground or, if there is none, a crevice.
    std::optional<GroundHit> findSupport(const Vec3& position, double maxDistance, const SlopeLimit& ground) const;

    /// The nearest position that is clear of every solid. A mover never presses the body through another solid, but
    /// passes over it.
    Vec3 depenetrated(const Vec3& position) const;

private:
    Capsule capsuleAt(const Vec3& position) const;

    const solids::SolidSet& solids_;
    double radius_;
    double height_;
    double t_;
};

/// Moves the body to the ground hit and records the contact.
void standOn(Body& body, const GroundHit& groundHit);

/// The velocity of what the body stands on.
Vec3 groundVelocityOf(const solids::SolidSet& solids, const Body& body, double t);

/// Makes the body's path end where it now is, after a correction that took no time.
void amendPathEnd(Body& body);

} // namespace tiltyard::sim
