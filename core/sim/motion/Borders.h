#pragma once

#include "core/sim/WorldDef.h"
#include "core/sim/motion/Medium.h"

#include <functional>

// Where the media on both sides of a border drive a body towards it, the body would cross it again and again, ever
// faster. It is held just inside one of them instead, and moves along the border.
namespace tiltyard::sim {

/// The surface between two winners, at one point.
struct Border {
    Vec3 normal{0}; ///< Towards the other winner.
    Vec3 velocity{0};

    /// The part of a move that leads across it.
    double outwardPart(const Vec3& move, double duration) const { return glm::dot(move - velocity * duration, normal); }

    /// How far a segment that crosses it at `fraction` ends beyond the depth at which a body is held.
    double overshoot(const MotionSegment& segment, double fraction) const;
};

/// The border that a segment crosses, if the body is on the side that may hold it: the water or, if both or neither
/// are water, the volume of higher rank.
std::optional<Border> holdingBorder(const volumes::VolumeSet& volumes, const volumes::PlacedVolume* winner,
                                    const WinnerChange& change, const Vec3& centre, const MotionSegment& segment,
                                    double from);

/// The borders of the medium that a body is in, for one segment of its motion.
class MediumBorders {
public:
    /// How far the body would move from where it is at `t`, in a medium and with a velocity of its own.
    using Predictor = std::function<Vec3(const Medium& medium, const Vec3& ownVelocity, double t, double duration)>;

    /// Rising no faster than `floatSpeed`, the body stays at the surface of water.
    MediumBorders(const WorldDef& worldDef, const Body& body, const Medium& medium, double floatSpeed,
                  Predictor predict, double from)
        : worldDef_(worldDef), medium_(medium), floatSpeed_(floatSpeed), predict_(std::move(predict)),
          start_(body.centre()), from_(from) {}

    /// The duration that ends the segment just past the first border, unless that holds the body.
    std::optional<double> durationToCrossing(const Body& body, const MotionSegment& segment) const;

    /// Whether the medium still wins with the body at `position`, `duration` into the segment.
    bool isInside(const Body& body, const Vec3& position, double duration) const;

    /// The medium at `end`, if only the change of height takes the body there, out of a side that may hold it.
    std::optional<Medium> mediumAfterHeightChange(const Body& body, const Vec3& end, double duration) const;

    /// Once the body has moved: takes it back across each border that holds it, and amends its path.
    void hold(Body& body, double until) const;

private:
    struct Hold {
        Border border;
        Vec3 direction{0}; ///< Against which the body is taken back, scaled to a unit along the border's normal.
        Vec3 ownVelocity{0};
    };

    std::optional<Hold> holdAt(const Body& body, const WinnerChange& change, const MotionSegment& segment,
                               double t) const;

    const WorldDef& worldDef_;
    const Medium& medium_;
    double floatSpeed_;
    Predictor predict_;
    Vec3 start_;
    double from_;
};

} // namespace tiltyard::sim
