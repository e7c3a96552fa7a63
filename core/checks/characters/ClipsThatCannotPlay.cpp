#include "core/checks/characters/CharacterChecks.h"
#include "core/retarget/FitCache.h"

#include <algorithm>

namespace tiltyard::checks {
namespace {

std::string missingBonesOf(const retarget::HumanoidMap& map) {
    std::string names;
    for (const retarget::HumanBone bone : map.missing()) {
        names += (names.empty() ? "" : ", ") + retarget::nameOf(bone);
    }
    return names;
}

bool hasKeys(const Clip& clip) {
    return !std::ranges::all_of(clip.tracks, &Track::empty);
}

/// What is wrong with a file whose clips are not fitted, and so play by the names of their joints.
std::optional<Message> faultOfClipFile(const Character& character, const Model& own, const std::string& source,
                                       const Model& borrowed) {
    // One key on each joint shows which of them the character has.
    Clip probe{{}, 0, std::vector<Track>(borrowed.skeleton.joints.size())};
    const auto reaches = [&](const auto& isKeyed) {
        for (std::size_t joint = 0; joint < probe.tracks.size(); ++joint) {
            probe.tracks[joint].scale = isKeyed(joint) ? Channel<Vec3>{{}, {0.0}, {Vec3(1)}} : Channel<Vec3>{};
        }
        return hasKeys(retargeted(probe, borrowed.skeleton, own.skeleton));
    };
    const retarget::HumanoidMap ownMap = retarget::mapHumanoid(own, character.humanoid);
    const retarget::HumanoidMap borrowedMap = retarget::mapHumanoid(borrowed);
    if (borrowedMap.isComplete() && !ownMap.isComplete()) {
        return say(TY_TEXT("Characters",
                           "The clips of %1 cannot be fitted to %2, which has no joint for %3. Name them in "
                           "its humanoid map."),
                   source, character.name, missingBonesOf(ownMap));
    }
    for (const Clip& clip : borrowed.clips) {
        if (!hasKeys(clip) || reaches([&](std::size_t joint) { return !clip.tracks[joint].empty(); })) {
            continue;
        }
        if (ownMap.isComplete() && !borrowedMap.isComplete()) {
            return say(TY_TEXT("Characters",
                               "The clip \"%1\" moves none of the joints of %2. It cannot be fitted either, "
                               "since %3 has no joint for %4."),
                       clip.name, character.name, source, missingBonesOf(borrowedMap));
        }
        return say(TY_TEXT("Characters", "The clip \"%1\" moves none of the joints of %2. %3 is for another skeleton."),
                   clip.name, character.name, source);
    }
    return std::nullopt;
}

} // namespace

std::vector<Problem> findClipsThatCannotPlay(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        const Character& character = project.characters[index];
        const SharedModel own = models.find(character.source);
        for (std::size_t i = 0; own && i < character.clipSources.size(); ++i) {
            const SharedModel borrowed = models.find(character.clipSources[i]);
            if (!borrowed || borrowed == own || retarget::fitCache().retargeter(character, own, borrowed)) {
                continue;
            }
            if (const auto fault = faultOfClipFile(character, *own, character.clipSources[i], *borrowed)) {
                problems.push_back({.message = *fault, .path = Path("characters") / index / "clipSources" / i});
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
