#pragma once

#include "widgets/workspace/Command.h"

#include <QList>
#include <QObject>

#include <deque>
#include <map>

class QAction;
class QMainWindow;
class QMenu;

namespace tiltyard::workspace {
class Workspace;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

/// Every command of the editor as an action in its menu. One that belongs to another workspace is hidden.
class CommandSet : public QObject {
    Q_OBJECT

public:
    struct Entry {
        workspace::Command command;
        QAction* action = nullptr;
    };

    explicit CommandSet(QMainWindow& window);

    /// `inner`, if given, is an inner menu that holds the entry in place of the command's own.
    QAction* add(workspace::Command command, QMenu* inner = nullptr);

    /// Puts an inner menu, such as Import, at the current end of `outer`.
    void addSubmenu(workspace::Menu inner, workspace::Menu outer);
    QMenu* menu(workspace::Menu which) const { return menus_.at(which); }

    /// By the object name of its action. Null if there is none.
    QAction* find(const QString& id) const;
    const std::deque<Entry>& entries() const { return entries_; }

    /// The commands of the current workspace that add to the list with this key.
    QList<QAction*> addActionsFor(std::string_view list) const;

    void setWorkspace(const workspace::Workspace& workspace);
    void refresh();

signals:
    void added(const tiltyard::shell::CommandSet::Entry& entry);
    void ran();

private:
    bool isAvailable(const workspace::Command& command) const;
    void refresh(const Entry& entry) const;

    QMainWindow& window_;
    std::map<workspace::Menu, QMenu*> menus_;
    std::deque<Entry> entries_;
    std::vector<std::pair<QAction*, QAction*>> separators_; ///< Each with the action that it goes before.
    std::optional<workspace::WorkspaceId> workspace_;
    bool editsInViewport_ = true;
};

/// An action's text as it reads outside a menu.
QString plainText(const QAction& action);

} // namespace tiltyard::shell
