#include "widgets/inspector/Inspector.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/DockHost.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/PanelDock.h"
#include "widgets/shell/ViewGrid.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Outliner.h"

#include <QCoreApplication>
#include <QToolBar>

namespace tiltyard::shell {
namespace {

struct LayoutCommands {
    Q_DECLARE_TR_FUNCTIONS(LayoutCommands)

public:
    static void addWindow(EditorImpl& editor);
    static void addSharedPanels(EditorImpl& editor);
    static void addToggle(EditorImpl& editor, const QWidget& panel, workspace::Command command);
};

void LayoutCommands::addToggle(EditorImpl& editor, const QWidget& panel, workspace::Command command) {
    DockHost& docks = editor.layout().docks();
    const PanelDock& dock = docks.dockOf(panel);
    command.text = dock.windowTitle();
    command.menu = workspace::Menu::Panels;
    command.help = tr("Shows this panel, or closes it.");
    command.workspace = dock.workspace();
    command.run = [&docks, &panel] { docks.togglePanel(panel); };
    command.checked = [&dock] { return dock.inFront(); };
    editor.addCommand(std::move(command));
}

void LayoutCommands::addWindow(EditorImpl& editor) {
    DockHost& docks = editor.layout().docks();
    editor.layout().viewBar().addAction(
        editor.addCommand({.id = workspace::commands::viewMaximize,
                           .text = tr("Maximize Viewport"),
                           .menu = workspace::Menu::View,
                           .icon = "maximize",
                           .shortcut = Qt::CTRL | Qt::Key_Space,
                           .help = tr("Gives the viewport the whole window, or brings the panels back."),
                           .startsGroup = true,
                           .run = [&docks] { docks.setCentreMaximized(!docks.centreMaximized()); },
                           .checked = [&docks] { return docks.centreMaximized(); }}));
    editor.commands().addSubmenu(workspace::Menu::Panels, workspace::Menu::View);
    editor.addCommand({.id = "view.resetLayout",
                       .text = tr("Reset Layout"),
                       .menu = workspace::Menu::View,
                       .help = tr("Puts this workspace's panels and views back as they were at first."),
                       .run = [&docks, &views = editor.layout().views()] {
                           docks.resetArrangement();
                           views.reset();
                       }});
}

void LayoutCommands::addSharedPanels(EditorImpl& editor) {
    WindowLayout& layout = editor.layout();
    DockHost& docks = layout.docks();
    const auto add = [&editor](workspace::Command command) {
        command.menu = workspace::Menu::Panels;
        editor.addCommand(std::move(command));
    };
    add({.id = "view.problems",
         .text = tr("Show Problems"),
         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_M,
         .run = [&editor] { editor.showProblems(); }});
    add({.id = "view.events",
         .text = tr("Show Events"),
         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_L,
         .run = [&editor] { editor.showEvents(); }});
    addToggle(editor, layout.outliner(),
              {.id = "view.outliner", .shortcut = Qt::CTRL | Qt::Key_7, .startsGroup = true});
    add({.id = "view.panels",
         .text = tr("Bottom Panels"),
         .shortcut = Qt::CTRL | Qt::Key_8,
         .help = tr("Shows or hides all the panels under the viewport."),
         .run = [&docks] { docks.setBottomShown(!docks.showsBottom()); },
         .checked = [&docks] { return docks.showsBottom(); }});
    addToggle(editor, layout.inspector(), {.id = "view.inspector", .shortcut = Qt::CTRL | Qt::Key_9});
    add({.id = "view.nextArea",
         .text = tr("Go to the Next Area"),
         .shortcut = Qt::CTRL | Qt::Key_F6,
         .startsGroup = true,
         .run = [&layout] { layout.focusNextArea(1); }});
    add({.id = "view.previousArea",
         .text = tr("Go to the Previous Area"),
         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_F6,
         .run = [&layout] { layout.focusNextArea(-1); }});
}

} // namespace

void addLayoutCommands(EditorImpl& editor) {
    LayoutCommands::addWindow(editor);
}

void addPanelCommands(EditorImpl& editor) {
    for (const PanelDock* dock : editor.layout().docks().allDocks()) {
        if (dock->workspace()) {
            LayoutCommands::addToggle(editor, dock->content(), {.id = QLatin1String("panel.") + dock->name()});
        }
    }
    LayoutCommands::addSharedPanels(editor);
}

} // namespace tiltyard::shell
