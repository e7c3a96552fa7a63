#include "core/analysis/attacks/Page.h"

namespace tiltyard {

Filling fillingOf(const Table& table, const Page& page, const Square& square) {
    const std::vector<AttackRule> all = rulesOf(table, page.kind);
    std::vector<AttackRule> shown;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (page.physics || !all[i].physics) {
            shown.push_back(all[i]);
            places.push_back(i);
        }
    }
    const auto winner = winningRule(shown, cellOf(page, square));
    if (!winner) {
        return {};
    }
    const AttackRule& rule = shown[*winner];
    return {rule.attack, places[*winner], !rule.stance.empty() && rule.movement && rule.physics == page.physics};
}

Cell cellOf(const Page& page, const Square& square) {
    return {square.stance, page.physics.value_or(Physics::Ground), square.movement};
}

std::vector<Square> everySquare(const Items<Stance>& stances) {
    std::vector<Square> squares;
    for (const Cell& cell : guardCells(stances)) {
        squares.push_back({cell.stance, cell.movement});
    }
    return squares;
}

std::string_view listKeyOf(RuleKind kind) {
    return kind == RuleKind::Attack ? "attacks" : "guards";
}

std::vector<AttackRule> rulesOf(const Table& table, RuleKind kind) {
    if (kind == RuleKind::Attack) {
        return table.attacks;
    }
    std::vector<AttackRule> rules;
    for (const GuardRule& rule : table.guards) {
        rules.push_back({rule.stance, std::nullopt, rule.movement, rule.guard, rule.note, rule.unknown});
    }
    return rules;
}

void setRules(Table& table, RuleKind kind, std::vector<AttackRule> rules) {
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

Message patternOf(const AttackRule& rule, RuleKind kind) {
    const Message stance =
        rule.stance.empty() ? say(TY_TEXT("Tables", "any stance")) : say(TY_TEXT("Tables", "%1"), rule.stance);
    const Text physics = rule.physics ? labelOf(*rule.physics) : TY_TEXT("Tables", "any state");
    const Text movement = rule.movement ? labelOf(*rule.movement) : TY_TEXT("Tables", "any movement");
    return kind == RuleKind::Attack ? say(TY_TEXT("Tables", "%1 + %2 + %3"), stance, physics, movement)
                                    : say(TY_TEXT("Tables", "%1 + %2"), stance, movement);
}

Message patternOf(const Cell& cell, RuleKind kind) {
    return patternOf(AttackRule{cell.stance, cell.physics, cell.movement}, kind);
}

std::optional<std::size_t> tiedRule(const std::vector<AttackRule>& rules, const Cell& cell) {
    const auto winner = winningRule(rules, cell);
    for (std::size_t i = winner.value_or(rules.size()) + 1; i < rules.size(); ++i) {
        const AttackRule& first = rules[*winner];
        if (matches(rules[i], cell) && specificity(rules[i]) == specificity(first) && rules[i].attack != first.attack) {
            return i;
        }
    }
    return std::nullopt;
}

std::vector<int> winsOf(const std::vector<AttackRule>& rules, const std::vector<Cell>& cells) {
    std::vector<int> wins(rules.size());
    for (const Cell& cell : cells) {
        if (const auto winner = winningRule(rules, cell)) {
            ++wins[*winner];
        }
    }
    return wins;
}

} // namespace tiltyard
