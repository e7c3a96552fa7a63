#include "widgets/shell/CommandSet.h"

#include "widgets/controls/Icons.h"
#include "widgets/shell/Typing.h"
#include "widgets/workspace/Workspace.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>

#include <algorithm>

namespace tiltyard::shell {

CommandSet::CommandSet(QMainWindow& window) : window_(window) {
    const std::pair<workspace::Menu, QString> onBar[] = {
        {workspace::Menu::File, tr("&File")}, {workspace::Menu::Edit, tr("&Edit")},
        {workspace::Menu::Add, tr("&Add")},   {workspace::Menu::Tools, tr("&Tools")},
        {workspace::Menu::View, tr("&View")}, {workspace::Menu::Playtest, tr("&Playtest")},
        {workspace::Menu::Help, tr("&Help")},
    };
    for (const auto& [which, title] : onBar) {
        menus_[which] = window.menuBar()->addMenu(title);
    }
    menus_[workspace::Menu::Import] = new QMenu(tr("&Import"), &window);
    menus_[workspace::Menu::Export] = new QMenu(tr("&Export"), &window);
    menus_[workspace::Menu::Arrange] = new QMenu(tr("Arrange"), &window);
    menus_[workspace::Menu::Camera] = new QMenu(tr("Camera"), &window);
    menus_[workspace::Menu::Split] = new QMenu(tr("Split Viewport"), &window);
    menus_[workspace::Menu::Overlays] = new QMenu(tr("&Overlays"), &window);
    menus_[workspace::Menu::Panels] = new QMenu(tr("Panels"), &window);
    menus_[workspace::Menu::Import]->setIcon(controls::icon(QStringLiteral("import")));
    menus_[workspace::Menu::Export]->setIcon(controls::icon(QStringLiteral("export")));
    menus_[workspace::Menu::Arrange]->setIcon(controls::icon(QStringLiteral("align")));
    menus_[workspace::Menu::Camera]->setIcon(controls::icon(QStringLiteral("camera")));
    menus_[workspace::Menu::Split]->setIcon(controls::icon(QStringLiteral("four-views")));
    menus_[workspace::Menu::Overlays]->setIcon(controls::icon(QStringLiteral("overlays")));
    for (const auto& [which, made] : menus_) {
        connect(made, &QMenu::aboutToShow, this, qOverload<>(&CommandSet::refresh));
    }
}

QAction* CommandSet::add(workspace::Command command, QMenu* inner) {
    auto* action = new QAction(controls::icon(command.icon), command.text, this);
    action->setObjectName(command.id);
    action->setShortcut(command.shortcut);
    action->setCheckable(static_cast<bool>(command.checked));
    action->setVisible(isAvailable(command));
    action->setWhatsThis(command.help);
    const QString keys = command.shortcut.toString(QKeySequence::NativeText);
    action->setToolTip(
        QStringLiteral("<b>%1</b>&nbsp; %2%3")
            .arg(plainText(*action).toHtmlEscaped(), keys.toHtmlEscaped(),
                 command.help.isEmpty() ? QString() : QLatin1String("<br>") + command.help.toHtmlEscaped()));

    QMenu* holder = inner != nullptr ? inner : menus_.at(command.menu);
    if (command.startsGroup) {
        separators_.emplace_back(holder->addSeparator(), action);
    }
    holder->addAction(action);
    window_.addAction(action);
    entries_.push_back({std::move(command), action});
    const Entry& entry = entries_.back();
    connect(action, &QAction::triggered, this, [this, &entry] {
        commitTyping();
        // The action's enabled state may be stale.
        if (entry.command.run && (!entry.command.enabled || entry.command.enabled())) {
            entry.command.run();
        }
        refresh();
        emit ran();
    });
    emit added(entry);
    return action;
}

void CommandSet::addSubmenu(workspace::Menu inner, workspace::Menu outer) {
    menus_.at(outer)->addMenu(menus_.at(inner));
}

QAction* CommandSet::find(const QString& id) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.command.id == id; });
    return found == entries_.end() ? nullptr : found->action;
}

QList<QAction*> CommandSet::addActionsFor(std::string_view list) const {
    QList<QAction*> actions;
    for (const Entry& entry : entries_) {
        if (entry.command.addsTo == list && isAvailable(entry.command)) {
            actions.append(entry.action);
        }
    }
    return actions;
}

bool CommandSet::isAvailable(const workspace::Command& command) const {
    return (!command.workspace || command.workspace == workspace_) && (!command.needsHandles || editsInViewport_);
}

void CommandSet::setWorkspace(const workspace::Workspace& workspace) {
    workspace_ = workspace.id();
    editsInViewport_ = workspace.editsInViewport();
    for (const Entry& entry : entries_) {
        entry.action->setVisible(isAvailable(entry.command));
    }
    for (const auto& [separator, action] : separators_) {
        separator->setVisible(action->isVisible());
    }
}

void CommandSet::refresh() {
    if (!workspace_) {
        return;
    }
    for (const Entry& entry : entries_) {
        refresh(entry);
    }
    for (const auto& [which, made] : menus_) {
        made->menuAction()->setEnabled(!made->isEmpty());
    }
}

void CommandSet::refresh(const Entry& entry) const {
    if (!isAvailable(entry.command)) {
        return;
    }
    if (entry.command.enabled) {
        entry.action->setEnabled(entry.command.enabled());
    }
    if (entry.command.checked) {
        entry.action->setChecked(entry.command.checked());
    }
}

QString plainText(const QAction& action) {
    // An action's own icon text may be a shorter name, for a button.
    return QAction(action.text()).iconText().remove(u'…');
}

} // namespace tiltyard::shell
