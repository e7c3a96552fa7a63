#pragma once

#include "core/model/tables/TableSlice.h"
#include "core/text/Result.h"
#include "widgets/attacks/MoveRef.h"

#include <QCoreApplication>

namespace tiltyard::attacks {

class AttacksViewModel;

/// Edits of the cells in the table slice that is shown. Each is one undo step.
class CellEdits {
    Q_DECLARE_TR_FUNCTIONS(CellEdits)

public:
    explicit CellEdits(AttacksViewModel& viewModel) : viewModel_(viewModel) {}

    /// Several references are assigned to the cells round-robin. A clip becomes a move first, unless one already plays
    /// it.
    void assign(const std::vector<GridCell>& gridCells, const std::vector<MoveRef>& moveRefs) const;

    void clear(const std::vector<GridCell>& gridCells) const;
    void inherit(const std::vector<GridCell>& gridCells) const;

    /// Applies to every movement mode of the button, not only the slice.
    void fillEmpty(const MoveRef& moveRef) const;

    /// The cells' bounding rectangle as tab-separated text, as a spreadsheet copies it.
    QString copy(const std::vector<GridCell>& gridCells) const;

    /// A single name goes into every cell, and a block of names starts at the top left cell. All or nothing.
    Status paste(const std::vector<GridCell>& gridCells, const QString& text) const;

private:
    AttacksViewModel& viewModel_;
};

} // namespace tiltyard::attacks
