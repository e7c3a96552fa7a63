#include "widgets/controls/NumberEdit.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/Desk.h"
#include "widgets/shell/WindowLayout.h"

#include <QCoreApplication>
#include <QSettings>
#include <QToolBar>

namespace tiltyard {
namespace {

struct ToolCommands {
    Q_DECLARE_TR_FUNCTIONS(ToolCommands)

public:
    static void addModes(Desk& desk);
    static void addSnapping(Desk& desk);
};

void keepSnap(SelectTool& select, const Snap& snap) {
    select.setSnap(snap);
    QSettings settings;
    settings.setValue("snap/on", snap.on);
    settings.setValue("snap/grid", snap.grid);
    settings.setValue("snap/angle", snap.angle);
}

void ToolCommands::addModes(Desk& desk) {
    const auto addMode = [&desk](GizmoMode mode, const QString& name, const QString& text, Qt::Key key,
                                 const QString& help) {
        desk.addCommand(
            {.id = QLatin1String("tool.") + name,
             .text = text,
             .icon = name,
             .shortcut = key,
             .help = help,
             .onToolBar = true,
             .run =
                 [&desk, mode] {
                     desk.setTool(nullptr);
                     desk.selectTool().setMode(mode);
                 },
             .checked = [&desk,
                         mode] { return desk.tool() == &desk.selectTool() && desk.selectTool().mode() == mode; }});
    };
    addMode(GizmoMode::Select, "select", tr("Select"), Qt::Key_Q,
            tr("Click, or drag a box. Click again for the next thing behind."));
    addMode(GizmoMode::Move, "move", tr("Move"), Qt::Key_W, tr("Drag an arrow, a plane or the thing itself."));
    addMode(GizmoMode::Rotate, "rotate", tr("Rotate"), Qt::Key_E, tr("Drag a ring."));
    addMode(GizmoMode::Scale, "scale", tr("Scale"), Qt::Key_R, tr("Drag an axis, or the handle on a face."));
    SelectTool& select = desk.selectTool();
    desk.addCommand({.id = "tool.localAxes",
                     .text = tr("Own Axes"),
                     .icon = "axes",
                     .help = tr("Moves and rotates along the selected thing's axes, not the world's."),
                     .onToolBar = true,
                     .startsGroup = true,
                     .run = [&select] { select.setLocalAxes(!select.localAxes()); },
                     .checked = [&select] { return select.localAxes(); }});
}

void ToolCommands::addSnapping(Desk& desk) {
    SelectTool& select = desk.selectTool();
    const auto toggle = [&select] {
        Snap snap = select.snap();
        snap.on = !snap.on;
        keepSnap(select, snap);
    };
    QAction* snapping =
        desk.addCommand({.id = "tool.snap",
                         .text = tr("Snap"),
                         .icon = "snap",
                         .shortcut = Qt::SHIFT | Qt::Key_G,
                         .help = tr("Moves and turns in steps. Holding Ctrl in a drag does the opposite."),
                         .onToolBar = true,
                         .run = toggle,
                         .checked = [&select] { return select.snap().on; }});
    Snap remembered;
    remembered.on = QSettings().value("snap/on", remembered.on).toBool();
    const auto addStep = [&](double Snap::*step, const char* key, const QString& name, Unit unit, const Range& range) {
        const double stored = QSettings().value(key).toDouble();
        remembered.*step = range.contains(stored) ? stored : remembered.*step;
        auto* edit = new NumberEdit;
        edit->setUnit(unit);
        edit->setRange(range);
        edit->setValue(remembered.*step);
        edit->setObjectName(QLatin1String(key));
        edit->setAccessibleName(name);
        edit->setToolTip(name);
        edit->setFixedWidth(edit->minimumSizeHint().width() + 10);
        QObject::connect(edit, &NumberEdit::edited, &desk, [&select, step](double value) {
            Snap snap = select.snap();
            snap.*step = value;
            keepSnap(select, snap);
        });
        QAction* place = desk.layout().toolBar().addWidget(edit);
        place->setVisible(false);
        QObject::connect(snapping, &QAction::toggled, place, &QAction::setVisible);
    };
    addStep(&Snap::grid, "snap/grid", tr("Grid step"), Unit::Metres, {0.001, 100});
    addStep(&Snap::angle, "snap/angle", tr("Angle step"), Unit::Degrees, {0.1, 180});
    select.setSnap(remembered);
}

} // namespace

void addToolCommands(Desk& desk) {
    ToolCommands::addModes(desk);
    ToolCommands::addSnapping(desk);
}

} // namespace tiltyard
