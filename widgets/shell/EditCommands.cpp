#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/document/Clipboard.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/transfer/TransferCommands.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Outliner.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QUndoStack>

#include <algorithm>
#include <set>

namespace tiltyard::shell {
namespace {

struct EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    static void addHistory(EditorImpl& editor);
    static void addClipboard(EditorImpl& editor);
    static void addSelectionCommands(EditorImpl& editor);
    static void addGroupingCommands(EditorImpl& editor);
    static void paste(EditorImpl& editor);
    static void remove(EditorImpl& editor, const QString& name);
};

/// In mid-drag Undo and Delete only end the drag, so that a slip of the hand loses nothing. Returns whether there was
/// one.
bool endDrag(EditorImpl& editor) {
    const bool dragging = editor.tool()->busy() || editor.document().inTransaction();
    if (dragging) {
        editor.driver().escape();
    }
    return dragging;
}

std::function<bool()> whileElementsAreSelected(const document::Document& document) {
    return [&document] { return std::ranges::any_of(document.selection(), document::isElement); };
}

std::function<bool()> whileSelectionHas(const document::Document& document, std::string_view key) {
    return [&document, key] {
        return std::ranges::any_of(document.selection(), [&](const Path& item) {
            return document::memberOf(document.project(), item, key).has_value();
        });
    };
}

/// Everything in the level and the current scenario that can be hidden, locked and grouped.
std::vector<Path> groupableItems(const document::Document& document) {
    std::vector<Path> items;
    for (const Path& list : {Path("movers"), Path("solids"), Path("volumes"), Path("fluidSurfaces"), Path("weapons"),
                             Path("attacks"), Path("guards"), document.scenarioPath() / "actors"}) {
        const std::optional<ConstValueRef> elements = ConstValueRef(document.project()).find(list);
        for (std::size_t i = 0; elements && i < elements->count(); ++i) {
            items.push_back(list / i);
        }
    }
    return items;
}

std::set<std::string> groupsOf(const Project& project, const std::vector<Path>& items) {
    std::set<std::string> groups;
    for (const Path& item : items) {
        if (const std::optional<ConstValueRef> group = document::memberOf(project, item, "group");
            group && !group->string().empty()) {
            groups.insert(group->string());
        }
    }
    return groups;
}

/// Sets the flag on all that is selected, or clears it if all have it already.
void toggleFlag(document::Document& document, std::string_view key, const QString& setting, const QString& clearing) {
    const bool set = std::ranges::any_of(document.selection(), [&](const Path& item) {
        const std::optional<ConstValueRef> flag = document::memberOf(document.project(), item, key);
        return flag && !flag->flag();
    });
    document.edit(set ? setting : clearing,
                  [&](Project& project) { document::setFlags(project, document.selection(), key, set); });
}

void EditCommands::addHistory(EditorImpl& editor) {
    document::Document& document = editor.document();
    const QUndoStack& history = document.history();
    QAction* undo = editor.addCommand({.id = "edit.undo",
                                       .text = tr("Undo"),
                                       .menu = workspace::Menu::Edit,
                                       .icon = "undo",
                                       .shortcut = QKeySequence::Undo,
                                       .run =
                                           [&] {
                                               if (!endDrag(editor)) {
                                                   editor.showStatus(tr("Undone: %1").arg(history.undoText()));
                                                   document.undo();
                                               }
                                           },
                                       .enabled = [&] { return history.canUndo() || document.inTransaction(); }});
    QAction* redo = editor.addCommand({.id = "edit.redo",
                                       .text = tr("Redo"),
                                       .menu = workspace::Menu::Edit,
                                       .icon = "redo",
                                       .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                       .run =
                                           [&] {
                                               editor.showStatus(tr("Redone: %1").arg(history.redoText()));
                                               document.redo();
                                           },
                                       .enabled = [&] { return history.canRedo(); }});
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    QObject::connect(&document, &document::Document::changed, undo, [&document, undo] {
        if (document.inTransaction()) {
            undo->setEnabled(true);
        }
    });
    QObject::connect(&document, &document::Document::committed, undo, [&history, undo, redo] {
        const auto escaped = [](QString text) { return text.replace(u'&', QLatin1String("&&")); };
        undo->setText(history.canUndo() ? tr("Undo: %1").arg(escaped(history.undoText())) : tr("Undo"));
        redo->setText(history.canRedo() ? tr("Redo: %1").arg(escaped(history.redoText())) : tr("Redo"));
    });
}

void EditCommands::remove(EditorImpl& editor, const QString& name) {
    document::Document& document = editor.document();
    if (endDrag(editor)) {
        return;
    }
    document.editAndSelect(name, [&](Project& project) {
        document::removeElements(project, document.selection());
        return document::Selection();
    });
}

void EditCommands::paste(EditorImpl& editor) {
    document::Document& document = editor.document();
    const QString text = QGuiApplication::clipboard()->text();
    if (!document::looksLikeItems(text)) {
        if (!editor.workspace()->tryPasteText(text) && !transfer::tryImportText(editor, text)) {
            editor.showStatus(tr("The clipboard holds nothing that can be pasted here."));
        }
        return;
    }
    document.cancelTransaction();
    document::Selection targets = document.selection();
    Project pasted = document.project();
    if (pasted.scenarios.empty() && text.contains(u"\"scenarios[0].")) {
        document::addElement(pasted, Path("scenarios"));
    }
    targets.insert(targets.begin(), document.scenarioPath());
    const Result<std::vector<Path>> added = document::pasteText(pasted, document.folder(), text, targets);
    if (!added) {
        editor.showError(added.error());
        return;
    }
    document.editAndSelect(tr("Paste"), [&](Project& project) {
        project = pasted;
        return *added;
    });
}

void EditCommands::addClipboard(EditorImpl& editor) {
    document::Document& document = editor.document();
    const auto copy = [&document] {
        QGuiApplication::clipboard()->setText(
            document::clipboardTextFor(document.project(), document.folder(), document.selection()));
    };
    const std::function<bool()> some = whileElementsAreSelected(document);
    editor.addCommand({.id = workspace::commands::editCut,
                       .text = tr("Cut"),
                       .menu = workspace::Menu::Edit,
                       .icon = "cut",
                       .shortcut = QKeySequence::Cut,
                       .startsGroup = true,
                       .run =
                           [&editor, copy] {
                               copy();
                               remove(editor, tr("Cut"));
                           },
                       .enabled = some});
    editor.addCommand({.id = workspace::commands::editCopy,
                       .text = tr("Copy"),
                       .menu = workspace::Menu::Edit,
                       .icon = "copy",
                       .shortcut = QKeySequence::Copy,
                       .help = tr("Copies the selection and all that it refers to, for this project or another."),
                       .run = copy,
                       .enabled = some});
    editor.addCommand({.id = workspace::commands::editPaste,
                       .text = tr("Paste"),
                       .menu = workspace::Menu::Edit,
                       .icon = "paste",
                       .shortcut = QKeySequence::Paste,
                       .help = tr("Pastes copied items, cells from a spreadsheet, or volumes from UnrealEd."),
                       .run = [&editor] { paste(editor); }});
    editor.addCommand({.id = workspace::commands::editDuplicate,
                       .text = tr("Duplicate"),
                       .menu = workspace::Menu::Edit,
                       .icon = "duplicate",
                       .shortcut = Qt::CTRL | Qt::Key_D,
                       .run =
                           [&document] {
                               document.editAndSelect(tr("Duplicate"), [&](Project& project) {
                                   return document::duplicateElements(project, document.selection());
                               });
                           },
                       .enabled = some});
    editor.addCommand({.id = workspace::commands::editDelete,
                       .text = tr("Delete"),
                       .menu = workspace::Menu::Edit,
                       .icon = "delete",
                       .shortcut = Qt::Key_Delete,
                       .run = [&editor] { remove(editor, tr("Delete")); },
                       .enabled = some});
    editor.addCommand(
        {.id = workspace::commands::editRename,
         .text = tr("Rename"),
         .menu = workspace::Menu::Edit,
         .icon = "rename",
         .shortcut = Qt::Key_F2,
         .help = tr("Everything that refers to the item follows."),
         .run =
             [&editor] {
                 if (!editor.layout().outliner().isVisible() || !editor.layout().outliner().renameSelected()) {
                     editor.showPanel(&editor.layout().inspector());
                     editor.layout().inspector().focusField(editor.document().selection().front() / "name");
                 }
             },
         .enabled = whileSelectionHas(document, "name")});
}

void EditCommands::addSelectionCommands(EditorImpl& editor) {
    document::Document& document = editor.document();
    editor.addCommand({.id = "edit.selectAll",
                       .text = tr("Select All"),
                       .menu = workspace::Menu::Edit,
                       .shortcut = QKeySequence::SelectAll,
                       .startsGroup = true,
                       .run = [&editor] { editor.selectTool().selectAll(); }});
    editor.addCommand({.id = "edit.selectNone",
                       .text = tr("Select None"),
                       .menu = workspace::Menu::Edit,
                       .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                       .run = [&document] { document.clearSelection(); },
                       .enabled = [&document] { return !document.selection().empty(); }});
    editor.addCommand(
        {.id = "edit.selectGroup",
         .text = tr("Select Whole Group"),
         .menu = workspace::Menu::Edit,
         .shortcut = Qt::Key_G,
         .run =
             [&document] {
                 const std::set<std::string> groups = groupsOf(document.project(), document.selection());
                 document::Selection selection = document.selection();
                 std::ranges::copy_if(groupableItems(document), std::back_inserter(selection), [&](const Path& item) {
                     return groups.contains(document::memberOf(document.project(), item, "group")->string());
                 });
                 document.select(std::move(selection));
             },
         .enabled = whileSelectionHas(document, "group")});
    editor.addCommand({.id = "edit.find",
                       .text = tr("Find by Name"),
                       .menu = workspace::Menu::Edit,
                       .icon = "search",
                       .shortcut = QKeySequence::Find,
                       .run = [&editor] {
                           editor.showPanel(&editor.layout().outliner());
                           editor.layout().outliner().startSearch();
                       }});
}

void EditCommands::addGroupingCommands(EditorImpl& editor) {
    document::Document& document = editor.document();
    const std::function<bool()> groupable = whileSelectionHas(document, "group");
    editor.addCommand({.id = workspace::commands::editGroup,
                       .text = tr("Group"),
                       .menu = workspace::Menu::Edit,
                       .icon = "folder",
                       .shortcut = Qt::CTRL | Qt::Key_G,
                       .help = tr("Puts the selected items in a new folder of the outliner."),
                       .startsGroup = true,
                       .run =
                           [&document] {
                               const std::set<std::string> taken =
                                   groupsOf(document.project(), groupableItems(document));
                               std::string name;
                               for (int number = 1; name.empty() || taken.contains(name); ++number) {
                                   name = io::toStd(tr("group %1").arg(number));
                               }
                               document.edit(tr("Group"), [&](Project& project) {
                                   document::setGroup(project, document.selection(), name);
                               });
                           },
                       .enabled = groupable});
    editor.addCommand({.id = workspace::commands::editUngroup,
                       .text = tr("Ungroup"),
                       .menu = workspace::Menu::Edit,
                       .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                       .run =
                           [&document] {
                               document.edit(tr("Ungroup"), [&](Project& project) {
                                   document::setGroup(project, document.selection(), {});
                               });
                           },
                       .enabled = groupable});
    editor.addCommand({.id = workspace::commands::editHide,
                       .text = tr("Hide or Show"),
                       .menu = workspace::Menu::Edit,
                       .icon = "eye-off",
                       .shortcut = Qt::Key_H,
                       .help = tr("What is hidden still takes part in the simulation."),
                       .run = [&document] { toggleFlag(document, "hidden", tr("Hide"), tr("Show")); },
                       .enabled = whileSelectionHas(document, "hidden")});
    editor.addCommand({.id = "edit.showAll",
                       .text = tr("Show All"),
                       .menu = workspace::Menu::Edit,
                       .icon = "eye",
                       .shortcut = Qt::SHIFT | Qt::Key_H,
                       .run = [&document] {
                           document.edit(tr("Show All"), [&](Project& project) {
                               document::setFlags(project, groupableItems(document), "hidden", false);
                           });
                       }});
    editor.addCommand({.id = workspace::commands::editLock,
                       .text = tr("Lock or Unlock"),
                       .menu = workspace::Menu::Edit,
                       .icon = "lock",
                       .shortcut = Qt::CTRL | Qt::Key_L,
                       .help = tr("What is locked cannot be picked or moved in the viewport."),
                       .run = [&document] { toggleFlag(document, "locked", tr("Lock"), tr("Unlock")); },
                       .enabled = whileSelectionHas(document, "hidden")});
}

} // namespace

void addEditCommands(EditorImpl& editor) {
    EditCommands::addHistory(editor);
    EditCommands::addClipboard(editor);
    EditCommands::addSelectionCommands(editor);
    EditCommands::addGroupingCommands(editor);
    editor.commands().addSubmenu(workspace::Menu::Arrange, workspace::Menu::Edit);
    const QList<QAction*> onItems{
        editor.action(workspace::commands::editRename), editor.action(workspace::commands::editDuplicate),
        editor.action(workspace::commands::editDelete), nullptr,
        editor.action(workspace::commands::editCut),    editor.action(workspace::commands::editCopy),
        editor.action(workspace::commands::editPaste),  nullptr,
        editor.action(workspace::commands::editGroup),  editor.action(workspace::commands::editUngroup),
        editor.action(workspace::commands::editHide),   editor.action(workspace::commands::editLock)};
    editor.layout().outliner().setItemActions(onItems);
}

} // namespace tiltyard::shell
