#pragma once

#include "core/analysis/attacks/Page.h"

// Edits of the grid, made as edits of the rules. Each leaves the other squares of its page as they were.
namespace tiltyard {

/// Makes the squares play `name`, or nothing if it is empty, with as few and as open rules as will do it: a whole row
/// becomes one rule for its stance. It leaves no tie in those squares, and keeps every rule that has a note.
void fillSquares(Table& table, const Items<Stance>& stances, const Page& page, const std::vector<Square>& squares,
                 const std::string& name);

/// Removes the page's rules that lie wholly within the squares, which then inherit from more open ones.
void inheritSquares(Table& table, const Items<Stance>& stances, const Page& page, const std::vector<Square>& squares);

/// Makes every empty cell of the table, in every state of the body, play `name`.
void fillEmptyCells(Table& table, const Items<Stance>& stances, RuleKind kind, const std::string& name);

} // namespace tiltyard
