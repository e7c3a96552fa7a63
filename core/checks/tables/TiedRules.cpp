#include "core/checks/tables/TableChecks.h"
#include "core/model/tables/TableSlice.h"

#include <set>

namespace tiltyard::checks {
namespace {

/// Breaks the tie without changing what the cells play: adds a rule for the overlap, or removes the second rule if it
/// has the same conditions as the first.
Fix tieFix(std::size_t table, RuleKind kind, std::vector<AttackRule> rules, std::size_t first, std::size_t second) {
    const AttackRule& a = rules[first];
    const AttackRule& b = rules[second];
    const AttackRule overlap{a.stance.empty() ? b.stance : a.stance,
                             a.physics ? a.physics : b.physics,
                             a.movement ? a.movement : b.movement,
                             a.attack,
                             {},
                             a.button};
    Message label;
    if (specificity(overlap) == specificity(a)) {
        label = say(TY_TEXT("Tables", "Remove the rule"));
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(second));
    } else {
        label = say(TY_TEXT("Tables", "Add a rule for %1"), describePattern(overlap, kind));
        rules.push_back(overlap);
    }
    return {label, [=](Project& fixed) { setRules(fixed.tables.edit(table), kind, rules); }};
}

} // namespace

std::vector<Problem> findTiedRules(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.tables.size(); ++index) {
        for (const RuleKind kind : {RuleKind::Attack, RuleKind::Guard}) {
            const std::vector<AttackRule> rules = rulesOf(project.tables[index], kind);
            std::set<std::pair<std::size_t, std::size_t>> reported;
            for (const Cell& cell : cellsOf(project.stances, kind, rules)) {
                const auto second = findTiedRule(rules, cell);
                const auto first = winningRule(rules, cell);
                if (second && reported.emplace(*first, *second).second) {
                    problems.push_back({
                        .message =
                            say(TY_TEXT("Tables", "Rules %1 and %2 tie for %3. Only their order makes rule %1 win."),
                                static_cast<double>(*first + 1), static_cast<double>(*second + 1),
                                describePattern(cell, kind)),
                        .path = Path("tables") / index / listKeyOf(kind) / *second,
                        .fix = tieFix(index, kind, rules, *first, *second),
                    });
                }
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
