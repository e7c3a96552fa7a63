#include "widgets/weapons/panels/WeaponPanel.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QScopedValueRollback>
#include <QStackedLayout>
#include <QToolBar>
#include <QVBoxLayout>

namespace tiltyard::weapons {

WeaponPanel::WeaponPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel, const QString& name)
    : editor(hostEditor), viewModel(weaponsModel), bar(new QToolBar), content(new QWidget),
      pages_(new QStackedLayout(this)), emptyState_(new controls::EmptyState("weapons", {})) {
    setObjectName(name);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    auto* page = new QWidget;
    row_ = new QHBoxLayout(page);
    row_->setContentsMargins(6, 2, 6, 6);
    auto* column = new QVBoxLayout;
    row_->addLayout(column);
    column->setSpacing(2);
    column->addWidget(bar);
    column->addWidget(content, 1);
    emptyState_->addButton(editor.action(workspace::commands::weaponsImport));
    if (QAction* sword = editor.action(workspace::commands::weaponsAddSword)) {
        emptyState_->addButton(sword);
    }
    pages_->addWidget(page);
    pages_->addWidget(emptyState_);
    connect(&viewModel, &WeaponsViewModel::changed, this, &WeaponPanel::refreshIfVisible);
}

void WeaponPanel::addCommands(std::initializer_list<workspace::CommandId> ids) {
    for (const workspace::CommandId id : ids) {
        bar->addAction(editor.action(id));
    }
}

void WeaponPanel::addIconCommands(std::initializer_list<workspace::CommandId> ids) {
    addCommands(ids);
    for (const workspace::CommandId id : ids) {
        editor.action(id)->setPriority(QAction::LowPriority);
    }
}

void WeaponPanel::addField(const QString& label, QWidget* field) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(6, 0, 4, 0);
    QLabel* caption = controls::plainLabel(label, controls::WidgetStyle::Muted);
    caption->setBuddy(field);
    field->setAccessibleName(label);
    row->addWidget(caption);
    row->addWidget(field);
    pair->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    bar->addWidget(pair);
}

void WeaponPanel::setSideWidget(QWidget* side, int percent) {
    row_->insertWidget(0, side, percent);
    row_->setStretch(1, 100 - percent);
}

void WeaponPanel::showEvent(QShowEvent* /*event*/) {
    refreshIfVisible();
}

void WeaponPanel::refreshIfVisible() {
    if (isVisible() && !refreshing_) {
        const QScopedValueRollback guard(refreshing_, true);
        const QString emptyText = refresh();
        emptyState_->setText(emptyText);
        pages_->setCurrentIndex(emptyText.isEmpty() ? 0 : 1);
    }
}

} // namespace tiltyard::weapons
