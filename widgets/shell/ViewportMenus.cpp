#include "widgets/shell/Commands.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Outliner.h"
#include "widgets/workspace/Workspace.h"

#include <QMenu>

namespace tiltyard::shell {
namespace {

/// What can be done now, and nothing greyed out.
void showViewportMenu(EditorImpl& editor, const QPoint& position) {
    editor.refreshCommands();
    auto* menu = new QMenu(editor.window());
    menu->setObjectName(QStringLiteral("viewportMenu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (editor.workspace()->editsInViewport()) {
        menu->addMenu(editor.commands().menu(workspace::Menu::Add));
        menu->addSeparator();
        for (QAction* action : editor.layout().outliner().itemActions()) {
            if (action == nullptr) {
                menu->addSeparator();
            } else if (action->isEnabled()) {
                menu->addAction(action);
            }
        }
        if (const QAction* drop = editor.action(workspace::commands::levelDropToFloor); drop->isEnabled()) {
            menu->addMenu(editor.commands().menu(workspace::Menu::Arrange));
        }
        menu->addSeparator();
    }
    menu->addAction(editor.action(workspace::commands::viewFrame));
    if (QAction* cutaway = editor.action(workspace::commands::viewCutaway); cutaway->isEnabled()) {
        menu->addAction(cutaway);
    }
    for (const workspace::Menu inner : {workspace::Menu::Camera, workspace::Menu::Split, workspace::Menu::Overlays}) {
        menu->addMenu(editor.commands().menu(inner));
    }
    menu->addAction(editor.action(workspace::commands::viewMaximize));
    // A menu hides before its action runs, and is deleted after.
    QObject::connect(menu, &QObject::destroyed, &editor.driver(), &ViewportDriver::contextMenuClosed);
    menu->popup(position);
}

} // namespace

void addViewportMenus(EditorImpl& editor) {
    const ViewportDriver* driver = &editor.driver();
    QObject::connect(driver, &ViewportDriver::contextMenuRequested, &editor,
                     [&editor](const QPoint& position) { showViewportMenu(editor, position); });
    QObject::connect(driver, &ViewportDriver::cameraMenuRequested, &editor, [&editor](const QPoint& position) {
        editor.commands().menu(workspace::Menu::Camera)->popup(position);
    });
    QObject::connect(driver, &ViewportDriver::commandClicked, &editor,
                     [&editor](const QString& id) { editor.commands().find(id)->trigger(); });
}

} // namespace tiltyard::shell
