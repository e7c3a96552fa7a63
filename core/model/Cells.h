#pragma once

#include "core/model/Combat.h"

// Which rule of a table fills a cell. The grid, the simulation and the exports all ask here.
namespace tiltyard::inline model {

/// A cell of a table. Guards ignore `physics`.
struct Cell {
    std::string stance;
    MovementMode physics = MovementMode::Ground;
    Movement movement = Movement::Still;

    bool operator==(const Cell&) const = default;
};

bool matches(const AttackRule& rule, const Cell& cell);
bool matches(const GuardRule& rule, const Cell& cell);

/// How many of stance, physics and movement the rule names.
int specificity(const AttackRule& rule);
int specificity(const GuardRule& rule);

/// The index of the most specific matching rule. The earliest wins a tie.
std::optional<std::size_t> winningRule(const std::vector<AttackRule>& rules, const Cell& cell);
std::optional<std::size_t> winningRule(const std::vector<GuardRule>& rules, const Cell& cell);

/// The name of the cell's attack or guard, which is empty if it has none.
std::string_view attackIn(const AttackTable& table, const Cell& cell);
std::string_view guardIn(const AttackTable& table, const Cell& cell);

/// Every attack cell, by stance, then physics, then movement.
std::vector<Cell> attackCells(const Items<Stance>& stances);

/// Every guard cell, by stance and then movement.
std::vector<Cell> guardCells(const Items<Stance>& stances);

/// The movement that a stick's `[right, forward]` counts as. On an exact diagonal forward or back wins.
Movement movementOf(const Vec2& stick);
Vec2 stickOf(Movement movement);

} // namespace tiltyard::inline model
