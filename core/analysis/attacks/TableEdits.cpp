#include "core/analysis/attacks/TableEdits.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// Some squares of one page.
class Patchwork {
public:
    Patchwork(const Items<Stance>& stances, const Page& page, const std::vector<Square>& squares) : page_(page) {
        for (const Square& square : everySquare(stances)) {
            (std::ranges::find(squares, square) == squares.end() ? others_ : chosen_).push_back(cellOf(page, square));
        }
    }

    /// Whether the rule is this page's and matches some of the squares and nothing else.
    bool holds(const AttackRule& rule) const {
        const auto matched = [&rule](const Cell& cell) { return matches(rule, cell); };
        return rule.physics == page_.physics && std::ranges::any_of(chosen_, matched) &&
               std::ranges::none_of(others_, matched);
    }

    /// Every rule that it could hold, the most open first.
    std::vector<AttackRule> patterns() const {
        std::vector<AttackRule> found;
        for (const auto& [byStance, byMovement] :
             {std::pair(false, false), {true, false}, {false, true}, {true, true}}) {
            for (const Cell& cell : chosen_) {
                const AttackRule rule{byStance ? cell.stance : "", page_.physics,
                                      byMovement ? std::optional(cell.movement) : std::nullopt};
                if (holds(rule) && std::ranges::find(found, rule) == found.end()) {
                    found.push_back(rule);
                }
            }
        }
        return found;
    }

    /// Whether the squares that the rule at `index` matches would play the same, with no tie, without it.
    bool canSpare(std::vector<AttackRule> rules, std::size_t index) const {
        const AttackRule spared = rules[index];
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(index));
        std::erase_if(rules, [this](const AttackRule& rule) { return rule.physics && !page_.physics; });
        return std::ranges::all_of(chosen_, [&](const Cell& cell) {
            if (!matches(spared, cell)) {
                return true;
            }
            const auto winner = winningRule(rules, cell);
            return (winner ? rules[*winner].attack : "") == spared.attack && !tiedRule(rules, cell);
        });
    }

private:
    Page page_;
    std::vector<Cell> chosen_;
    std::vector<Cell> others_;
};

bool samePattern(const AttackRule& a, const AttackRule& b) {
    return a.stance == b.stance && a.physics == b.physics && a.movement == b.movement;
}

} // namespace

void fillSquares(Table& table, const Items<Stance>& stances, const Page& page, const std::vector<Square>& squares,
                 const std::string& name) {
    const Patchwork patchwork(stances, page, squares);
    std::vector<AttackRule> rules = rulesOf(table, page.kind);
    for (const AttackRule& pattern : patchwork.patterns()) {
        if (std::ranges::none_of(rules, [&](const AttackRule& rule) { return samePattern(rule, pattern); })) {
            rules.push_back(pattern);
        }
    }
    for (AttackRule& rule : rules) {
        if (patchwork.holds(rule)) {
            rule.attack = name;
        }
    }
    // That is every rule that could help. Now the narrowest go first, wherever the rest do without them.
    for (int named = 3; named >= 0; --named) {
        for (std::size_t i = rules.size(); i-- > 0;) {
            const AttackRule& rule = rules[i];
            const bool bare = rule.note.empty() && rule.unknown.empty();
            if (specificity(rule) == named && bare && patchwork.holds(rule) && patchwork.canSpare(rules, i)) {
                rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
    }
    setRules(table, page.kind, std::move(rules));
}

void inheritSquares(Table& table, const Items<Stance>& stances, const Page& page, const std::vector<Square>& squares) {
    const Patchwork patchwork(stances, page, squares);
    std::vector<AttackRule> rules = rulesOf(table, page.kind);
    std::erase_if(rules, [&](const AttackRule& rule) { return patchwork.holds(rule); });
    setRules(table, page.kind, std::move(rules));
}

void fillEmptyCells(Table& table, const Items<Stance>& stances, RuleKind kind, const std::string& name) {
    std::vector<AttackRule> rules = rulesOf(table, kind);
    for (AttackRule& rule : rules) {
        if (rule.attack.empty()) {
            rule.attack = name;
        }
    }
    if (std::ranges::any_of(cellsOf(stances, kind), [&](const Cell& cell) { return !winningRule(rules, cell); })) {
        rules.push_back({.attack = name});
    }
    setRules(table, kind, std::move(rules));
}

} // namespace tiltyard
