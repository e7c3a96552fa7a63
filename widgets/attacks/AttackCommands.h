#pragma once

#include "core/model/tables/TableSlice.h"
#include "widgets/attacks/CellEdits.h"

#include <QPointer>

namespace tiltyard::workspace {
class Editor;
struct Command;
} // namespace tiltyard::workspace

namespace tiltyard::attacks {

class TablePanel;

/// The menu entries of the Attacks workspace.
class AttackCommands {
    Q_DECLARE_TR_FUNCTIONS(AttackCommands)

public:
    AttackCommands(workspace::Editor& editor, AttacksViewModel& viewModel);

    /// The panel that supplies the selected cells and clips.
    void setPanel(TablePanel* panel);

private:
    void add(workspace::Command command);
    void addTableCommands();
    void addMoveCommands();
    void addCellCommands();

    std::vector<GridCell> selectedCells() const;

    /// What is selected in the browser, or else the move that is played.
    std::vector<MoveRef> selectedMoveRefs() const;

    void addMovesFromClips(RuleKind kind);
    /// The clip that is being previewed, or that of the attack that is. May be empty.
    std::string playingClip() const;

    void cutTake();
    void suggest();
    void addMirrored();

    /// Gives each selected attack a new element of its list `key`.
    void addAmounts(const QString& step, const char* key);

    workspace::Editor& editor_;
    AttacksViewModel& viewModel_;
    CellEdits edits_;
    QPointer<TablePanel> panel_;
};

} // namespace tiltyard::attacks
