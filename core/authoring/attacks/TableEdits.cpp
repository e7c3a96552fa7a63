#include "core/authoring/attacks/TableEdits.h"

#include <algorithm>
#include <limits>

namespace tiltyard::authoring {
namespace {

bool hasOwnDiagonalRule(const std::vector<AttackRule>& rules, const Cell& cell) {
    return withStick(cell, stickOf(cell.movement), rules) == cell;
}

/// The selected cells of one slice.
class CellSelection {
public:
    CellSelection(std::vector<AttackRule> rules, const Items<Stance>& stances, const TableSlice& slice,
                  const std::vector<GridCell>& gridCells)
        : slice_(slice) {
        dropOtherModes(rules);
        for (const Stance& stance : stances) {
            for (const Movement movement : allValues<Movement>()) {
                const GridCell gridCell{stance.name, movement};
                const Cell cell = cellOf(slice, gridCell);
                if (std::ranges::find(gridCells, gridCell) != gridCells.end()) {
                    selected_.push_back(cell);
                } else if (!isDiagonal(movement)) {
                    unselected_.push_back({cell});
                } else if (hasOwnDiagonalRule(rules, cell)) {
                    unselected_.push_back({cell, specificity(rules[*winningRule(rules, cell)])});
                } else {
                    unselected_.push_back({cell, std::numeric_limits<int>::max()});
                }
            }
        }
    }

    /// Whether the rule belongs to this slice, matches some selected cells and cannot take any other.
    bool containsRule(const AttackRule& rule) const {
        const auto matched = [&rule](const Cell& cell) { return matches(rule, cell); };
        const auto taken = [&](const OtherCell& other) {
            return matched(other.cell) && (rule.movement || specificity(rule) >= other.takenFrom);
        };
        return rule.physics == slice_.physics && std::ranges::any_of(selected_, matched) &&
               std::ranges::none_of(unselected_, taken);
    }

    /// Every rule pattern that fits within the selection, the most general first.
    std::vector<AttackRule> patterns() const {
        std::vector<AttackRule> found;
        for (const auto& [byStance, byMovement] :
             {std::pair(false, false), {true, false}, {false, true}, {true, true}}) {
            for (const Cell& cell : selected_) {
                const AttackRule rule{.stance = byStance ? cell.stance : "",
                                      .physics = slice_.physics,
                                      .movement = byMovement ? std::optional(cell.movement) : std::nullopt,
                                      .button = slice_.button};
                if (containsRule(rule) && std::ranges::find(found, rule) == found.end()) {
                    found.push_back(rule);
                }
            }
        }
        return found;
    }

    /// Whether the selected cells that the rule at `index` matches would play the same, with no tie, without it.
    bool isRedundant(std::vector<AttackRule> rules, std::size_t index) const {
        const AttackRule removed = rules[index];
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(index));
        dropOtherModes(rules);
        const auto playsTheSame = [&](const Cell& cell) {
            const auto winner = winningRule(rules, cell);
            return (winner ? rules[*winner].attack : "") == removed.attack;
        };
        return std::ranges::all_of(selected_, [&](const Cell& cell) {
            if (!matches(removed, cell)) {
                return true;
            }
            // Half of a diagonal with no rule of its own plays the cell to its side.
            Cell side = cell;
            if (isDiagonal(cell.movement) && !hasOwnDiagonalRule(rules, cell)) {
                side.movement = movementOf({stickOf(cell.movement).x, 0});
            }
            return playsTheSame(cell) && playsTheSame(side) && !findTiedRule(rules, cell);
        });
    }

private:
    struct OtherCell {
        Cell cell;
        int takenFrom = 0; ///< The least specificity at which a rule for any movement counts as changing it.
    };

    void dropOtherModes(std::vector<AttackRule>& rules) const {
        std::erase_if(rules, [this](const AttackRule& rule) { return rule.physics && !slice_.physics; });
    }

    TableSlice slice_;
    std::vector<Cell> selected_;
    std::vector<OtherCell> unselected_;
};

bool samePattern(const AttackRule& a, const AttackRule& b) {
    return a.button == b.button && a.stance == b.stance && a.physics == b.physics && a.movement == b.movement;
}

} // namespace

void fillGridCells(AttackTable& table, const Items<Stance>& stances, const TableSlice& slice,
                   const std::vector<GridCell>& gridCells, const std::string& name) {
    std::vector<AttackRule> rules = rulesOf(table, slice.kind);
    const CellSelection selection(rules, stances, slice, gridCells);
    for (const AttackRule& pattern : selection.patterns()) {
        if (std::ranges::none_of(rules, [&](const AttackRule& rule) { return samePattern(rule, pattern); })) {
            rules.push_back(pattern);
        }
    }
    for (AttackRule& rule : rules) {
        if (selection.containsRule(rule)) {
            rule.attack = name;
        }
    }
    // All candidate rules are in. Remove the redundant ones, the most specific first.
    for (int level = 3; level >= 0; --level) {
        for (std::size_t i = rules.size(); i-- > 0;) {
            const AttackRule& rule = rules[i];
            const bool unannotated = rule.note.empty() && rule.unknown.empty();
            if (specificity(rule) == level && unannotated && selection.containsRule(rule) &&
                selection.isRedundant(rules, i)) {
                rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
    }
    setRules(table, slice.kind, std::move(rules));
}

void inheritGridCells(AttackTable& table, const Items<Stance>& stances, const TableSlice& slice,
                      const std::vector<GridCell>& gridCells) {
    std::vector<AttackRule> rules = rulesOf(table, slice.kind);
    const CellSelection selection(rules, stances, slice, gridCells);
    std::erase_if(rules, [&](const AttackRule& rule) { return selection.containsRule(rule); });
    setRules(table, slice.kind, std::move(rules));
}

void fillEmptyCells(AttackTable& table, const Items<Stance>& stances, RuleKind kind, const std::string& name,
                    const std::string& button) {
    std::vector<AttackRule> rules = rulesOf(table, kind);
    for (AttackRule& rule : rules) {
        if (rule.attack.empty() && rule.button == button) {
            rule.attack = name;
        }
    }
    if (std::ranges::any_of(cellsOf(stances, kind), [&](Cell cell) {
            cell.button = button;
            return !winningRule(rules, cell);
        })) {
        rules.push_back({.attack = name, .button = button});
    }
    setRules(table, kind, std::move(rules));
}

} // namespace tiltyard::authoring
