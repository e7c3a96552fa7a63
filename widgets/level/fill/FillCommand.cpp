#include "widgets/level/fill/FillCommand.h"

#include "core/authoring/volumes/fill/Doorways.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/workspace/Editor.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>
#include <QToolButton>

namespace tiltyard::level {

FillCommand::FillCommand(workspace::Editor& editor) : editor_(editor), tool_(editor) {
    action_ = editor.addCommand(
        {.id = "level.fillWithWater",
         .text = tr("Fill with Water"),
         .icon = "fill-water",
         .shortcut = Qt::SHIFT | Qt::Key_F,
         .help = tr("Press in a basin or a room and drag up, for a water volume that fits its walls."),
         .workspace = workspace::WorkspaceId::Level,
         .onToolBar = true,
         .run =
             [this] {
                 editor_.setTool(editor_.tool() == &tool_ ? nullptr : &tool_);
                 if (editor_.tool() == &tool_ && panel_) {
                     editor_.showPanel(panel_);
                 }
             },
         .checked = [this] { return editor_.tool() == &tool_; }});
}

workspace::Panel FillCommand::makePanel() {
    auto* button = new QToolButton;
    button->setDefaultAction(action_);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* extent = new QComboBox;
    extent->setObjectName("fill.extent");
    extent->addItems({tr("All that is connected"), tr("One room, up to its doorways"), tr("Inside a rectangle"),
                      tr("Inside the selected volume")});
    auto* width = new controls::NumberEdit;
    width->setObjectName("fill.doorwayWidth");
    width->setUnit(Unit::Metres);
    width->setRange({0.5, authoring::maxDoorwayWidth});
    width->setBlank(tr("Automatic"));
    width->setEnabled(false);
    QObject::connect(width, &controls::NumberEdit::edited, width, [this](double value) { tool_.doorwayWidth = value; });
    QObject::connect(width, &controls::NumberEdit::emptied, width, [this, width] {
        tool_.doorwayWidth.reset();
        width->setBlank(tr("Automatic"));
    });
    QObject::connect(extent, &QComboBox::currentIndexChanged, extent, [this, width](int index) {
        tool_.cancel();
        tool_.extent = static_cast<FillExtent>(index);
        width->setEnabled(tool_.extent == FillExtent::Room);
        editor_.setTool(&tool_);
        editor_.redraw();
    });

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(10, 6, 10, 6);
    grid->setHorizontalSpacing(10);
    grid->addWidget(button, 0, 0, 1, 2, Qt::AlignLeft);
    const auto addRow = [grid](int row, const QString& title, QWidget* field) {
        field->setAccessibleName(title);
        grid->addWidget(controls::plainLabel(title, controls::WidgetStyle::Muted), row, 0);
        grid->addWidget(field, row, 1);
    };
    addRow(1, tr("Flood"), extent);
    addRow(2, tr("Widest doorway"), width);
    QLabel* help = controls::plainLabel(
        tr("Press on a floor and drag up. The water runs down stairs and through openings, and becomes a volume that "
           "fits the walls. Where it would spill out of the level, it stops rising and the leak is marked in red."),
        controls::WidgetStyle::Muted);
    help->setWordWrap(true);
    grid->addWidget(help, 3, 0, 1, 3);
    grid->setRowStretch(4, 1);
    grid->setColumnStretch(2, 1);

    auto* panel = new QScrollArea;
    panel->setObjectName("fillPanel");
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setWidgetResizable(true);
    panel->setWidget(content);
    panel_ = panel;
    return {tr("Fill"), panel};
}

} // namespace tiltyard::level
