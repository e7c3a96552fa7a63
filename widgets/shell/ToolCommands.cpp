#include "widgets/controls/NumberEdit.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/WindowLayout.h"

#include <QCoreApplication>
#include <QSettings>
#include <QToolBar>

namespace tiltyard::shell {
namespace {

struct ToolCommands {
    Q_DECLARE_TR_FUNCTIONS(ToolCommands)

public:
    static void addModes(EditorImpl& editor);
    static void addSnapping(EditorImpl& editor);
};

void saveSnap(tools::SelectTool& select, const tools::Snap& snap) {
    select.setSnap(snap);
    QSettings settings;
    settings.setValue("snap/on", snap.on);
    settings.setValue("snap/grid", snap.grid);
    settings.setValue("snap/angle", snap.angle);
}

void ToolCommands::addModes(EditorImpl& editor) {
    const auto addMode = [&editor](tools::GizmoMode mode, const QString& name, const QString& text, Qt::Key key,
                                   const QString& help) {
        editor.addCommand({.id = QLatin1String("tool.") + name,
                           .text = text,
                           .icon = name,
                           .shortcut = key,
                           .help = help,
                           .needsHandles = true,
                           .onToolBar = true,
                           .run =
                               [&editor, mode] {
                                   editor.setTool(nullptr);
                                   editor.selectTool().setMode(mode);
                               },
                           .checked =
                               [&editor, mode] {
                                   return editor.tool() == &editor.selectTool() && editor.selectTool().mode() == mode;
                               }});
    };
    addMode(tools::GizmoMode::Select, "select", tr("Select"), Qt::Key_Q,
            tr("Click, or drag a box. Click again to select the object behind."));
    addMode(tools::GizmoMode::Move, "move", tr("Move"), Qt::Key_W, tr("Drag an arrow, a plane or the object itself."));
    addMode(tools::GizmoMode::Rotate, "rotate", tr("Rotate"), Qt::Key_E, tr("Drag a ring."));
    addMode(tools::GizmoMode::Scale, "scale", tr("Scale"), Qt::Key_R, tr("Drag an axis, or the handle on a face."));
    tools::SelectTool& select = editor.selectTool();
    editor.addCommand({.id = "tool.localAxes",
                       .text = tr("Own Axes"),
                       .icon = "axes",
                       .help = tr("Moves and rotates along the selection's local axes, not the world's."),
                       .needsHandles = true,
                       .onToolBar = true,
                       .startsGroup = true,
                       .run = [&select] { select.setLocalAxes(!select.localAxes()); },
                       .checked = [&select] { return select.localAxes(); }});
}

void ToolCommands::addSnapping(EditorImpl& editor) {
    tools::SelectTool& select = editor.selectTool();
    const auto toggle = [&select] {
        tools::Snap snap = select.snap();
        snap.on = !snap.on;
        saveSnap(select, snap);
    };
    QAction* snapping =
        editor.addCommand({.id = "tool.snap",
                           .text = tr("Snap"),
                           .icon = "snap",
                           .shortcut = Qt::SHIFT | Qt::Key_G,
                           .help = tr("Moves and turns in steps. Holding Ctrl in a drag does the opposite."),
                           .needsHandles = true,
                           .onToolBar = true,
                           .run = toggle,
                           .checked = [&select] { return select.snap().on; }});
    tools::Snap remembered;
    remembered.on = QSettings().value("snap/on", remembered.on).toBool();
    const auto addStep = [&](double tools::Snap::*step, const char* key, const QString& name, Unit unit,
                             const Range& range) {
        const double stored = QSettings().value(key).toDouble();
        remembered.*step = range.contains(stored) ? stored : remembered.*step;
        auto* edit = new controls::NumberEdit;
        edit->setUnit(unit);
        edit->setRange(range);
        edit->setValue(remembered.*step);
        edit->setObjectName(QLatin1String(key));
        edit->setAccessibleName(name);
        edit->setToolTip(name);
        edit->setFixedWidth(edit->minimumSizeHint().width() + 10);
        QObject::connect(edit, &controls::NumberEdit::edited, &editor, [&select, step](double value) {
            tools::Snap snap = select.snap();
            snap.*step = value;
            saveSnap(select, snap);
        });
        QAction* editAction = editor.layout().toolBar().addWidget(edit);
        editAction->setVisible(false);
        QObject::connect(snapping, &QAction::changed, editAction, [snapping, editAction] {
            editAction->setVisible(snapping->isVisible() && snapping->isChecked());
        });
    };
    addStep(&tools::Snap::grid, "snap/grid", tr("Grid step"), Unit::Metres, {0.001, 100});
    addStep(&tools::Snap::angle, "snap/angle", tr("Angle step"), Unit::Degrees, {0.1, 180});
    select.setSnap(remembered);
}

} // namespace

void addToolCommands(EditorImpl& editor) {
    ToolCommands::addModes(editor);
    ToolCommands::addSnapping(editor);
}

} // namespace tiltyard::shell
