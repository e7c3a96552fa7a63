#include "widgets/weapons/panels/WorkbenchPanel.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyNote.h"
#include "widgets/weapons/Workbench.h"
#include "widgets/workspace/Editor.h"

#include <QScopedValueRollback>
#include <QStackedLayout>
#include <QToolBar>
#include <QVBoxLayout>

namespace tiltyard {

WorkbenchPanel::WorkbenchPanel(Editor& host, Workbench& worked, const QString& name)
    : editor(host), bench(worked), bar(new QToolBar), content(new QWidget), pages_(new QStackedLayout(this)),
      note_(new EmptyNote("weapons", {})) {
    setObjectName(name);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 2, 6, 6);
    column->setSpacing(2);
    column->addWidget(bar);
    column->addWidget(content, 1);
    note_->addButton(editor.action("weapons.import"));
    if (QAction* sword = editor.action("weapons.add.sword")) {
        note_->addButton(sword);
    }
    pages_->addWidget(page);
    pages_->addWidget(note_);
    connect(&bench, &Workbench::changed, this, &WorkbenchPanel::catchUp);
}

void WorkbenchPanel::addCommands(const QStringList& ids) {
    for (const QString& id : ids) {
        bar->addAction(editor.action("weapons." + id));
    }
}

void WorkbenchPanel::addIconCommands(const QStringList& ids) {
    addCommands(ids);
    for (const QString& id : ids) {
        editor.action("weapons." + id)->setPriority(QAction::LowPriority);
    }
}

void WorkbenchPanel::addField(const QString& label, QWidget* field) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(6, 0, 4, 0);
    QLabel* caption = plainLabel(label, Look::Muted);
    caption->setBuddy(field);
    field->setAccessibleName(label);
    row->addWidget(caption);
    row->addWidget(field);
    pair->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    bar->addWidget(pair);
}

void WorkbenchPanel::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void WorkbenchPanel::catchUp() {
    if (isVisible() && !filling_) {
        const QScopedValueRollback fill(filling_, true);
        const QString note = refresh();
        note_->setText(note);
        pages_->setCurrentIndex(note.isEmpty() ? 0 : 1);
    }
}

} // namespace tiltyard
