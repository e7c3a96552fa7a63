#pragma once

#include "widgets/workspace/WorkspaceId.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

class CommandSet;

/// Finds any command by words of its name, its menu or its help. One from another workspace goes there first.
class ActionSearch : public QDialog {
    Q_OBJECT

public:
    ActionSearch(workspace::Editor& editor, const CommandSet& commands,
                 std::function<QString(workspace::WorkspaceId)> workspaceTitle);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void runChosen();

    workspace::Editor& editor_;
    const CommandSet& commands_;
    std::function<QString(workspace::WorkspaceId)> workspaceTitle_;
    QLineEdit* words_;
    QTreeWidget* list_;
};

} // namespace tiltyard::shell
