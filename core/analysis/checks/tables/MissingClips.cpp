#include "core/analysis/checks/tables/Performers.h"
#include "core/analysis/checks/tables/TableChecks.h"
#include "core/codec/Spelling.h"
#include "core/model/Slot.h"

#include <algorithm>

namespace tiltyard {
namespace {

std::optional<Fix> nearestClipFix(const Performers& performers, const std::vector<Wielder>& wielders, const Path& path,
                                  const std::string& clip) {
    std::vector<std::string> names;
    for (const auto& [character, rig] : performers.rigs()) {
        if (wielders.empty() || character == wielders.front().character) {
            std::ranges::copy(rig.clipNames(), std::back_inserter(names));
        }
    }
    const std::vector<std::string_view> candidates(names.begin(), names.end());
    const std::string nearest(nearestWord(clip, candidates));
    if (nearest.empty() || !isSlipOf(clip, nearest)) {
        return std::nullopt;
    }
    return Fix{say(TY_TEXT("Tables", "Play \"%1\""), nearest),
               [=](Project& fixed) { Slot(fixed).find(path)->string() = nearest; }};
}

/// A clip that no character has is a dangling name, and an error once a fighter needs it. One that only some lack
/// costs them that move.
void checkClip(std::vector<Problem>& problems, const Performers& performers, RuleKind kind, std::size_t index,
               const std::string& move, const std::string& clip) {
    const Path path = Path(listKeyOf(kind)) / index / "clip";
    const std::vector<Wielder> wielders = performers.of(kind, move);
    if (clip.empty()) {
        problems.push_back(
            {.message = say(TY_TEXT("Tables", "It has no clip, so it never plays. Choose one.")), .path = path});
        return;
    }
    if (std::ranges::none_of(performers.rigs(), [&](const auto& entry) { return entry.second.clip(clip); })) {
        problems.push_back({
            .severity = wielders.empty() ? Severity::Warning : Severity::Error,
            .message = say(TY_TEXT("Tables", "No character has a clip named \"%1\". Choose another, or add the file "
                                             "that holds it to a character's clip files."),
                           clip),
            .path = path,
            .fix = nearestClipFix(performers, wielders, path, clip),
        });
        return;
    }
    for (const auto& [character, rig] : performers.rigs()) {
        if (std::ranges::find(wielders, character, &Wielder::character) != wielders.end() && !rig.clip(clip)) {
            problems.push_back({
                .message = say(TY_TEXT("Tables", "\"%1\" has no clip named \"%2\", so it cannot play this. Under its "
                                                 "clips, give that name to one of its own."),
                               rig.character().name, clip),
                .path = path,
            });
        }
    }
}

} // namespace

std::vector<Problem> findMissingClips(const Project& project, const ModelSet& models) {
    const Performers performers(project, models);
    std::vector<Problem> problems;
    if (!performers.complete()) {
        return problems;
    }
    for (std::size_t i = 0; i < project.attacks.size(); ++i) {
        checkClip(problems, performers, RuleKind::Attack, i, project.attacks[i].name, project.attacks[i].clip);
    }
    for (std::size_t i = 0; i < project.guards.size(); ++i) {
        checkClip(problems, performers, RuleKind::Guard, i, project.guards[i].name, project.guards[i].clip);
    }
    return problems;
}

} // namespace tiltyard
