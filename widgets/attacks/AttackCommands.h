#pragma once

#include "core/analysis/attacks/Page.h"
#include "widgets/attacks/CellEdits.h"

#include <QPointer>

namespace tiltyard {

class Editor;
class TablePanel;
struct Command;

/// The menu entries of the Attacks workspace.
class AttackCommands {
    Q_DECLARE_TR_FUNCTIONS(AttackCommands)

public:
    AttackCommands(Editor& editor, Practice& practice);

    /// Where the selected cells and clips are.
    void setPanel(TablePanel* panel);

private:
    void add(Command command);
    void addTableCommands();
    void addMoveCommands();
    void addCellCommands();

    std::vector<Square> squares() const;

    /// What is selected in the browser, or else the move that is played.
    std::vector<Offer> offers() const;

    void makeMoves(RuleKind kind);
    void suggest();
    void addMirrored();

    Editor& editor_;
    Practice& practice_;
    CellEdits edits_;
    QPointer<TablePanel> panel_;
};

} // namespace tiltyard
