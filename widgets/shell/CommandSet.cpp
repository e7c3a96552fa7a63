#include "widgets/shell/CommandSet.h"

#include "widgets/controls/Icons.h"
#include "widgets/shell/Typing.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>

#include <algorithm>

namespace tiltyard {

CommandSet::CommandSet(QMainWindow& window) : window_(window) {
    const std::pair<Menu, QString> onBar[] = {
        {Menu::File, tr("&File")},   {Menu::Edit, tr("&Edit")}, {Menu::Add, tr("&Add")},
        {Menu::Tools, tr("&Tools")}, {Menu::View, tr("&View")}, {Menu::Playtest, tr("&Playtest")},
        {Menu::Help, tr("&Help")},
    };
    for (const auto& [which, title] : onBar) {
        menus_[which] = window.menuBar()->addMenu(title);
    }
    menus_[Menu::Import] = new QMenu(tr("&Import"), &window);
    menus_[Menu::Export] = new QMenu(tr("&Export"), &window);
    menus_[Menu::Overlays] = new QMenu(tr("&Overlays"), &window);
    menus_[Menu::Import]->setIcon(icon(QStringLiteral("import")));
    menus_[Menu::Export]->setIcon(icon(QStringLiteral("export")));
    menus_[Menu::Overlays]->setIcon(icon(QStringLiteral("overlays")));
    for (const auto& [which, made] : menus_) {
        connect(made, &QMenu::aboutToShow, this, qOverload<>(&CommandSet::refresh));
    }
}

QAction* CommandSet::add(Command command, QMenu* inner) {
    auto* action = new QAction(icon(command.icon), command.text, this);
    action->setObjectName(command.id);
    action->setShortcut(command.shortcut);
    action->setCheckable(static_cast<bool>(command.checked));
    action->setVisible(offers(command));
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
        finishTyping();
        // What the action shows may be a moment old.
        if (entry.command.run && (!entry.command.enabled || entry.command.enabled())) {
            entry.command.run();
        }
        refresh();
        emit ran();
    });
    emit added(entry);
    return action;
}

void CommandSet::place(Menu inner, Menu outer) {
    menus_.at(outer)->addMenu(menus_.at(inner));
}

QAction* CommandSet::find(const QString& id) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.command.id == id; });
    return found == entries_.end() ? nullptr : found->action;
}

QList<QAction*> CommandSet::addersFor(std::string_view list) const {
    QList<QAction*> actions;
    for (const Entry& entry : entries_) {
        if (entry.command.addsTo == list && offers(entry.command)) {
            actions.append(entry.action);
        }
    }
    return actions;
}

void CommandSet::setWorkspace(const QString& id) {
    workspace_ = id;
    for (const Entry& entry : entries_) {
        entry.action->setVisible(offers(entry.command));
    }
    for (const auto& [separator, action] : separators_) {
        separator->setVisible(action->isVisible());
    }
}

void CommandSet::refresh() {
    if (workspace_.isEmpty()) {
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
    if (!offers(entry.command)) {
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
    return action.iconText().remove(u'…');
}

} // namespace tiltyard
