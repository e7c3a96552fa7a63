#pragma once

#include "widgets/level/fill/FillTool.h"
#include "widgets/workspace/Workspace.h"

#include <QPointer>

class QAction;

namespace tiltyard::level {

/// The command that picks up the fill tool, and the panel with its options.
class FillCommand {
    Q_DECLARE_TR_FUNCTIONS(FillCommand)

public:
    explicit FillCommand(workspace::Editor& editor);

    workspace::Panel makePanel();

private:
    workspace::Editor& editor_;
    FillTool tool_;
    QAction* action_ = nullptr;
    QPointer<QWidget> panel_;
};

} // namespace tiltyard::level
