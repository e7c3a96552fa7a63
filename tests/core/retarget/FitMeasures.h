#pragma once

#include "core/model/Rig.h"
#include "core/retarget/HumanoidMap.h"
#include "tests/core/retarget/PlainPoser.h"

#include <optional>

namespace tiltyard::test {

/// How a fitted clip differs from its source at its worst, in metres and degrees, on the skinned meshes.
struct FitMeasures {
    double blade = 0;       ///< Between the two right sockets' +Y.
    double offHand = 0;     ///< From its place on the weapon, while the source holds that with both hands.
    double footGap = 0;     ///< Of the lowest vertex from the ground, while the source's is within 1 cm of it.
    double footSlide = 0;   ///< Of the lowest vertex in one step, beyond the source's scaled with the legs.
    double boneStretch = 0; ///< Of the bones of the limbs.
    double travel = 0;      ///< The root motion's distance from the source's scaled with the legs.
    double bladeInBody = 0; ///< How far a blade of 1 m must move aside to leave the head and trunk.
    double openFingers = 0; ///< What the last bone of a right finger lacks of a right angle to the palm.
    double jolt = 0;        ///< A limb's turn in one frame, beyond twice the fastest in the source's limb.
    int twoHandedFrames = 0;
    int outOfReachFrames = 0; ///< Of those. They do not count for `offHand`.
    int plantedFrames = 0;
};

/// A humanoid in actor space.
struct Figure {
    Figure(const Model& shown, const Character& character, const Mat4& toActor);

    const Model& model;
    retarget::HumanoidMap map;
    Mat4 placement;
    Sockets sockets;
    SkinPatch trunk;               ///< With the head.
    std::array<SkinPatch, 2> feet; ///< Left and right.
};

/// A character with every guess of an import, which borrows the clips of another model.
class FittedPair {
public:
    FittedPair(const SharedModel& source, const SharedModel& target);

    /// False if the two share a skeleton.
    bool isFitted() const { return source_.has_value(); }

    const Rig& rig() const { return rig_; }
    const Clip& fitted(const Clip& clip) const { return *rig_.clip(clip.name); }

    /// One of the source's clips, at 30 frames a second and off its keys.
    FitMeasures measure(const Clip& clip) const;

private:
    Rig rig_;
    Figure target_;
    std::optional<Figure> source_;
};

} // namespace tiltyard::test
