#include "core/validation/Validation.h"

namespace tiltyard::validation {

std::vector<Problem> findBackwardWindows(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.attacks.size(); ++index) {
        const Attack& attack = project.attacks[index];
        for (std::size_t i = 0; attack.windows && i < attack.windows->size(); ++i) {
            const HitWindow& window = (*attack.windows)[i];
            if (window.to < window.from && window.kind != WindowKind::Cue) {
                problems.push_back({
                    .severity = Severity::Error,
                    .message = say(TY_TEXT("Tables", "The window ends at %1 s, before it starts at %2 s."),
                                   Number{window.to, 3}, Number{window.from, 3}),
                    .path = Path("attacks") / index / "windows" / i,
                    .fix = Fix{say(TY_TEXT("Tables", "Swap its ends")),
                               [=](Project& fixed) {
                                   HitWindow& swapped = fixed.attacks.edit(index).windows->at(i);
                                   std::swap(swapped.from, swapped.to);
                               }},
                });
            }
        }
        if (attack.trimTo && *attack.trimTo <= attack.trimFrom) {
            problems.push_back({
                .message =
                    say(TY_TEXT("Tables", "The trim ends no later than it starts, which leaves nothing to play.")),
                .path = Path("attacks") / index / "trimTo",
                .fix = Fix{say(TY_TEXT("Tables", "Play to the clip's end")),
                           [=](Project& fixed) { fixed.attacks.edit(index).trimTo.reset(); }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard::validation
