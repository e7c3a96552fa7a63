#include "widgets/weapons/humanoid/FitPanel.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/weapons/humanoid/FitTable.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QVBoxLayout>

namespace tiltyard::weapons {

FitPanel::FitPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel)
    : CharacterPanel(hostEditor, weaponsModel, "fitPanel", CharacterView::Fit), table_(new FitTable),
      summary_(controls::plainLabel()) {
    addCommands({workspace::commands::weaponsImportClips, workspace::commands::weaponsAddBuiltInClips,
                 workspace::commands::weaponsCutTake});
    auto* search = new QLineEdit;
    search->setObjectName("fitSearch");
    search->setPlaceholderText(tr("Search clips"));
    search->setAccessibleName(tr("Search clips"));
    search->setClearButtonEnabled(true);
    auto* poorOnly = new QCheckBox(tr("Poor fits only"));
    poorOnly->setObjectName("fitPoorOnly");
    summary_->setObjectName("fitSummary");

    summary_->setWordWrap(true);

    auto* side = new QWidget;
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* filters = new QVBoxLayout(side);
    filters->setContentsMargins(0, 4, 0, 0);
    filters->addWidget(search);
    filters->addWidget(poorOnly);
    filters->addWidget(summary_);
    filters->addStretch();
    setSideWidget(side, 22);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(table_);

    const auto filter = [this, search, poorOnly] { table_->setFilter(search->text(), poorOnly->isChecked()); };
    connect(search, &QLineEdit::textChanged, this, filter);
    connect(poorOnly, &QCheckBox::toggled, this, filter);
    connect(table_, &FitTable::progressed, this, &FitPanel::refreshSummary);
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!isRefreshing() && !table_->selectedItems().empty()) {
            viewModel.set(&WeaponViewOptions::clip,
                          io::toStd(table_->selectedItems().front()->text(FitTable::ClipColumn)));
            showView();
            editor.preview().restart();
            editor.preview().play();
        }
    });
    // A drag's last step is not measured until it is final.
    connect(&viewModel.document(), &document::Document::committed, this, &FitPanel::refreshIfVisible);
}

void FitPanel::refreshCharacter() {
    if (!viewModel.document().inTransaction()) {
        table_->setCharacter(*viewModel.character(), viewModel.document().models());
    }
    const QList<QTreeWidgetItem*> playing = table_->findItems(io::toQt(viewModel.options().clip), Qt::MatchExactly);
    if (!playing.empty() && !playing.front()->isSelected()) {
        table_->setCurrentItem(playing.front());
    }
}

void FitPanel::refreshSummary() {
    const int total = table_->topLevelItemCount();
    const int poor = table_->poorCount();
    summary_->setText(total == 0                   ? tr("It borrows no clips. Drop a file of clips on the window.")
                      : table_->pendingCount() > 0 ? tr("Measuring %n clip(s)…", nullptr, table_->pendingCount())
                      : poor > 0                   ? tr("Poor fits: %1 of %2").arg(poor).arg(total)
                                                   : tr("Every clip fits well."));
    controls::setWidgetStyle(summary_, poor > 0 ? controls::WidgetStyle::Warning : controls::WidgetStyle::Muted);
}

} // namespace tiltyard::weapons
