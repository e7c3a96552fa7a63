#include "widgets/shell/Commands.h"
#include "widgets/shell/Cutaway.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/ViewGrid.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Workspace.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace tiltyard::shell {
namespace {

struct ViewCommands {
    Q_DECLARE_TR_FUNCTIONS(ViewCommands)

public:
    static void addCamera(EditorImpl& editor);
    static void addCameraSteps(EditorImpl& editor);
    static void addSplits(EditorImpl& editor);
    static void addOverlays(EditorImpl& editor);

    static void addAppearance(EditorImpl& editor);
};

void addMenuButton(QToolBar& bar, QMenu* menu) {
    bar.addAction(menu->menuAction());
    static_cast<QToolButton*>(bar.widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

void ViewCommands::addCamera(EditorImpl& editor) {
    ViewportDriver& driver = editor.driver();
    QAction* frame = editor.addCommand({.id = workspace::commands::viewFrame,
                                        .text = tr("Frame Selection"),
                                        .menu = workspace::Menu::View,
                                        .icon = "frame",
                                        .shortcut = Qt::Key_F,
                                        .help = tr("Fills the view with what is selected, or with everything."),
                                        .run = [&editor] { editor.frameSelection(); }});
    editor.commands().addSubmenu(workspace::Menu::Camera, workspace::Menu::View);
    const auto addSide = [&](tools::AxisView side, const char* id, const QString& text, const QKeySequence& keys) {
        editor.addCommand(
            {.id = id, .text = text, .menu = workspace::Menu::Camera, .shortcut = keys, .run = [&driver, side] {
                 driver.activeCamera().lookAlongAxis(side);
             }});
    };
    addSide(tools::AxisView::Front, "view.front", tr("Front View"), Qt::Key_1);
    addSide(tools::AxisView::Back, "view.back", tr("Back View"), Qt::Key_2);
    addSide(tools::AxisView::Right, "view.right", tr("Right View"), Qt::Key_3);
    addSide(tools::AxisView::Left, "view.left", tr("Left View"), Qt::Key_4);
    addSide(tools::AxisView::Top, "view.top", tr("Top View"), Qt::Key_7);
    addSide(tools::AxisView::Bottom, "view.bottom", tr("Bottom View"), Qt::Key_8);
    const auto isOrthographic = [&driver] { return driver.activeCamera().viewpoint().orthographic; };
    editor.addCommand({.id = "view.orthographic",
                       .text = tr("Orthographic"),
                       .menu = workspace::Menu::Camera,
                       .shortcut = Qt::Key_5,
                       .help = tr("Draws without perspective."),
                       .startsGroup = true,
                       .run = [&driver, isOrthographic] { driver.activeCamera().setOrthographic(!isOrthographic()); },
                       .checked = isOrthographic});
    addCameraSteps(editor);
    editor.layout().viewBar().addAction(frame);
    addMenuButton(editor.layout().viewBar(), editor.commands().menu(workspace::Menu::Camera));
}

void ViewCommands::addSplits(EditorImpl& editor) {
    ViewGrid& views = editor.layout().views();
    const auto addSplit = [&](ViewSplit split, workspace::Command command) {
        command.menu = workspace::Menu::Split;
        command.shortcut = Qt::CTRL | Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + static_cast<int>(split));
        command.run = [&views, &cameras = editor.driver().cameras(), split] {
            views.setSplit(split);
            cameras.aimNewViews(views.shownCount());
        };
        command.checked = [&views, split] { return views.split() == split; };
        editor.addCommand(std::move(command));
    };
    addSplit(ViewSplit::One, {.id = "view.oneView", .text = tr("One View"), .icon = "one-view"});
    addSplit(ViewSplit::Two, {.id = "view.twoViews",
                              .text = tr("Two Views"),
                              .icon = "two-views",
                              .help = tr("Perspective and top, side by side.")});
    addSplit(ViewSplit::Four, {.id = "view.fourViews",
                               .text = tr("Four Views"),
                               .icon = "four-views",
                               .help = tr("Perspective, top, front and side.")});
    editor.commands().addSubmenu(workspace::Menu::Split, workspace::Menu::View);
    addMenuButton(editor.layout().viewBar(), editor.commands().menu(workspace::Menu::Split));
}

void ViewCommands::addCameraSteps(EditorImpl& editor) {
    editor.commands().menu(workspace::Menu::Camera)->addSeparator();
    const auto addStep = [&](const char* id, const QString& text, const QKeySequence& keys, const Vec3& step) {
        const auto run = [&driver = editor.driver(), step] {
            tools::CameraControl& camera = driver.activeCamera();
            tools::Viewpoint viewpoint = camera.viewpoint();
            viewpoint.yaw = wrapDegrees(viewpoint.yaw + step.x);
            viewpoint.pitch = std::clamp(viewpoint.pitch + step.y, -90.0, 90.0);
            viewpoint.distance = std::clamp(viewpoint.distance * step.z, 0.05, 5000.0);
            camera.setViewpoint(viewpoint);
        };
        editor.addCommand({.id = id, .text = text, .menu = workspace::Menu::Camera, .shortcut = keys, .run = run});
    };
    addStep("view.orbitLeft", tr("Orbit Left"), Qt::ALT | Qt::SHIFT | Qt::Key_Left, {-15, 0, 1});
    addStep("view.orbitRight", tr("Orbit Right"), Qt::ALT | Qt::SHIFT | Qt::Key_Right, {15, 0, 1});
    addStep("view.orbitUp", tr("Orbit Up"), Qt::ALT | Qt::SHIFT | Qt::Key_Up, {0, 15, 1});
    addStep("view.orbitDown", tr("Orbit Down"), Qt::ALT | Qt::SHIFT | Qt::Key_Down, {0, -15, 1});
    addStep("view.zoomIn", tr("Zoom In"), QKeySequence::ZoomIn, {0, 0, 0.8});
    addStep("view.zoomOut", tr("Zoom Out"), QKeySequence::ZoomOut, {0, 0, 1.25});
}

void ViewCommands::addOverlays(EditorImpl& editor) {
    scene::Overlays& overlays = editor.overlays();
    for (const scene::OverlayEntry& entry : scene::overlayEntries()) {
        const QString key = QLatin1String("overlays/") + entry.id;
        const scene::Overlay overlay = entry.overlay;
        overlays.set(overlay, preferences::flag(key, overlays.shows(overlay)));
        editor.addCommand({.id = QLatin1String("overlay.") + entry.id,
                           .text = entry.title,
                           .menu = workspace::Menu::Overlays,
                           .help = entry.help,
                           .run =
                               [&overlays, overlay, key] {
                                   overlays.set(overlay, !overlays.shows(overlay));
                                   preferences::setFlag(key, overlays.shows(overlay));
                               },
                           .checked = [&overlays, overlay] { return overlays.shows(overlay); }});
    }
    editor.commands().addSubmenu(workspace::Menu::Overlays, workspace::Menu::View);
    addMenuButton(editor.layout().viewBar(), editor.commands().menu(workspace::Menu::Overlays));
}

void ViewCommands::addAppearance(EditorImpl& editor) {
    viewport::Viewport& viewport = editor.layout().viewport();
    const QString smoothKey = QStringLiteral("smoothEdges");
    if (const bool smooth = preferences::flag(smoothKey, viewport.smoothEdges()); smooth != viewport.smoothEdges()) {
        viewport.setSmoothEdges(smooth);
    }
    editor.addCommand({.id = "view.smoothEdges",
                       .text = tr("Smooth Edges"),
                       .menu = workspace::Menu::View,
                       .help = tr("Anti-aliasing. It is slow without a graphics card."),
                       .startsGroup = true,
                       .run =
                           [&views = editor.layout().views(), smoothKey] {
                               const bool smooth = !views.mainView().smoothEdges();
                               for (viewport::Viewport* view : views.views()) {
                                   view->setSmoothEdges(smooth);
                               }
                               preferences::setFlag(smoothKey, smooth);
                           },
                       .checked = [&viewport] { return viewport.smoothEdges(); }});
    editor.addCommand({.id = "view.lightTheme",
                       .text = tr("Light Theme"),
                       .menu = workspace::Menu::View,
                       .help = tr("Switches between the dark and the light theme."),
                       .run =
                           [] {
                               preferences::setThemeKind(controls::theme().dark() ? controls::ThemeKind::Light
                                                                                  : controls::ThemeKind::Dark);
                               controls::applyTheme(preferences::themeKind());
                           },
                       .checked = [] { return !controls::theme().dark(); }});
}

} // namespace

void addViewCommands(EditorImpl& editor) {
    ViewCommands::addCamera(editor);
    ViewCommands::addSplits(editor);
    ViewCommands::addOverlays(editor);
    new Cutaway(editor);
    addLayoutCommands(editor);
    ViewCommands::addAppearance(editor);
}

QAction* addWorkspaceCommand(EditorImpl& editor, const workspace::Workspace& workspace, int number) {
    return editor.addCommand({.id = QLatin1String("workspace.") + keyOf(workspace.id()),
                              .text = workspace.title(),
                              .menu = workspace::Menu::View,
                              .icon = keyOf(workspace.id()),
                              .shortcut = Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number),
                              .help = ViewCommands::tr("Goes to this workspace."),
                              .startsGroup = number == 1,
                              .run = [&editor, &workspace] { editor.showWorkspace(workspace.id()); },
                              .checked = [&editor, &workspace] { return editor.workspace() == &workspace; }});
}

} // namespace tiltyard::shell
