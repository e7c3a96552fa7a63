#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace tiltyard {

class CommandSet;
class Editor;

/// Finds any command by words of its name, its menu or its help. One from another workspace goes there first.
class ActionSearch : public QDialog {
    Q_OBJECT

public:
    ActionSearch(Editor& editor, const CommandSet& commands, std::function<QString(const QString&)> workspaceTitle);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void runChosen();

    Editor& editor_;
    const CommandSet& commands_;
    std::function<QString(const QString&)> workspaceTitle_;
    QLineEdit* words_;
    QTreeWidget* list_;
};

} // namespace tiltyard
