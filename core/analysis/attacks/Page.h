#pragma once

#include "core/model/Cells.h"
#include "core/text/Message.h"

// A table as the designer sees it: grids of stance x movement over one list of rules.
namespace tiltyard {

enum class RuleKind : std::uint8_t { Attack, Guard };

/// One grid. With no physics it holds the rules that leave the physics open, as every guard rule does.
struct Page {
    RuleKind kind = RuleKind::Attack;
    std::optional<Physics> physics;

    bool operator==(const Page&) const = default;
};

/// A cell of a page.
struct Square {
    std::string stance;
    Movement movement = Movement::Still;

    bool operator==(const Square&) const = default;
};

/// What a square plays, and why.
struct Filling {
    std::string name;                ///< Empty if it plays nothing.
    std::optional<std::size_t> rule; ///< The place in its list of the rule that won.
    bool own = false;                ///< That rule names this square of this page and no other.
};

Filling fillingOf(const Table& table, const Page& page, const Square& square);

Cell cellOf(const Page& page, const Square& square);
std::vector<Square> everySquare(const Items<Stance>& stances);

/// The key of the table's list of such rules, which is also the key of the project's list of what they name.
std::string_view listKeyOf(RuleKind kind);

/// Guard rules come as attack rules with no physics, so that one piece of code edits and checks both.
std::vector<AttackRule> rulesOf(const Table& table, RuleKind kind);
void setRules(Table& table, RuleKind kind, std::vector<AttackRule> rules);

std::vector<Cell> cellsOf(const Items<Stance>& stances, RuleKind kind);

/// What a rule is for, such as "strong + Air + any movement".
Message patternOf(const AttackRule& rule, RuleKind kind);
Message patternOf(const Cell& cell, RuleKind kind);

/// A later rule that matches the cell, names as much as the winner and plays something else.
std::optional<std::size_t> tiedRule(const std::vector<AttackRule>& rules, const Cell& cell);

/// How many cells each rule wins.
std::vector<int> winsOf(const std::vector<AttackRule>& rules, const std::vector<Cell>& cells);

} // namespace tiltyard
