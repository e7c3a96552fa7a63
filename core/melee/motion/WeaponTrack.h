#pragma once

#include "core/geometry/Segment.h"
#include "core/model/Rig.h"

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <tuple>
#include <vector>

namespace tiltyard::melee {

/// A segment that moves with a joint, such as the axis of a weapon.
struct JointSegment {
    int joint = noJoint;
    Segment segment; ///< In the joint's space.

    /// The distance from the joint to the farther end.
    double leverArm() const { return std::max(glm::length(segment.from), glm::length(segment.to)); }
};

/// A weapon's axis at even steps through a clip that plays alone, in actor space. It only rules contacts out: the time
/// and place of a contact come from the clip itself.
class WeaponTrack {
public:
    struct Sample {
        Segment axis;
        double error = 0;  ///< At any time that is nearest to this sample, the axis is within this distance of it.
        double travel = 0; ///< No point of the axis differs between two samples by more than this does.
    };

    WeaponTrack(const Rig& rig, const Clip& clip, const JointSegment& axis);

    /// The samples nearest to two clip times, in either order, and those between. Empty if the joint ever jumps.
    std::span<const Sample> between(double from, double to) const;

private:
    std::vector<Sample> samples_;
    double samplesPerSecond_ = 0;
};

/// One character's tracks, each baked when it is first asked for. Any thread may use it.
class WeaponTrackCache {
public:
    /// The rig must be the same in every call, and the clip must outlive the cache.
    std::shared_ptr<const WeaponTrack> trackOf(const Rig& rig, const Clip& clip, const JointSegment& axis) const;

private:
    using Key = std::tuple<const Clip*, int, std::array<double, 6>>;

    mutable std::mutex mutex_;
    mutable std::map<Key, std::shared_ptr<const WeaponTrack>> tracks_;
};

} // namespace tiltyard::melee
