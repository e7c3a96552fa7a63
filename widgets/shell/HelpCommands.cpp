#include "widgets/shell/ActionSearch.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/Manual.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QCoreApplication>
#include <QMessageBox>
#include <QToolBar>

#include <algorithm>

namespace tiltyard::shell {
namespace {

struct HelpCommands {
    Q_DECLARE_TR_FUNCTIONS(HelpCommands)
};

void openManual(EditorImpl& editor, const QString& page) {
    auto* manual = editor.window()->findChild<Manual*>();
    (manual != nullptr ? manual : new Manual(editor.window()))->showPage(page);
}

void openActionSearch(EditorImpl& editor) {
    const auto titleOfWorkspace = [&editor](workspace::WorkspaceId id) {
        const auto found = std::ranges::find(editor.workspaces(), id, &workspace::Workspace::id);
        return found == editor.workspaces().end() ? keyOf(id) : (*found)->title();
    };
    (new ActionSearch(editor, editor.commands(), titleOfWorkspace))->show();
}

} // namespace

void addHelpCommands(EditorImpl& editor) {
    QAction* search = editor.addCommand({.id = "help.search",
                                         .text = HelpCommands::tr("Search Commands…"),
                                         .menu = workspace::Menu::Help,
                                         .icon = "search",
                                         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                                         .help = HelpCommands::tr("Finds any command by its name."),
                                         .run = [&editor] { openActionSearch(editor); }});
    editor.layout().playBar().addSeparator();
    editor.layout().playBar().addAction(search);
    editor.addCommand({.id = "help.manual",
                       .text = HelpCommands::tr("Manual"),
                       .menu = workspace::Menu::Help,
                       .icon = "help",
                       .shortcut = Qt::Key_F1,
                       .help = HelpCommands::tr("Opens the manual at this workspace's page."),
                       .startsGroup = true,
                       .run = [&editor] { openManual(editor, keyOf(editor.workspace()->id())); }});
    editor.addCommand({.id = workspace::commands::helpTutorial,
                       .text = HelpCommands::tr("Ten-Minute Tutorial"),
                       .menu = workspace::Menu::Help,
                       .run = [&editor] { openManual(editor, QStringLiteral("tutorial")); }});
    editor.addCommand({.id = "help.keys",
                       .text = HelpCommands::tr("Mouse and Keys"),
                       .menu = workspace::Menu::Help,
                       .help = HelpCommands::tr("The camera's controls and the keyboard shortcuts."),
                       .run = [&editor] { openManual(editor, QStringLiteral("editor")); }});
    editor.addCommand(
        {.id = "help.about",
         .text = HelpCommands::tr("About Tiltyard"),
         .menu = workspace::Menu::Help,
         .startsGroup = true,
         .run = [&editor] {
             QMessageBox::about(
                 editor.window(), HelpCommands::tr("About Tiltyard"),
                 HelpCommands::tr(
                     "Tiltyard %1\n\nAn editor for volumes, weapons, attack tables and flyers.\nIt runs on Qt %2.")
                     .arg(QLatin1String(TILTYARD_VERSION), QLatin1String(qVersion())));
         }});
}

} // namespace tiltyard::shell
