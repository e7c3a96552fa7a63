#pragma once

#include "core/animation/ModelSet.h"
#include "core/retarget/body/MeasuredHumanoid.h"
#include "core/retarget/fitting/TargetPoser.h"

#include <memory>

namespace tiltyard::retarget {

/// Fits the clips of one humanoid to a character. It is immutable, so any thread may use it.
class Retargeter {
public:
    /// Null where joints are matched by name instead: the two share a skeleton, or one of them is no humanoid.
    static std::unique_ptr<const Retargeter> between(const SharedModel& source, const Character& character,
                                                     const SharedModel& target);

    Retargeter(SharedModel source, MeasuredHumanoid sourceBody, SharedModel target, MeasuredHumanoid targetBody);
    Retargeter(const Retargeter&) = delete;
    Retargeter& operator=(const Retargeter&) = delete;

    /// One of the source's clips for the target's skeleton. It faces +Z in actor space. It has cancellation points.
    Clip fit(const Clip& clip) const;

    const MeasuredHumanoid& source() const { return source_; }
    const MeasuredHumanoid& target() const { return target_; }

private:
    SharedModel sourceModel_;
    SharedModel targetModel_;
    MeasuredHumanoid source_;
    MeasuredHumanoid target_;
    TargetPoser poser_;
};

/// The socket that puts a weapon along +Y in that fist, for a humanoid character of that `scale`. Clips are fitted from
/// a source's socket as this guesses it. The map must be complete.
Socket guessSocket(const Model& model, const HumanoidMap& map, BodySide side, double scale);

} // namespace tiltyard::retarget
