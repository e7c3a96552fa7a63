#include "core/checks/tables/TableChecks.h"
#include "core/model/Names.h"
#include "core/model/tables/TableSlice.h"

namespace tiltyard::checks {

std::vector<Problem> findRulesThatNeverWin(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.tables.size() && !project.stances.empty(); ++index) {
        for (const RuleKind kind : {RuleKind::Attack, RuleKind::Guard}) {
            const std::vector<AttackRule> rules = rulesOf(project.tables[index], kind);
            const std::vector<int> wins = countWins(rules, cellsOf(project.stances, kind, rules));
            for (std::size_t i = 0; i < rules.size(); ++i) {
                const bool dangles = !rules[i].stance.empty() && !project.stances.find(rules[i].stance);
                if (wins[i] > 0 || dangles) {
                    continue;
                }
                const Path path = Path("tables") / index / listKeyOf(kind) / i;
                problems.push_back({
                    .message = say(
                        TY_TEXT("Tables", "The rule for %1 never wins: other rules take every cell that it matches."),
                        describePattern(rules[i], kind)),
                    .path = path,
                    .fix = Fix{say(TY_TEXT("Tables", "Remove the rule")),
                               [path](Project& fixed) { removeItem(fixed, path); }},
                });
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
