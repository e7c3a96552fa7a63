#pragma once

#include "core/animation/Model.h"
#include "core/model/Combat.h"
#include "core/retarget/HumanBone.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace tiltyard::retarget {

/// Which joint of a skeleton is each bone of the humanoid profile.
class HumanoidMap {
public:
    HumanoidMap() { joints_.fill(noJoint); }

    /// The bone's joint, or `noJoint`.
    int operator[](HumanBone bone) const { return joints_[static_cast<std::size_t>(bone)]; }
    int& operator[](HumanBone bone) { return joints_[static_cast<std::size_t>(bone)]; }
    bool has(HumanBone bone) const { return (*this)[bone] != noJoint; }

    std::optional<HumanBone> boneOf(int joint) const;

    /// The nearest of the bone's ancestors that has a joint.
    std::optional<HumanBone> mappedParentOf(HumanBone bone) const;

    /// The required bones that have no joint.
    std::vector<HumanBone> missing() const;
    bool isComplete() const { return missing().empty(); }

    bool operator==(const HumanoidMap&) const = default;

private:
    std::array<int, humanBoneCount> joints_{};
};

/// The file's own map if it has one, or else a guess from names, hierarchy and geometry. Of a model that is no humanoid
/// it holds what the names tell. No joint is two bones. Overrides of unknown bones or joints have no effect.
HumanoidMap mapHumanoid(const Model& model, std::span<const BoneOverride> overrides = {});

} // namespace tiltyard::retarget
