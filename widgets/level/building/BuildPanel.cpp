#include "widgets/level/building/BuildPanel.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QScrollArea>
#include <QToolButton>

namespace tiltyard::level {
namespace {

constexpr int buttonsPerRow = 5;

QComboBox* makeDrawAsCombo(const std::function<void(const OptionalPreset&)>& chosen) {
    auto* choice = new QComboBox;
    choice->setObjectName(QStringLiteral("drawAs"));
    choice->setAccessibleName(QCoreApplication::translate("BuildPanel", "What the drawing tools make"));
    choice->setToolTip(choice->accessibleName());
    choice->addItem(controls::icon(QStringLiteral("solid")), QCoreApplication::translate("BuildPanel", "Solid"));
    for (const VolumePresetEntry& entry : volumePresets()) {
        choice->addItem(controls::icon(entry.icon), entry.title);
    }
    QObject::connect(choice, &QComboBox::currentIndexChanged, choice, [chosen](int index) {
        chosen(index > 0 ? OptionalPreset(static_cast<VolumePreset>(index - 1)) : std::nullopt);
    });
    return choice;
}

void addButtonRows(QGridLayout& grid, const QString& title, const QList<QAction*>& actions) {
    const int first = grid.count() == 0 ? 0 : grid.rowCount();
    grid.addWidget(controls::plainLabel(title, controls::WidgetStyle::Muted), first, 0);
    for (int i = 0; i < actions.size(); ++i) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[i]);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        grid.addWidget(button, first + i / buttonsPerRow, 1 + i % buttonsPerRow, Qt::AlignLeft);
    }
}

} // namespace

QWidget* makeBuildPanel(const BuildActions& actions, const std::function<void(const OptionalPreset&)>& presetChosen) {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(10, 6, 10, 6);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(1);
    addButtonRows(*grid, QCoreApplication::translate("BuildPanel", "Draw"), actions.draw);
    grid->addWidget(makeDrawAsCombo(presetChosen), 0, buttonsPerRow);
    addButtonRows(*grid, QCoreApplication::translate("BuildPanel", "Level"), actions.level);
    addButtonRows(*grid, QCoreApplication::translate("BuildPanel", "Volumes"), actions.volumes);
    addButtonRows(*grid, QCoreApplication::translate("BuildPanel", "Actors"), actions.actors);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(buttonsPerRow + 1, 1);

    auto* panel = new QScrollArea;
    panel->setObjectName(QStringLiteral("buildPanel"));
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setWidgetResizable(true);
    panel->setWidget(content);
    return panel;
}

} // namespace tiltyard::level
