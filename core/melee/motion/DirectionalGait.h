#pragma once

#include "core/model/Rig.h"

#include <optional>

namespace tiltyard::melee {

/// A looping clip, and how it follows a gait's phase, which goes from 0 to 1 in each cycle.
struct GaitClip {
    const Clip* clip = nullptr;
    double phaseOffset = 0; ///< Puts its steps in time with the forward clip's.
    double direction = 1;   ///< -1 plays it backwards.

    /// Not wrapped into the clip.
    double timeAt(double phase) const { return (direction * phase + phaseOffset) * clip->duration; }
};

/// What plays for one direction of travel: `second` over `first`, both in the same phase.
struct GaitBlend {
    GaitClip first;
    GaitClip second;
    double secondWeight = 0;

    /// Seconds of one cycle.
    double period() const;
};

/// A gait's clips for the four directions.
class DirectionalGait {
public:
    /// Nothing unless the character has a forward clip and at least one of `names`.
    static std::optional<DirectionalGait> resolve(const Rig& rig, const Clip* forward, const DirectionalClips& names);

    /// `heading` is in degrees to the right of straight ahead, from -180 to 180.
    GaitBlend blendAt(double heading) const;

private:
    GaitClip forward_;
    GaitClip back_; ///< The forward clip played backwards, if there is none.
    std::optional<GaitClip> left_;
    std::optional<GaitClip> right_;
};

} // namespace tiltyard::melee
