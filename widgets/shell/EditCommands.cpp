#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/Clipboard.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/Desk.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/transfer/Transfer.h"
#include "widgets/workspace/Outliner.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QUndoStack>

#include <algorithm>
#include <set>

namespace tiltyard {
namespace {

struct EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    static void addHistory(Desk& desk);
    static void addClipboard(Desk& desk);
    static void addSelecting(Desk& desk);
    static void addArranging(Desk& desk);
    static void paste(Desk& desk);
    static void remove(Desk& desk, const QString& name);
};

/// In mid-drag Undo and Delete only end the drag, so that a slip of the hand loses nothing. Returns whether there was
/// one.
bool endDrag(Desk& desk) {
    const bool dragging = desk.tool()->busy() || desk.document().inTransaction();
    if (dragging) {
        desk.driver().backOut();
    }
    return dragging;
}

std::function<bool()> whileElementsAreSelected(const Document& document) {
    return [&document] { return std::ranges::any_of(document.selection(), isElement); };
}

std::function<bool()> whileSelectionHas(const Document& document, std::string_view key) {
    return [&document, key] {
        return std::ranges::any_of(document.selection(), [&](const Path& item) {
            return memberOf(document.project(), item, key).has_value();
        });
    };
}

/// Everything in the level and the present scenario that can be hidden, locked and grouped.
std::vector<Path> placedItems(const Document& document) {
    std::vector<Path> items;
    for (const Path& list :
         {Path("movers"), Path("solids"), Path("volumes"), Path("fluidSurfaces"), document.scenarioPath() / "actors"}) {
        const std::optional<View> elements = View(document.project()).find(list);
        for (std::size_t i = 0; elements && i < elements->count(); ++i) {
            items.push_back(list / i);
        }
    }
    return items;
}

std::set<std::string> groupsOf(const Project& project, const std::vector<Path>& items) {
    std::set<std::string> groups;
    for (const Path& item : items) {
        if (const std::optional<View> group = memberOf(project, item, "group"); group && !group->string().empty()) {
            groups.insert(group->string());
        }
    }
    return groups;
}

/// Sets the flag on all that is selected, or clears it if all have it already.
void toggleFlag(Document& document, std::string_view key, const QString& setting, const QString& clearing) {
    const bool set = std::ranges::any_of(document.selection(), [&](const Path& item) {
        const std::optional<View> flag = memberOf(document.project(), item, key);
        return flag && !flag->flag();
    });
    document.edit(set ? setting : clearing,
                  [&](Project& project) { setFlags(project, document.selection(), key, set); });
}

void EditCommands::addHistory(Desk& desk) {
    Document& document = desk.document();
    const QUndoStack& history = document.history();
    QAction* undo = desk.addCommand({.id = "edit.undo",
                                     .text = tr("Undo"),
                                     .menu = Menu::Edit,
                                     .icon = "undo",
                                     .shortcut = QKeySequence::Undo,
                                     .run =
                                         [&] {
                                             if (!endDrag(desk)) {
                                                 desk.announce(tr("Undone: %1").arg(history.undoText()));
                                                 document.undo();
                                             }
                                         },
                                     .enabled = [&] { return history.canUndo() || document.inTransaction(); }});
    QAction* redo = desk.addCommand({.id = "edit.redo",
                                     .text = tr("Redo"),
                                     .menu = Menu::Edit,
                                     .icon = "redo",
                                     .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                     .run =
                                         [&] {
                                             desk.announce(tr("Redone: %1").arg(history.redoText()));
                                             document.redo();
                                         },
                                     .enabled = [&] { return history.canRedo(); }});
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    QObject::connect(&document, &Document::changed, undo, [&document, undo] {
        if (document.inTransaction()) {
            undo->setEnabled(true);
        }
    });
    QObject::connect(&document, &Document::committed, undo, [&history, undo, redo] {
        const auto escaped = [](QString text) { return text.replace(u'&', QLatin1String("&&")); };
        undo->setText(history.canUndo() ? tr("Undo: %1").arg(escaped(history.undoText())) : tr("Undo"));
        redo->setText(history.canRedo() ? tr("Redo: %1").arg(escaped(history.redoText())) : tr("Redo"));
    });
}

void EditCommands::remove(Desk& desk, const QString& name) {
    Document& document = desk.document();
    if (endDrag(desk)) {
        return;
    }
    document.editAndSelect(name, [&](Project& project) {
        removeElements(project, document.selection());
        return Selection();
    });
}

void EditCommands::paste(Desk& desk) {
    Document& document = desk.document();
    const QString text = QGuiApplication::clipboard()->text();
    if (!looksLikeItems(text)) {
        if (!desk.workspace()->takeText(text) && !takeTransferText(desk, text)) {
            desk.announce(tr("The clipboard holds nothing that can be pasted here."));
        }
        return;
    }
    document.cancelTransaction();
    Selection targets = document.selection();
    Project pasted = document.project();
    if (pasted.scenarios.empty() && text.contains(u"\"scenarios[0].")) {
        addElement(pasted, Path("scenarios"));
    }
    targets.insert(targets.begin(), document.scenarioPath());
    const Result<std::vector<Path>> added = pasteText(pasted, document.folder(), text, targets);
    if (!added) {
        desk.showError(added.error());
        return;
    }
    document.editAndSelect(tr("Paste"), [&](Project& project) {
        project = pasted;
        return *added;
    });
}

void EditCommands::addClipboard(Desk& desk) {
    Document& document = desk.document();
    const auto copy = [&document] {
        QGuiApplication::clipboard()->setText(copiedText(document.project(), document.folder(), document.selection()));
    };
    const std::function<bool()> some = whileElementsAreSelected(document);
    desk.addCommand({.id = "edit.cut",
                     .text = tr("Cut"),
                     .menu = Menu::Edit,
                     .icon = "cut",
                     .shortcut = QKeySequence::Cut,
                     .startsGroup = true,
                     .run =
                         [&desk, copy] {
                             copy();
                             remove(desk, tr("Cut"));
                         },
                     .enabled = some});
    desk.addCommand({.id = "edit.copy",
                     .text = tr("Copy"),
                     .menu = Menu::Edit,
                     .icon = "copy",
                     .shortcut = QKeySequence::Copy,
                     .help = tr("Copies the selection and all that it refers to, for this project or another."),
                     .run = copy,
                     .enabled = some});
    desk.addCommand({.id = "edit.paste",
                     .text = tr("Paste"),
                     .menu = Menu::Edit,
                     .icon = "paste",
                     .shortcut = QKeySequence::Paste,
                     .help = tr("Pastes copied items, cells from a spreadsheet, or volumes from UnrealEd."),
                     .run = [&desk] { paste(desk); }});
    desk.addCommand({.id = "edit.duplicate",
                     .text = tr("Duplicate"),
                     .menu = Menu::Edit,
                     .icon = "duplicate",
                     .shortcut = Qt::CTRL | Qt::Key_D,
                     .run =
                         [&document] {
                             document.editAndSelect(tr("Duplicate"), [&](Project& project) {
                                 return duplicateElements(project, document.selection());
                             });
                         },
                     .enabled = some});
    desk.addCommand({.id = "edit.delete",
                     .text = tr("Delete"),
                     .menu = Menu::Edit,
                     .icon = "delete",
                     .shortcut = Qt::Key_Delete,
                     .run = [&desk] { remove(desk, tr("Delete")); },
                     .enabled = some});
    desk.addCommand({.id = "edit.rename",
                     .text = tr("Rename"),
                     .menu = Menu::Edit,
                     .icon = "rename",
                     .shortcut = Qt::Key_F2,
                     .help = tr("Everything that refers to the item follows."),
                     .run =
                         [&desk] {
                             if (!desk.layout().shows(WindowLayout::Side::Left) ||
                                 !desk.layout().outliner().renameSelected()) {
                                 desk.layout().inspector().pointAt(desk.document().selection().front() / "name");
                             }
                         },
                     .enabled = whileSelectionHas(document, "name")});
}

void EditCommands::addSelecting(Desk& desk) {
    Document& document = desk.document();
    desk.addCommand({.id = "edit.selectAll",
                     .text = tr("Select All"),
                     .menu = Menu::Edit,
                     .shortcut = QKeySequence::SelectAll,
                     .startsGroup = true,
                     .run = [&desk] { desk.selectTool().selectAll(); }});
    desk.addCommand({.id = "edit.selectNone",
                     .text = tr("Select None"),
                     .menu = Menu::Edit,
                     .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                     .run = [&document] { document.clearSelection(); },
                     .enabled = [&document] { return !document.selection().empty(); }});
    desk.addCommand({.id = "edit.selectGroup",
                     .text = tr("Select Whole Group"),
                     .menu = Menu::Edit,
                     .shortcut = Qt::Key_G,
                     .run =
                         [&document] {
                             const std::set<std::string> groups = groupsOf(document.project(), document.selection());
                             Selection selection = document.selection();
                             std::ranges::copy_if(
                                 placedItems(document), std::back_inserter(selection), [&](const Path& item) {
                                     return groups.contains(memberOf(document.project(), item, "group")->string());
                                 });
                             document.select(std::move(selection));
                         },
                     .enabled = whileSelectionHas(document, "group")});
    desk.addCommand({.id = "edit.find",
                     .text = tr("Find by Name"),
                     .menu = Menu::Edit,
                     .icon = "search",
                     .shortcut = QKeySequence::Find,
                     .run = [&desk] {
                         desk.layout().setShown(WindowLayout::Side::Left, true);
                         desk.layout().outliner().startSearch();
                     }});
}

void EditCommands::addArranging(Desk& desk) {
    Document& document = desk.document();
    const std::function<bool()> placed = whileSelectionHas(document, "group");
    desk.addCommand({.id = "edit.group",
                     .text = tr("Group"),
                     .menu = Menu::Edit,
                     .icon = "folder",
                     .shortcut = Qt::CTRL | Qt::Key_G,
                     .startsGroup = true,
                     .run =
                         [&document] {
                             const std::set<std::string> taken = groupsOf(document.project(), placedItems(document));
                             std::string name;
                             for (int number = 1; name.empty() || taken.contains(name); ++number) {
                                 name = toStd(tr("group %1").arg(number));
                             }
                             document.edit(tr("Group"),
                                           [&](Project& project) { setGroup(project, document.selection(), name); });
                         },
                     .enabled = placed});
    desk.addCommand({.id = "edit.ungroup",
                     .text = tr("Ungroup"),
                     .menu = Menu::Edit,
                     .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                     .run =
                         [&document] {
                             document.edit(tr("Ungroup"),
                                           [&](Project& project) { setGroup(project, document.selection(), {}); });
                         },
                     .enabled = placed});
    desk.addCommand({.id = "edit.hide",
                     .text = tr("Hide or Show"),
                     .menu = Menu::Edit,
                     .icon = "eye-off",
                     .shortcut = Qt::Key_H,
                     .help = tr("What is hidden still takes part in the simulation."),
                     .run = [&document] { toggleFlag(document, "hidden", tr("Hide"), tr("Show")); },
                     .enabled = placed});
    desk.addCommand({.id = "edit.showAll",
                     .text = tr("Show All"),
                     .menu = Menu::Edit,
                     .icon = "eye",
                     .shortcut = Qt::SHIFT | Qt::Key_H,
                     .run = [&document] {
                         document.edit(tr("Show All"), [&](Project& project) {
                             setFlags(project, placedItems(document), "hidden", false);
                         });
                     }});
    desk.addCommand({.id = "edit.lock",
                     .text = tr("Lock or Unlock"),
                     .menu = Menu::Edit,
                     .icon = "lock",
                     .shortcut = Qt::CTRL | Qt::Key_L,
                     .help = tr("What is locked cannot be picked or moved in the viewport."),
                     .run = [&document] { toggleFlag(document, "locked", tr("Lock"), tr("Unlock")); },
                     .enabled = placed});
}

} // namespace

void addEditCommands(Desk& desk) {
    EditCommands::addHistory(desk);
    EditCommands::addClipboard(desk);
    EditCommands::addSelecting(desk);
    EditCommands::addArranging(desk);
    QList<QAction*> onItems;
    for (const char* id :
         {"rename", "duplicate", "delete", "", "cut", "copy", "paste", "", "group", "ungroup", "hide", "lock"}) {
        onItems.append(desk.action(QLatin1String("edit.") + QLatin1String(id)));
    }
    desk.layout().outliner().setItemActions(onItems);
}

} // namespace tiltyard
