#include "widgets/shell/ActionSearch.h"

#include "widgets/controls/Buttons.h"
#include "widgets/shell/CommandSet.h"
#include "widgets/workspace/Editor.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tiltyard::shell {
namespace {

/// Such as "View > Camera". The first menu that an action was put in is its own.
QString menuPathOf(const QAction& action) {
    for (const QObject* holder : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<const QMenu*>(holder)) {
            const QString outer = menuPathOf(*menu->menuAction());
            return (outer.isEmpty() ? outer : outer + QLatin1String(" > ")) + plainText(*menu->menuAction());
        }
    }
    return {};
}

/// Lower is better, and nothing is no match.
std::optional<int> rankOfMatch(const QString& wanted, const QString& name, const QString& location,
                               const QString& help) {
    const QStringList words = wanted.split(u' ', Qt::SkipEmptyParts);
    const auto allIn = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (name.startsWith(wanted, Qt::CaseInsensitive)) {
        return name.size() == wanted.size() ? 0 : 1;
    }
    if (allIn(name + u' ' + location)) {
        return allIn(name) ? 2 : 3;
    }
    return allIn(name + u' ' + location + u' ' + help) ? std::optional(4) : std::nullopt;
}

} // namespace

ActionSearch::ActionSearch(workspace::Editor& editor, const CommandSet& commands,
                           std::function<QString(workspace::WorkspaceId)> workspaceTitle)
    : QDialog(editor.window(), Qt::Popup), editor_(editor), commands_(commands),
      workspaceTitle_(std::move(workspaceTitle)), words_(new QLineEdit), list_(new QTreeWidget) {
    setObjectName(QStringLiteral("actionSearch"));
    setAttribute(Qt::WA_DeleteOnClose);
    words_->setPlaceholderText(tr("Type what you want to do"));
    words_->setAccessibleName(tr("Search the commands"));
    words_->installEventFilter(this);
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QLabel* help = new controls::ElidedLabel;
    controls::setWidgetStyle(help, controls::WidgetStyle::Muted);

    auto* column = new QVBoxLayout(this);
    column->addWidget(words_);
    column->addWidget(list_);
    column->addWidget(help);
    connect(words_, &QLineEdit::textChanged, this, &ActionSearch::search);
    connect(words_, &QLineEdit::returnPressed, this, &ActionSearch::runChosen);
    connect(list_, &QTreeWidget::itemClicked, this, &ActionSearch::runChosen);
    connect(list_, &QTreeWidget::currentItemChanged, help, [help](const QTreeWidgetItem* item) {
        help->setText(item != nullptr ? item->whatsThis(0) : tr("No command has those words."));
    });
    resize(640, 400);
    move(editor.window()->mapToGlobal(QPoint((editor.window()->width() - width()) / 2, 70)));
    words_->setFocus();
    search();
}

bool ActionSearch::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (moves) {
        QApplication::sendEvent(list_, event);
    }
    return moves;
}

void ActionSearch::search() {
    constexpr int unusable = 10;
    std::multimap<int, QTreeWidgetItem*> ranked;
    list_->clear();
    for (std::size_t index = 0; index < commands_.entries().size(); ++index) {
        const auto& [command, action] = commands_.entries()[index];
        if (!action->isVisible() && !command.workspace) {
            continue;
        }
        const QString menu = menuPathOf(*action);
        const QString location =
            action->isVisible() ? menu : tr("%1, in %2").arg(menu, workspaceTitle_(*command.workspace));
        const std::optional<int> rank =
            rankOfMatch(words_->text().remove(u'…').trimmed(), plainText(*action), location, command.help);
        if (!rank) {
            continue;
        }
        auto* item =
            new QTreeWidgetItem({plainText(*action), location, action->shortcut().toString(QKeySequence::NativeText)});
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        item->setIcon(0, action->icon().isNull() ? QIcon(blank) : action->icon());
        item->setWhatsThis(0, command.help);
        item->setData(0, Qt::UserRole, static_cast<uint>(index));
        item->setForeground(1, controls::theme().mutedText);
        item->setForeground(2, controls::theme().mutedText);
        item->setDisabled(action->isVisible() && !action->isEnabled());
        ranked.emplace(2 * *rank + (action->isVisible() ? 0 : 1) + (item->isDisabled() ? unusable : 0), item);
    }
    for (const auto& [rank, item] : ranked) {
        list_->addTopLevelItem(item);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void ActionSearch::runChosen() {
    const QTreeWidgetItem* item = list_->currentItem();
    if (item == nullptr || item->isDisabled()) {
        return;
    }
    const auto run = [&editor = editor_, &entry = commands_.entries()[item->data(0, Qt::UserRole).toUInt()]] {
        if (entry.command.workspace) {
            editor.showWorkspace(*entry.command.workspace);
        }
        if (entry.action->isEnabled()) {
            entry.action->trigger();
        } else {
            editor.showStatus(tr("\"%1\" cannot be used with the present selection.").arg(plainText(*entry.action)));
        }
    };
    QMetaObject::invokeMethod(&editor_, run, Qt::QueuedConnection);
    close();
}

} // namespace tiltyard::shell
