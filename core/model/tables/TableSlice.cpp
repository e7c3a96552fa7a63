#include "core/model/tables/TableSlice.h"

#include <algorithm>
#include <set>

namespace tiltyard::inline model {

ResolvedCell resolveCell(const AttackTable& table, const TableSlice& slice, const GridCell& gridCell) {
    const std::vector<AttackRule> all = rulesOf(table, slice.kind);
    std::vector<AttackRule> sliceRules;
    std::vector<std::size_t> ruleIndices;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (slice.physics || !all[i].physics) {
            sliceRules.push_back(all[i]);
            ruleIndices.push_back(i);
        }
    }
    const auto winner = winningRule(sliceRules, cellOf(slice, gridCell));
    if (!winner) {
        return {};
    }
    const AttackRule& rule = sliceRules[*winner];
    return {rule.attack, ruleIndices[*winner],
            !rule.stance.empty() && rule.movement == gridCell.movement && rule.physics == slice.physics};
}

Cell cellOf(const TableSlice& slice, const GridCell& gridCell) {
    return {gridCell.stance, slice.physics.value_or(MovementMode::Ground), gridCell.movement, slice.button};
}

std::vector<GridCell> allGridCells(const Items<Stance>& stances) {
    std::vector<GridCell> gridCells;
    for (const Cell& cell : guardCells(stances)) {
        gridCells.push_back({cell.stance, cell.movement});
    }
    return gridCells;
}

std::string_view listKeyOf(RuleKind kind) {
    return kind == RuleKind::Attack ? "attacks" : "guards";
}

std::vector<AttackRule> rulesOf(const AttackTable& table, RuleKind kind) {
    if (kind == RuleKind::Attack) {
        return table.attacks;
    }
    std::vector<AttackRule> rules;
    for (const GuardRule& rule : table.guards) {
        rules.push_back({rule.stance, std::nullopt, rule.movement, rule.guard, rule.note, attackButton, rule.unknown});
    }
    return rules;
}

void setRules(AttackTable& table, RuleKind kind, std::vector<AttackRule> rules) {
    if (kind == RuleKind::Attack) {
        table.attacks = std::move(rules);
        return;
    }
    table.guards.clear();
    for (const AttackRule& rule : rules) {
        table.guards.push_back({rule.stance, rule.movement, rule.attack, rule.note, rule.unknown});
    }
}

std::vector<Cell> cellsOf(const Items<Stance>& stances, RuleKind kind) {
    return kind == RuleKind::Attack ? attackCells(stances) : guardCells(stances);
}

std::vector<Cell> cellsOf(const Items<Stance>& stances, RuleKind kind, const std::vector<AttackRule>& rules) {
    std::set<std::string> buttons;
    for (const AttackRule& rule : rules) {
        buttons.insert(rule.button);
    }
    std::vector<Cell> cells;
    for (const std::string& button : buttons) {
        for (Cell cell : cellsOf(stances, kind)) {
            if (cell.movement != Movement::Still) {
                continue;
            }
            cell.button = button;
            for (const Movement movement : allValues<Movement>()) {
                cell.movement = movement;
                if (withStick(cell, stickOf(movement), rules) == cell) {
                    cells.push_back(cell);
                }
            }
        }
    }
    return cells;
}

Message describePattern(const AttackRule& rule, RuleKind kind) {
    const Message stance =
        rule.stance.empty() ? say(TY_TEXT("Tables", "any stance")) : say(TY_TEXT("Tables", "%1"), rule.stance);
    const Text physics = rule.physics ? labelOf(*rule.physics) : TY_TEXT("Tables", "any state");
    const Text movement = rule.movement ? labelOf(*rule.movement) : TY_TEXT("Tables", "any movement");
    if (rule.button != attackButton) {
        return say(TY_TEXT("Tables", "%1 + %2 + %3 + %4"), rule.button, stance, physics, movement);
    }
    return kind == RuleKind::Attack ? say(TY_TEXT("Tables", "%1 + %2 + %3"), stance, physics, movement)
                                    : say(TY_TEXT("Tables", "%1 + %2"), stance, movement);
}

Message describePattern(const Cell& cell, RuleKind kind) {
    return describePattern(
        AttackRule{.stance = cell.stance, .physics = cell.physics, .movement = cell.movement, .button = cell.button},
        kind);
}

std::optional<std::size_t> findTiedRule(const std::vector<AttackRule>& rules, const Cell& cell) {
    const auto winner = winningRule(rules, cell);
    for (std::size_t i = winner.value_or(rules.size()) + 1; i < rules.size(); ++i) {
        const AttackRule& first = rules[*winner];
        if (matches(rules[i], cell) && specificity(rules[i]) == specificity(first) && rules[i].attack != first.attack) {
            return i;
        }
    }
    return std::nullopt;
}

std::vector<int> countWins(const std::vector<AttackRule>& rules, const std::vector<Cell>& cells) {
    std::vector<int> wins(rules.size());
    for (const Cell& cell : cells) {
        if (const auto winner = winningRule(rules, cell)) {
            ++wins[*winner];
        }
    }
    return wins;
}

} // namespace tiltyard::inline model
