#include "widgets/attacks/ClipBrowser.h"

#include "core/authoring/attacks/TableSummary.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tiltyard::attacks {
namespace {

class MoveRefItem : public QTreeWidgetItem {
public:
    MoveRefItem(QTreeWidgetItem* group, MoveRef ref) : QTreeWidgetItem(group), moveRef(std::move(ref)) {}

    MoveRef moveRef;
};

std::vector<MoveRef> moveRefsOf(const QList<QTreeWidgetItem*>& items) {
    std::vector<MoveRef> moveRefs;
    for (const QTreeWidgetItem* item : items) {
        if (const auto* refItem = dynamic_cast<const MoveRefItem*>(item)) {
            moveRefs.push_back(refItem->moveRef);
        }
    }
    return moveRefs;
}

class MoveRefTree : public QTreeWidget {
protected:
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override { return mimeDataOf(moveRefsOf(items)); }
};

} // namespace

ClipBrowser::ClipBrowser(AttacksViewModel& viewModel, QWidget* parent)
    : QWidget(parent), viewModel_(viewModel), search_(new QLineEdit), tree_(new MoveRefTree) {
    search_->setObjectName("attacks.search");
    search_->setPlaceholderText(tr("Search clips"));
    search_->setAccessibleName(tr("Search clips"));
    search_->setClearButtonEnabled(true);
    search_->addAction(controls::icon("search"), QLineEdit::LeadingPosition);
    tree_->setObjectName("attacks.clips");
    tree_->setAccessibleName(tr("Moves and clips"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    tree_->setIndentation(0);
    tree_->setItemsExpandable(false);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setDragDropMode(QAbstractItemView::DragOnly);
    tree_->setDefaultDropAction(Qt::CopyAction);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 2, 0);
    layout->setSpacing(3);
    layout->addWidget(search_);
    layout->addWidget(tree_);

    const auto playItem = [this](QTreeWidgetItem* item) {
        for (const MoveRef& moveRef : moveRefsOf({item})) {
            if (moveRef.source == MoveRef::Source::Clip) {
                viewModel_.playClip(moveRef.name);
            } else {
                viewModel_.playMove(moveRef.name);
            }
        }
    };
    connect(tree_, &QTreeWidget::currentItemChanged, this, playItem);
    connect(tree_, &QTreeWidget::itemClicked, this, playItem);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &ClipBrowser::selectionChanged);
    connect(tree_, &QTreeWidget::activated, this, &ClipBrowser::itemActivated);
    connect(search_, &QLineEdit::textChanged, this, &ClipBrowser::filter);
    // Queued, so that no item is deleted while the tree is emitting a signal for it.
    connect(&viewModel, &AttacksViewModel::changed, this, &ClipBrowser::refresh, Qt::QueuedConnection);
}

std::vector<MoveRef> ClipBrowser::selectedMoveRefs() const {
    return moveRefsOf(tree_->selectedItems());
}

void ClipBrowser::refresh() {
    const Project& project = viewModel_.document().project();
    const Rig& rig = viewModel_.resolvedLoadout().rig;
    std::vector<Entry> entries;
    for (const std::string& name : namesIn(project, Path(listKeyOf(viewModel_.kind())))) {
        entries.push_back({{MoveRef::Source::Move, name}});
    }
    const std::vector<std::string> unused = authoring::unusedClips(project, rig);
    for (const std::string& name : rig.clipNames()) {
        const Clip* clip = rig.originOf(name).clip;
        entries.push_back({{MoveRef::Source::Clip, name},
                           clip ? clip->duration : 0,
                           std::ranges::find(unused, name) != unused.end()});
    }
    const bool guards = viewModel_.kind() == RuleKind::Guard;
    if (entries != entries_ || guards != showsGuards_) {
        entries_ = std::move(entries);
        showsGuards_ = guards;
        rebuild();
    }
}

void ClipBrowser::rebuild() {
    const std::vector<MoveRef> selected = selectedMoveRefs();
    const int scrolled = tree_->verticalScrollBar()->value();
    QSignalBlocker blocker(tree_);
    tree_->clear();
    const auto addGroup = [this](const QString& title) {
        auto* group = new QTreeWidgetItem(tree_, {title});
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        group->setFont(0, bold);
        group->setFlags(Qt::ItemIsEnabled);
        group->setFirstColumnSpanned(true);
        group->setExpanded(true);
        return group;
    };
    QTreeWidgetItem* moves = addGroup(showsGuards_ ? tr("Guards") : tr("Attacks"));
    QTreeWidgetItem* unused = addGroup(tr("Unused clips"));
    QTreeWidgetItem* used = addGroup(tr("Clips in use"));
    for (const Entry& entry : entries_) {
        const bool isClip = entry.moveRef.source == MoveRef::Source::Clip;
        auto* item = new MoveRefItem(isClip ? (entry.unused ? unused : used) : moves, entry.moveRef);
        item->setText(0, io::toQt(entry.moveRef.name));
        item->setIcon(0, controls::icon(isClip ? "clip" : showsGuards_ ? "guard" : "attack"));
        item->setToolTip(
            0,
            controls::plainToolTip(
                tr("%1\nDrag it onto a cell, a heading or the corner, or double-click to put it in the selected cells.")
                    .arg(item->text(0))));
        item->setText(1, isClip ? tr("%1 s").arg(controls::numberText(entry.duration, 1)) : QString());
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setSelected(std::ranges::find(selected, entry.moveRef) != selected.end());
    }
    filter();
    tree_->verticalScrollBar()->setValue(scrolled);
    blocker.unblock();
    emit selectionChanged();
}

void ClipBrowser::filter() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    for (int i = 0; i < tree_->topLevelItemCount(); ++i) {
        QTreeWidgetItem* group = tree_->topLevelItem(i);
        bool any = false;
        for (int j = 0; j < group->childCount(); ++j) {
            QTreeWidgetItem* item = group->child(j);
            const bool found = std::ranges::all_of(
                words, [item](const QString& word) { return item->text(0).contains(word, Qt::CaseInsensitive); });
            item->setHidden(!found);
            any = any || found;
        }
        group->setHidden(!any);
    }
}

} // namespace tiltyard::attacks
