#include "core/authoring/posing/KeyedMoves.h"

#include "core/authoring/attacks/MoveSetDefaults.h"
#include "core/authoring/attacks/Strikes.h"
#include "core/io/Armoury.h"
#include "core/model/KeyedSources.h"
#include "core/model/Names.h"
#include "core/posing/Capture.h"
#include "core/posing/KeyPoses.h"
#include "core/posing/KeyedModels.h"

#include <algorithm>

namespace tiltyard::authoring {

std::string uniqueClipName(const Project& project, const ModelSet& models, std::string_view wanted) {
    const auto isTaken = [&](const std::string& name) {
        const auto holdsIt = [&](const auto& entry) { return entry.second->findClip(name) != nullptr; };
        const auto hasAlias = [&](const Character& character) {
            return std::ranges::count(character.clips, name, &ClipAlias::name) > 0;
        };
        return project.keyedClips.find(name) || std::ranges::any_of(models.models(), holdsIt) ||
               std::ranges::any_of(project.characters, hasAlias);
    };
    std::string name(wanted);
    for (int number = 2; isTaken(name); ++number) {
        name = std::string(wanted) + ' ' + std::to_string(number);
    }
    return name;
}

void addKeyedMove(Project& project, const ModelSet& models, KeyedClip clip) {
    clip.name = uniqueClipName(project, models, clip.name);
    Attack attack{.name = uniqueName(project, Path("attacks"), clip.name), .clip = clip.name};
    if (std::ranges::any_of(clip.keys, [](const KeyPose& key) { return key.travel != Vec3(0); })) {
        attack.rootMotion = RootMotion::Move;
    }
    project.keyedClips.add(std::move(clip));
    attack.windows = suggestKeyedWindows(project, posing::withKeyedClips(models, project.keyedClips), attack);
    project.attacks.add(std::move(attack));
}

KeyedClip clipHolding(const KeyPose& pose, const std::string& name) {
    KeyedClip clip{.name = name, .keys = {pose, pose}};
    clip.keys[0].at = 0;
    clip.keys[1].at = 1;
    return clip;
}

Result<KeyedClip> keysOfClip(const Rig& rig, const ModelSet& models, const std::string& clip, double from,
                             std::optional<double> to) {
    const ClipOrigin origin = rig.originOf(clip);
    if (!origin.clip) {
        return Error{{}, {}, say(TY_TEXT("Posing", "This character has no clip named \"%1\"."), clip)};
    }
    if (const KeyedClip* builtIn = io::armouryKeys().find(origin.clip->name);
        builtIn && origin.source == keyedSkeletonSource) {
        return *builtIn;
    }
    const double duration = origin.clip->duration;
    const bool isTake = duration > longestSingleMove;
    const double end = isTake ? std::min(to.value_or(duration), duration) : duration;
    if (end > posing::latestKeyTime) {
        return Error{
            {},
            {},
            say(TY_TEXT("Posing", "Keys cannot be later than %1 s. Start a move from a frame of \"%2\" instead."),
                posing::latestKeyTime, clip)};
    }
    if (std::optional<KeyedClip> captured = posing::captureClip(rig, models, clip, isTake ? from : 0, end)) {
        return std::move(*captured);
    }
    return Error{
        origin.source, {}, say(TY_TEXT("Posing", "\"%1\" is not a humanoid's clip, so it has no poses to key."), clip)};
}

std::vector<HitWindow> suggestKeyedWindows(const Project& project, const ModelSet& models, const Attack& attack) {
    return withWeaponStrikes(attack, suggestWindows(ResolvedLoadout(project, models, {}), attack));
}

WindowFollower::WindowFollower(const Project& project, const ModelSet& models, const std::string& clip)
    : before_(project.attacks), models_(models) {
    for (std::size_t index = 0; index < project.attacks.size(); ++index) {
        const Attack& attack = project.attacks[index];
        if (attack.clip == clip && attack.windows == suggestKeyedWindows(project, models, attack)) {
            following_.push_back(index);
        }
    }
}

void WindowFollower::update(Project& edited) {
    models_ = posing::withKeyedClips(models_, edited.keyedClips);
    for (const std::size_t old : following_) {
        const std::optional<std::size_t> index = edited.attacks.indexOf(before_[old].name);
        if (index && &edited.attacks[*index] == &before_[old]) {
            std::vector<HitWindow> windows = suggestKeyedWindows(edited, models_, before_[old]);
            edited.attacks.edit(*index).windows = std::move(windows);
        }
    }
}

void followEditedKeys(const Project& before, const ModelSet& models, Project& edited) {
    for (const KeyedClip& old : before.keyedClips) {
        if (const KeyedClip* now = edited.keyedClips.find(old.name); now && now->keys != old.keys) {
            WindowFollower(before, posing::withKeyedClips(models, before.keyedClips), old.name).update(edited);
        }
    }
}

} // namespace tiltyard::authoring
