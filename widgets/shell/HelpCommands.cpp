#include "widgets/shell/ActionSearch.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/Desk.h"
#include "widgets/shell/Manual.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QCoreApplication>
#include <QMessageBox>
#include <QToolBar>

#include <algorithm>

namespace tiltyard {
namespace {

struct HelpCommands {
    Q_DECLARE_TR_FUNCTIONS(HelpCommands)
};

void openManual(Desk& desk, const QString& page) {
    auto* manual = desk.window()->findChild<Manual*>();
    (manual != nullptr ? manual : new Manual(desk.window()))->showPage(page);
}

void openActionSearch(Desk& desk) {
    const auto titleOfWorkspace = [&desk](const QString& id) {
        const auto found = std::ranges::find(desk.workspaces(), id, &Workspace::id);
        return found == desk.workspaces().end() ? id : (*found)->title();
    };
    (new ActionSearch(desk, desk.commands(), titleOfWorkspace))->show();
}

} // namespace

void addHelpCommands(Desk& desk) {
    QAction* search = desk.addCommand({.id = "help.search",
                                       .text = HelpCommands::tr("Search Commands…"),
                                       .menu = Menu::Help,
                                       .icon = "search",
                                       .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                                       .help = HelpCommands::tr("Finds any command by its name."),
                                       .run = [&desk] { openActionSearch(desk); }});
    desk.layout().playBar().addSeparator();
    desk.layout().playBar().addAction(search);
    desk.addCommand({.id = "help.manual",
                     .text = HelpCommands::tr("Manual"),
                     .menu = Menu::Help,
                     .icon = "help",
                     .shortcut = Qt::Key_F1,
                     .help = HelpCommands::tr("Opens the manual at this workspace's page."),
                     .startsGroup = true,
                     .run = [&desk] { openManual(desk, desk.workspace()->id()); }});
    desk.addCommand(
        {.id = "help.tutorial", .text = HelpCommands::tr("Ten-Minute Tutorial"), .menu = Menu::Help, .run = [&desk] {
             openManual(desk, QStringLiteral("tutorial"));
         }});
    desk.addCommand({.id = "help.keys",
                     .text = HelpCommands::tr("Mouse and Keys"),
                     .menu = Menu::Help,
                     .help = HelpCommands::tr("The camera's controls and the keyboard shortcuts."),
                     .run = [&desk] { openManual(desk, QStringLiteral("editor")); }});
    desk.addCommand(
        {.id = "help.about",
         .text = HelpCommands::tr("About Tiltyard"),
         .menu = Menu::Help,
         .startsGroup = true,
         .run = [&desk] {
             QMessageBox::about(
                 desk.window(), HelpCommands::tr("About Tiltyard"),
                 HelpCommands::tr(
                     "Tiltyard %1\n\nAn editor for volumes, weapons, attack tables and flyers.\nIt runs on Qt %2.")
                     .arg(QLatin1String(TILTYARD_VERSION), QLatin1String(qVersion())));
         }});
}

} // namespace tiltyard
