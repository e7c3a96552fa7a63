#include "core/checks/tables/TableChecks.h"
#include "core/melee/AttackTiming.h"
#include "core/model/Names.h"
#include "core/validation/MoveUsers.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::checks {
namespace {

/// Seconds. A clip of 16 frames lasts 0.5333 s, and a designer types 0.534.
constexpr double timeTolerance = 1e-3;

double floorToMilliseconds(double seconds) {
    return std::floor(seconds * 1000 + 1e-3) / 1000;
}

Problem windowOutsideClipProblem(const Path& path, const HitWindow& window, double start, double end) {
    const HitWindow cut{std::max(window.from, start), std::min(window.to, floorToMilliseconds(end))};
    const Message message =
        say(TY_TEXT("Tables", "The window runs from %1 to %2 s, but the clip plays only from %3 to %4 s."),
            Number{window.from, 3}, Number{window.to, 3}, Number{start, 3}, Number{end, 3});
    if (cut.from >= cut.to) {
        return {Severity::Warning, message, path,
                Fix{say(TY_TEXT("Tables", "Remove the window")), [path](Project& fixed) { removeItem(fixed, path); }}};
    }
    const auto shorten = [path, cut](Project& fixed) {
        HitWindow& shortened = fixed.attacks.edit(path.index(1)).windows->at(path.index(3));
        shortened.from = cut.from;
        shortened.to = cut.to;
    };
    return {Severity::Warning, message, path, Fix{say(TY_TEXT("Tables", "Cut it to the clip")), shorten}};
}

} // namespace

std::vector<Problem> findTimesOutsideClips(const Project& project, const ModelSet& models) {
    const validation::MoveUsers users(project, models);
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.attacks.size(); ++index) {
        const Attack& attack = project.attacks[index];
        const Clip* clip = users.shortestClip(RuleKind::Attack, attack.name, attack.clip);
        for (std::size_t i = 0; clip && attack.windows && i < attack.windows->size(); ++i) {
            HitWindow window = (*attack.windows)[i];
            window.to = window.kind == WindowKind::Cue ? window.from : window.to;
            const double end = std::min(clip->duration, attack.trimTo.value_or(clip->duration));
            if (window.from < attack.trimFrom - timeTolerance || window.to > end + timeTolerance) {
                problems.push_back(
                    windowOutsideClipProblem(Path("attacks") / index / "windows" / i, window, attack.trimFrom, end));
            }
        }
        if (clip && attack.charge && !melee::AttackTiming(attack, clip->duration, 1).chargeAt()) {
            problems.push_back({
                .message = say(TY_TEXT("Tables", "The charge waits at %1 s, outside the part of the clip that plays."),
                               Number{attack.charge->at, 3}),
                .path = Path("attacks") / index / "charge" / "at",
                .fix = Fix{say(TY_TEXT("Tables", "Remove the charge")),
                           [index](Project& fixed) { fixed.attacks.edit(index).charge.reset(); }},
            });
        }
    }
    for (std::size_t index = 0; index < project.guards.size(); ++index) {
        const Guard& guard = project.guards[index];
        const Clip* clip = users.shortestClip(RuleKind::Guard, guard.name, guard.clip);
        if (clip && guard.hold > clip->duration + timeTolerance) {
            const double end = floorToMilliseconds(clip->duration);
            problems.push_back({
                .message = say(TY_TEXT("Tables", "The guard holds at %1 s, but its clip ends at %2 s."),
                               Number{guard.hold, 3}, Number{end, 3}),
                .path = Path("guards") / index / "hold",
                .fix = Fix{say(TY_TEXT("Tables", "Hold at the clip's end")),
                           [=](Project& fixed) { fixed.guards.edit(index).hold = end; }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard::checks
