#include "core/codec/Spelling.h"
#include "core/model/GaitSlots.h"
#include "core/model/KeyedSources.h"
#include "core/model/ValueRef.h"
#include "core/validation/MoveUsers.h"
#include "core/validation/Validation.h"

#include <algorithm>

namespace tiltyard::validation {
namespace {

std::optional<Fix> nearestClipFix(const MoveUsers& users, const std::vector<Loadout>& loadouts, const Path& path,
                                  const std::string& clip) {
    std::vector<std::string> names;
    for (const auto& [character, rig] : users.rigs()) {
        if (loadouts.empty() || character == loadouts.front().character) {
            std::ranges::copy(rig.clipNames(), std::back_inserter(names));
        }
    }
    const std::vector<std::string_view> candidates(names.begin(), names.end());
    const std::string nearest(codec::nearestWord(clip, candidates));
    if (nearest.empty() || !codec::isTypoOf(clip, nearest)) {
        return std::nullopt;
    }
    return Fix{say(TY_TEXT("Tables", "Play \"%1\""), nearest),
               [=](Project& fixed) { ValueRef(fixed).find(path)->string() = nearest; }};
}

/// A clip that no character has is a dangling name, and an error once a fighter needs it. A clip that only some
/// characters lack is a warning: they cannot play the move.
void checkClip(std::vector<Problem>& problems, const MoveUsers& users, RuleKind kind, std::size_t index,
               const std::string& move, const std::string& clip) {
    const Path path = Path(listKeyOf(kind)) / index / "clip";
    const std::vector<Loadout> loadouts = users.loadoutsFor(kind, move);
    if (clip.empty()) {
        problems.push_back(
            {.message = say(TY_TEXT("Tables", "It has no clip, so it never plays. Choose one.")), .path = path});
        return;
    }
    if (std::ranges::none_of(users.rigs(), [&](const auto& entry) { return entry.second.clip(clip); })) {
        problems.push_back({
            .severity = loadouts.empty() ? Severity::Warning : Severity::Error,
            .message = say(TY_TEXT("Tables", "No character has a clip named \"%1\". Choose another, or add the file "
                                             "that holds it to a character's clip files."),
                           clip),
            .path = path,
            .fix = nearestClipFix(users, loadouts, path, clip),
        });
        return;
    }
    const bool isKeyed = isKeyedSource(users.rigs().at("").originOf(clip).source);
    for (const auto& [character, rig] : users.rigs()) {
        if (std::ranges::find(loadouts, character, &Loadout::character) != loadouts.end() && !rig.clip(clip)) {
            problems.push_back({
                .message = say(
                    isKeyed ? TY_TEXT("Tables",
                                      "\"%1\" is not a complete humanoid, so it cannot play the keyed clip \"%2\". Map "
                                      "its bones, or map the name to another clip in the character's Clips.")
                            : TY_TEXT("Tables",
                                      "\"%1\" has no clip named \"%2\", so it cannot play this. Add a clip "
                                      "file that has it, or map the name to another clip in the character's Clips."),
                    rig.character().name, clip),
                .path = path,
            });
        }
    }
}

void checkGaits(std::vector<Problem>& problems, const MoveUsers& users, const Character& character, std::size_t index) {
    const Rig& rig = users.rigs().at(character.name);
    for (const GaitSlot& slot : gaitSlots) {
        const std::string& name = slot.in(character.gaits);
        const Clip* clip = rig.clip(name);
        if (name.empty() || (clip && clip->duration > 0)) {
            continue;
        }
        const Path path =
            Path("characters") / index / "gaits" / std::string(slot.gaitKey) / std::string(slot.directionKey);
        problems.push_back({
            .message = say(clip ? TY_TEXT("Tables", "The clip \"%1\" has no length, so the forward gait plays instead.")
                                : TY_TEXT("Tables", "It has no clip named \"%1\", so the forward gait plays instead."),
                           name),
            .path = path,
            .fix = clip ? std::nullopt : nearestClipFix(users, {{character.name}}, path, name),
        });
    }
}

} // namespace

std::vector<Problem> findMissingClips(const Project& project, const ModelSet& models) {
    const MoveUsers users(project, models);
    std::vector<Problem> problems;
    if (!users.allModelsLoaded()) {
        return problems;
    }
    for (std::size_t i = 0; i < project.attacks.size(); ++i) {
        checkClip(problems, users, RuleKind::Attack, i, project.attacks[i].name, project.attacks[i].clip);
    }
    for (std::size_t i = 0; i < project.characters.size(); ++i) {
        checkGaits(problems, users, project.characters[i], i);
    }
    for (std::size_t i = 0; i < project.guards.size(); ++i) {
        checkClip(problems, users, RuleKind::Guard, i, project.guards[i].name, project.guards[i].clip);
    }
    return problems;
}

} // namespace tiltyard::validation
