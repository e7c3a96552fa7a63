#include "core/model/Cells.h"

#include <cmath>

namespace tiltyard::inline model {
namespace {

template <class Rule>
std::optional<std::size_t> mostSpecificMatch(const std::vector<Rule>& rules, const Cell& cell) {
    std::optional<std::size_t> winner;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        if (matches(rules[i], cell) && (!winner || specificity(rules[i]) > specificity(rules[*winner]))) {
            winner = i;
        }
    }
    return winner;
}

std::vector<Cell> cellsOver(const Items<Stance>& stances, const std::vector<MovementMode>& modes) {
    std::vector<Cell> cells;
    for (const Stance& stance : stances) {
        for (const MovementMode physics : modes) {
            for (const Movement movement : allValues<Movement>()) {
                cells.push_back({stance.name, physics, movement});
            }
        }
    }
    return cells;
}

} // namespace

bool matches(const AttackRule& rule, const Cell& cell) {
    return (rule.stance.empty() || rule.stance == cell.stance) && rule.physics.value_or(cell.physics) == cell.physics &&
           rule.movement.value_or(cell.movement) == cell.movement;
}

bool matches(const GuardRule& rule, const Cell& cell) {
    return (rule.stance.empty() || rule.stance == cell.stance) &&
           rule.movement.value_or(cell.movement) == cell.movement;
}

int specificity(const AttackRule& rule) {
    return (rule.stance.empty() ? 0 : 1) + (rule.physics ? 1 : 0) + (rule.movement ? 1 : 0);
}

int specificity(const GuardRule& rule) {
    return (rule.stance.empty() ? 0 : 1) + (rule.movement ? 1 : 0);
}

std::optional<std::size_t> winningRule(const std::vector<AttackRule>& rules, const Cell& cell) {
    return mostSpecificMatch(rules, cell);
}

std::optional<std::size_t> winningRule(const std::vector<GuardRule>& rules, const Cell& cell) {
    return mostSpecificMatch(rules, cell);
}

std::string_view attackIn(const AttackTable& table, const Cell& cell) {
    const auto rule = winningRule(table.attacks, cell);
    return rule ? std::string_view(table.attacks[*rule].attack) : std::string_view();
}

std::string_view guardIn(const AttackTable& table, const Cell& cell) {
    const auto rule = winningRule(table.guards, cell);
    return rule ? std::string_view(table.guards[*rule].guard) : std::string_view();
}

std::vector<Cell> attackCells(const Items<Stance>& stances) {
    return cellsOver(stances, allValues<MovementMode>());
}

std::vector<Cell> guardCells(const Items<Stance>& stances) {
    return cellsOver(stances, {MovementMode::Ground});
}

Movement movementOf(const Vec2& stick) {
    if (stick == Vec2(0)) {
        return Movement::Still;
    }
    if (std::abs(stick.y) >= std::abs(stick.x)) {
        return stick.y > 0 ? Movement::Forward : Movement::Back;
    }
    return stick.x > 0 ? Movement::Right : Movement::Left;
}

Vec2 stickOf(Movement movement) {
    switch (movement) {
    case Movement::Still:
        break;
    case Movement::Forward:
        return {0, 1};
    case Movement::Back:
        return {0, -1};
    case Movement::Left:
        return {-1, 0};
    case Movement::Right:
        return {1, 0};
    }
    return {0, 0};
}

} // namespace tiltyard::inline model
