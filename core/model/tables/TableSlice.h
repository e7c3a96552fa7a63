#pragma once

#include "core/model/Cells.h"
#include "core/text/Message.h"

// A table as the designer sees it: grids of stance x movement over one list of rules.
namespace tiltyard::inline model {

enum class RuleKind : std::uint8_t { Attack, Guard };

/// One stance x movement grid. With no `physics` it holds the rules that match any movement mode, as every guard rule
/// does.
struct TableSlice {
    RuleKind kind = RuleKind::Attack;
    std::optional<MovementMode> physics;
    std::string button = attackButton;

    bool operator==(const TableSlice&) const = default;
};

/// A cell of a slice.
struct GridCell {
    std::string stance;
    Movement movement = Movement::Still;

    bool operator==(const GridCell&) const = default;
};

/// The move that a grid cell plays, and the rule that chose it.
struct ResolvedCell {
    std::string name;                ///< Empty if it plays nothing.
    std::optional<std::size_t> rule; ///< Index of the winning rule in its list.
    bool isExplicit = false;         ///< The rule matches only this cell of this slice.
};

ResolvedCell resolveCell(const AttackTable& table, const TableSlice& slice, const GridCell& gridCell);

Cell cellOf(const TableSlice& slice, const GridCell& gridCell);
std::vector<GridCell> allGridCells(const Items<Stance>& stances);

/// The key of the table's list of such rules, which is also the key of the project's list of what they name.
std::string_view listKeyOf(RuleKind kind);

/// Guard rules are returned as attack rules with no `physics`, so that the same code edits and checks both.
std::vector<AttackRule> rulesOf(const AttackTable& table, RuleKind kind);
void setRules(AttackTable& table, RuleKind kind, std::vector<AttackRule> rules);

/// The basic cells of the attack button, or of guards.
std::vector<Cell> cellsOf(const Items<Stance>& stances, RuleKind kind);

/// The basic cells of every button that the rules name, and the diagonals that have a rule of their own.
std::vector<Cell> cellsOf(const Items<Stance>& stances, RuleKind kind, const std::vector<AttackRule>& rules);

/// The rule's conditions, such as "strong + Air + any movement".
Message describePattern(const AttackRule& rule, RuleKind kind);
Message describePattern(const Cell& cell, RuleKind kind);

/// A later rule that matches the cell, is as specific as the winner and plays a different move.
std::optional<std::size_t> findTiedRule(const std::vector<AttackRule>& rules, const Cell& cell);

/// How many cells each rule wins.
std::vector<int> countWins(const std::vector<AttackRule>& rules, const std::vector<Cell>& cells);

} // namespace tiltyard::inline model
