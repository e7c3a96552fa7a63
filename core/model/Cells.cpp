#include "core/model/Cells.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tiltyard::inline model {
namespace {

template <class Rule>
bool lacksOwnRule(const std::vector<Rule>& rules, const Cell& cell) {
    return isDiagonal(cell.movement) &&
           std::ranges::none_of(rules, [&](const Rule& rule) { return rule.movement && matches(rule, cell); });
}

template <class Rule>
Cell selectedCell(Cell cell, const Vec2& stick, const std::vector<Rule>& rules) {
    cell.movement = eightWayMovementOf(stick);
    if (lacksOwnRule(rules, cell)) {
        cell.movement = movementOf(stick);
    }
    return cell;
}

template <class Rule>
std::optional<std::size_t> mostSpecificMatch(const std::vector<Rule>& rules, const Cell& cell) {
    if (lacksOwnRule(rules, cell)) {
        return mostSpecificMatch(rules, selectedCell(cell, stickOf(cell.movement), rules));
    }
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
            for (const Movement movement : basicMovements) {
                cells.push_back({stance.name, physics, movement});
            }
        }
    }
    return cells;
}

} // namespace

bool matches(const AttackRule& rule, const Cell& cell) {
    return rule.button == cell.button && (rule.stance.empty() || rule.stance == cell.stance) &&
           rule.physics.value_or(cell.physics) == cell.physics &&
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

Cell withStick(Cell cell, const Vec2& stick, const std::vector<AttackRule>& rules) {
    return selectedCell(std::move(cell), stick, rules);
}

Cell withStick(Cell cell, const Vec2& stick, const std::vector<GuardRule>& rules) {
    return selectedCell(std::move(cell), stick, rules);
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

Movement eightWayMovementOf(const Vec2& stick) {
    constexpr double tangentOfHalfSector = std::numbers::sqrt2 - 1;
    const Vec2 size = glm::abs(stick);
    if (std::min(size.x, size.y) <= tangentOfHalfSector * std::max(size.x, size.y)) {
        return movementOf(stick);
    }
    if (stick.y > 0) {
        return stick.x > 0 ? Movement::ForwardRight : Movement::ForwardLeft;
    }
    return stick.x > 0 ? Movement::BackRight : Movement::BackLeft;
}

bool isDiagonal(Movement movement) {
    return movement >= Movement::ForwardLeft;
}

Vec2 stickOf(Movement movement) {
    constexpr double diagonal = std::numbers::sqrt2 / 2;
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
    case Movement::ForwardLeft:
        return {-diagonal, diagonal};
    case Movement::ForwardRight:
        return {diagonal, diagonal};
    case Movement::BackLeft:
        return {-diagonal, -diagonal};
    case Movement::BackRight:
        return {diagonal, -diagonal};
    }
    return {0, 0};
}

} // namespace tiltyard::inline model
