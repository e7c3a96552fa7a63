#pragma once

#include "core/model/Combat.h"

#include <array>

// Which rule of a table fills a cell. The grid, the simulation and the exports all ask here.
namespace tiltyard::inline model {

/// The movements that every table has cells for. A diagonal has a cell only where a rule names it.
inline constexpr std::array basicMovements{Movement::Still, Movement::Forward, Movement::Back, Movement::Left,
                                           Movement::Right};

/// A cell of a table. Guards ignore `physics` and `button`.
struct Cell {
    std::string stance;
    MovementMode physics = MovementMode::Ground;
    Movement movement = Movement::Still;
    std::string button = attackButton;

    bool operator==(const Cell&) const = default;
};

bool matches(const AttackRule& rule, const Cell& cell);
bool matches(const GuardRule& rule, const Cell& cell);

/// How many of stance, physics and movement the rule names.
int specificity(const AttackRule& rule);
int specificity(const GuardRule& rule);

/// The index of the most specific matching rule. The earliest wins a tie. A diagonal with no rule of its own
/// counts as forward or back.
std::optional<std::size_t> winningRule(const std::vector<AttackRule>& rules, const Cell& cell);
std::optional<std::size_t> winningRule(const std::vector<GuardRule>& rules, const Cell& cell);

/// The cell with the movement that a stick selects: its diagonal if a rule names that, and else `movementOf` it.
Cell withStick(Cell cell, const Vec2& stick, const std::vector<AttackRule>& rules);
Cell withStick(Cell cell, const Vec2& stick, const std::vector<GuardRule>& rules);

/// The name of the cell's attack or guard, which is empty if it has none.
std::string_view attackIn(const AttackTable& table, const Cell& cell);
std::string_view guardIn(const AttackTable& table, const Cell& cell);

/// Every basic cell of the attack button, by stance, then physics, then movement.
std::vector<Cell> attackCells(const Items<Stance>& stances);

/// Every basic guard cell, by stance and then movement.
std::vector<Cell> guardCells(const Items<Stance>& stances);

/// The basic movement that a stick's `[right, forward]` counts as. On an exact diagonal forward or back wins.
Movement movementOf(const Vec2& stick);
Vec2 stickOf(Movement movement);

/// The nearest of all eight directions.
Movement eightWayMovementOf(const Vec2& stick);
bool isDiagonal(Movement movement);

} // namespace tiltyard::inline model
