#include "core/checks/moves/MoveChecks.h"

namespace tiltyard::checks {

std::vector<Problem> findCostsAboveMeters(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.attacks.size(); ++index) {
        const Attack& attack = project.attacks[index];
        for (std::size_t i = 0; i < attack.costs.size(); ++i) {
            const Meter* meter = project.meters.find(attack.costs[i].meter);
            if (meter && attack.costs[i].amount > meter->max) {
                problems.push_back({
                    .message =
                        say(TY_TEXT("Moves", "%1 costs %2 %3, and a fighter has at most %4, so it never starts."),
                            attack.name, attack.costs[i].amount, meter->name, meter->max),
                    .path = Path("attacks") / index / "costs" / i,
                    .fix = Fix{say(TY_TEXT("Moves", "Make it cost %1"), meter->max),
                               [index, i, max = meter->max](Project& fixed) {
                                   fixed.attacks.edit(index).costs[i].amount = max;
                               }},
                });
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
