#include "core/retarget/BakedProject.h"

#include "core/model/KeyedSources.h"
#include "core/model/Rig.h"
#include "core/retarget/FitCache.h"
#include "core/retarget/HumanBone.h"

#include <algorithm>

namespace tiltyard::retarget {
namespace {

/// The runtime guesses no humanoid map, so it is told the bones that hitboxes name and that shaped swings move.
std::vector<BoneOverride> bonesInUse(const Project& project, const Rig& rig) {
    std::vector<BoneOverride> bones;
    if (std::ranges::any_of(project.attacks, [](const Attack& attack) {
            return attack.aim != Aim{} || attack.autoAim || !attack.corrections.empty();
        })) {
        for (const HumanBone bone : allHumanBones()) {
            const int joint = rig.jointOfBone(nameOf(bone));
            bones.push_back({nameOf(bone), joint == noJoint ? std::string() : rig.skeleton()[joint].name});
        }
    }
    for (const Attack& attack : project.attacks) {
        for (const HitWindow& window : attack.windows.value_or(std::vector<HitWindow>())) {
            if (!window.hitbox || std::ranges::count(bones, window.hitbox->joint, &BoneOverride::bone) > 0) {
                continue;
            }
            if (const int joint = rig.findJoint(window.hitbox->joint); joint != noJoint) {
                bones.push_back({window.hitbox->joint, rig.skeleton()[joint].name});
            }
        }
    }
    return bones;
}

} // namespace

BakedProject bakeFittedClips(const Project& project, const ModelSet& models) {
    BakedProject baked{project, models};
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        Character character = project.characters[index];
        const SharedModel own = models.find(character.source);
        const auto isFitted = [&](const std::string& source) {
            return own && models.find(source) && fitCache().retargeter(character, own, models.find(source));
        };
        baked.project.characters.edit(index).humanoid = bonesInUse(project, Rig(character, models));
        const bool borrowsKeyedClips = !project.keyedClips.empty() && own != models.find(keyedSkeletonSource) &&
                                       Rig(character, models).playsKeyedClips();
        if (!borrowsKeyedClips && std::ranges::none_of(character.clipSources, isFitted)) {
            continue;
        }
        character.clips.clear();
        const Rig rig(character, models);
        Model model = *own;
        model.clips.clear();
        for (const std::string& name : rig.clipNames()) {
            model.clips.emplace_back(*rig.clip(name)).name = name;
        }
        Character& shipped = baked.project.characters.edit(index);
        shipped.source = "fitted:" + character.name;
        shipped.clipSources.clear();
        baked.models.set(shipped.source, std::make_shared<const Model>(std::move(model)));
    }
    return baked;
}

} // namespace tiltyard::retarget
