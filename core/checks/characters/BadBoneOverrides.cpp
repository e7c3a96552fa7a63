#include "core/checks/characters/CharacterChecks.h"
#include "core/codec/Spelling.h"
#include "core/retarget/HumanoidMap.h"

#include <algorithm>

namespace tiltyard::checks {
namespace {

std::string nearestBoneName(const std::string& name) {
    std::vector<std::string> names;
    std::ranges::transform(retarget::allHumanBones(), std::back_inserter(names), retarget::nameOf);
    const std::string nearest(codec::nearestWord(name, std::vector<std::string_view>(names.begin(), names.end())));
    return nearest.empty() ? retarget::nameOf(retarget::HumanBone::LeftUpperArm) : nearest;
}

std::optional<Message> faultOfOverride(const Character& character, std::size_t index, const Model* model) {
    const BoneOverride& entry = character.humanoid[index];
    if (!retarget::humanBoneNamed(entry.bone)) {
        return say(
            TY_TEXT("Characters", "\"%1\" is not a humanoid bone, so it has no effect. Use a name such as \"%2\"."),
            entry.bone, nearestBoneName(entry.bone));
    }
    if (entry.joint.empty() || !model) {
        return std::nullopt;
    }
    if (model->skeleton.find(entry.joint) == noJoint) {
        return say(TY_TEXT("Characters", "The model has no joint \"%1\", so %2 keeps its guess."), entry.joint,
                   entry.bone);
    }
    const auto later = std::span(character.humanoid).subspan(index + 1);
    if (const auto other = std::ranges::find(later, entry.joint, &BoneOverride::joint); other != later.end()) {
        return say(TY_TEXT("Characters", "The joint \"%1\" cannot be both %2 and %3."), entry.joint, entry.bone,
                   other->bone);
    }
    return std::nullopt;
}

} // namespace

std::vector<Problem> findBadBoneOverrides(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        const Character& character = project.characters[index];
        for (std::size_t i = 0; i < character.humanoid.size(); ++i) {
            if (const auto fault = faultOfOverride(character, i, models.find(character.source).get())) {
                problems.push_back({.message = *fault,
                                    .path = Path("characters") / index / "humanoid" / i,
                                    .fix = Fix{say(TY_TEXT("Characters", "Remove it")), [index, i](Project& fixed) {
                                                   auto& entries = fixed.characters.edit(index).humanoid;
                                                   entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(i));
                                               }}});
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
