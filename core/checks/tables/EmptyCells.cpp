#include "core/authoring/attacks/TableSummary.h"
#include "core/checks/tables/TableChecks.h"

namespace tiltyard::checks {

// A cell that a rule empties is meant to be empty, and a table with no guard at all is meant to have none.
std::vector<Problem> findEmptyCells(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.tables.size(); ++index) {
        const AttackTable& table = project.tables[index];
        for (const RuleKind kind : {RuleKind::Attack, RuleKind::Guard}) {
            const std::vector<AttackRule> rules = rulesOf(table, kind);
            std::vector<Cell> empty = cellsOf(project.stances, kind);
            std::erase_if(empty, [&](const Cell& cell) { return winningRule(rules, cell).has_value(); });
            if (empty.empty() || (kind == RuleKind::Guard && rules.empty())) {
                continue;
            }
            const authoring::TableSummary summary = authoring::summaryOf(table, project.stances, kind);
            const Plural pattern =
                kind == RuleKind::Attack
                    ? TY_PLURAL("Tables",
                                "No rule gives an attack for %n cell(s) of %1, such as %2. A press there does nothing.")
                    : TY_PLURAL("Tables",
                                "No rule gives a guard for %n cell(s) of %1, such as %2. A press there does nothing.");
            Problem& problem = problems.emplace_back(
                Problem{.message = say(pattern.of(empty.size()), summary.cells, describePattern(empty.front(), kind)),
                        .path = Path("tables") / index / listKeyOf(kind)});
            if (!summary.played.empty()) {
                const std::string name = summary.played.front();
                problem.fix = Fix{say(TY_TEXT("Tables", "Fill them with \"%1\""), name), [=](Project& fixed) {
                                      std::vector<AttackRule> more = rules;
                                      more.push_back({.attack = name});
                                      setRules(fixed.tables.edit(index), kind, more);
                                  }};
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
