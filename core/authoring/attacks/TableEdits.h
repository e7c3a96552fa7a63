#pragma once

#include "core/model/tables/TableSlice.h"

// Grid edits, applied as edits of the rules. Each leaves the other cells of its slice unchanged, but for
// diagonals with no rule of their own, which follow their neighbours.
namespace tiltyard::authoring {

/// Makes the cells play `name`, or nothing if it is empty, using the fewest and most general rules: a whole row becomes
/// one rule for its stance. It leaves no tie in those cells, and keeps every rule that has a note.
void fillGridCells(AttackTable& table, const Items<Stance>& stances, const TableSlice& slice,
                   const std::vector<GridCell>& gridCells, const std::string& name);

/// Removes the slice's rules that match only these cells, which then inherit from more general rules.
void inheritGridCells(AttackTable& table, const Items<Stance>& stances, const TableSlice& slice,
                      const std::vector<GridCell>& gridCells);

/// Makes every empty cell of the button, in every movement mode, play `name`.
void fillEmptyCells(AttackTable& table, const Items<Stance>& stances, RuleKind kind, const std::string& name,
                    const std::string& button = attackButton);

} // namespace tiltyard::authoring
