#include "core/exchange/resolved/ExportedCharacters.h"

#include "core/codec/Spelling.h"
#include "core/model/Defaults.h"
#include "core/model/GaitSlots.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

/// Engines drop or refuse an animation of no length, so a held pose lasts a frame.
constexpr double minPoseDuration = 1.0 / 30;

bool usesMannequin(const Project& project) {
    const auto isMannequin = [&](const Actor& actor) { return characterOf(project, actor) == &mannequin(); };
    return (project.characters.empty() && !(project.attacks.empty() && project.guards.empty())) ||
           std::ranges::any_of(project.scenarios,
                               [&](const Scenario& each) { return std::ranges::any_of(each.actors, isMannequin); });
}

double holdTimeOf(const ExportedAnimation& animation) {
    return std::max(
        0.0, std::min(animation.guard ? animation.guard->hold : animation.clip->duration, animation.clip->duration));
}

std::vector<std::string> addedNodeNames() {
    return {actorRootNode, socketNodes[0], socketNodes[1], weaponNodes[0], weaponNodes[1]};
}

std::vector<std::string> jointNamesOf(const Skeleton& skeleton) {
    const std::vector<std::string> added = addedNodeNames();
    std::vector<std::string> names;
    for (const Joint& joint : skeleton.joints) {
        std::string name = joint.name;
        while (std::ranges::count(added, name) > 0 || (name != joint.name && skeleton.find(name) != noJoint)) {
            name += "_source";
        }
        names.push_back(std::move(name));
    }
    return names;
}

/// Gives the names of the moves that the character has no clip for.
std::vector<std::string_view> addAnimations(ExportedCharacter& exported, const Project& project) {
    std::vector<std::string_view> missing;
    const auto add = [&](ExportedAnimation animation) {
        while (std::ranges::count(exported.animations, animation.name, &ExportedAnimation::name) > 0) {
            animation.name += animation.guard ? "_guard" : "_locomotion";
        }
        animation.duration =
            animation.attack ? animation.timing().duration() : std::max(minPoseDuration, holdTimeOf(animation));
        exported.animations.push_back(std::move(animation));
    };
    for (const Attack& attack : project.attacks) {
        if (const melee::ResolvedAttack* resolved = exported.moveSet->attack(attack.name)) {
            add({.name = attack.name, .clip = resolved->clip, .clipName = attack.clip, .attack = resolved});
        } else {
            missing.push_back(attack.name);
        }
    }
    for (const Guard& guard : project.guards) {
        if (const melee::ResolvedGuard* resolved = exported.moveSet->guard(guard.name)) {
            add({.name = guard.name, .clip = resolved->clip, .clipName = guard.clip, .guard = resolved->guard});
        } else {
            missing.push_back(guard.name);
        }
    }
    const auto addLocomotion = [&](const std::string& role, const std::string& clipName, bool loops) {
        if (const Clip* clip = clipName.empty() ? nullptr : exported.rig().clip(clipName)) {
            add({.name = role, .clip = clip, .clipName = clipName, .role = role, .loops = loops});
        }
    };
    for (const ClipRole role : allValues<ClipRole>()) {
        const std::string key(keyOf(role));
        addLocomotion(key, key, role != ClipRole::Jump && role != ClipRole::Hit && role != ClipRole::Death);
    }
    for (const GaitSlot& slot : gaitSlots) {
        addLocomotion(std::string(slot.gaitKey) + pascalCase(slot.directionKey), slot.in(exported.character.gaits),
                      true);
    }
    return missing;
}

void fillInDefaults(ExportedCharacter& exported, const Project& project) {
    Character& character = exported.character;
    const Rig& rig = exported.rig();
    character.locomotion = character.locomotion.value_or(project.locomotion);
    for (const auto& [hand, socket] :
         {std::pair(Hand::Right, &character.sockets.right), {Hand::Left, &character.sockets.left}}) {
        const int joint = rig.socketJoint(hand);
        socket->joint = joint == noJoint ? "" : rig.skeleton()[joint].name;
    }
    for (const ExportedAnimation& animation : exported.animations) {
        if (std::ranges::count(character.clips, animation.clipName, &ClipAlias::name) == 0) {
            const Clip* original = rig.originOf(animation.clipName).clip;
            character.clips.push_back({animation.clipName, original ? original->name : animation.clipName});
        }
    }
}

} // namespace

double ExportedAnimation::clipTimeAt(double time) const {
    return attack ? timing().clipTimeAt(time) : std::min(time, holdTimeOf(*this));
}

double ExportedAnimation::timeAt(double clipTime) const {
    return attack ? timing().elapsedAt(clipTime) : std::min(clipTime, holdTimeOf(*this));
}

std::vector<std::string> ExportedCharacter::nodeNames() const {
    std::vector<std::string> names = addedNodeNames();
    names.insert(names.end(), jointNames.begin(), jointNames.end());
    return names;
}

std::vector<ExportedCharacter> exportedCharacters(const Project& project, const ModelSet& models,
                                                  std::vector<Message>& notes) {
    Scenario cast;
    for (const Character& character : project.characters) {
        cast.actors.add({.name = character.name, .character = character.name});
    }
    if (usesMannequin(project)) {
        cast.actors.add({.name = exportedMannequinName(project)});
    }
    const auto assets = std::make_shared<const melee::CombatAssets>(project, models, cast);
    const NameMap stems = fileStemsFor(namesOf(cast.actors));
    noteNumberedNames(stems, notes);
    std::vector<ExportedCharacter> characters;
    for (const Actor& actor : cast.actors) {
        ExportedCharacter& exported =
            characters.emplace_back(ExportedCharacter{.character = *characterOf(project, actor),
                                                      .fileStem = "characters/" + stems.at(actor.name),
                                                      .assets = assets,
                                                      .moveSet = assets->moveSetOf(actor)});
        exported.character.name = actor.name;
        exported.jointNames = jointNamesOf(exported.rig().skeleton());
        if (const std::vector<std::string_view> missing = addAnimations(exported, project); !missing.empty()) {
            notes.push_back(say(TY_TEXT("Export", "Left out of the animations of \"%1\", which lacks their clips: %2."),
                                actor.name, codec::joinWithCommas(missing)));
        }
        fillInDefaults(exported, project);
    }
    return characters;
}

void noteUnbakedMotion(std::span<const ExportedCharacter> characters, std::vector<Message>& notes) {
    if (std::ranges::any_of(characters, [](const ExportedCharacter& each) { return !each.animations.empty(); })) {
        notes.push_back(say(TY_TEXT("Export", "Left out of the animations, for the game to apply: a stance's rate, "
                                              "cross-fades, a charge's wait, hit-stop and auto-aim.")));
    }
}

std::string exportedMannequinName(const Project& project) {
    std::string name = mannequin().name;
    while (project.characters.find(name)) {
        name += "_builtin";
    }
    return name;
}

} // namespace tiltyard::exchange
