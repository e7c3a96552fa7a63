#include "widgets/level/priority/PriorityStack.h"

#include "core/analysis/volumes/Shares.h"
#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"
#include "widgets/level/priority/Ranking.h"
#include "widgets/picture/Inks.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Preview.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <algorithm>

namespace tiltyard {
namespace {

/// Draws a share as a bar under its figure.
class ShareBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar(option.rect.left() + 4, option.rect.bottom() - 2, option.rect.width() - 8, 2);
        painter->fillRect(bar, theme().border);
        bar.setWidth(bar.width() * index.data(Qt::UserRole).toDouble());
        painter->fillRect(bar, index.siblingAtColumn(PriorityStack::Name).data(Qt::DecorationRole).value<QColor>());
    }
};

QString listOfNames(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names) {
        list << toQt(name);
    }
    return list.join(QStringLiteral(", "));
}

} // namespace

PriorityStack::PriorityStack(Document& document, const Preview& preview, QWidget* parent)
    : QTreeWidget(parent), document_(document), preview_(preview) {
    setObjectName(QStringLiteral("priorityStack"));
    setAccessibleName(tr("Priority stack"));
    setHeaderLabels({tr("Volume"), tr("Priority"), tr("Wins"), tr("Overlaps")});
    headerItem()->setToolTip(Name, tr("The strongest is at the top. Drag a row to re-rank it."));
    headerItem()->setToolTip(Wins, tr("The share of its own space in which the volume is the winner."));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({10, 10});
    setDragDropMode(InternalMove);
    setItemDelegateForColumn(Wins, new ShareBar(this));
    header()->setSectionsMovable(false);
    header()->resizeSection(Name, 130);
    header()->setSectionResizeMode(Priority, QHeaderView::ResizeToContents);
    header()->resizeSection(Wins, 70);

    connect(&preview, &Preview::changed, this, &PriorityStack::followPreview);
    connect(&document, &Document::selectionChanged, this, &PriorityStack::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &PriorityStack::takeSelection);
    connect(&measuring_, &QFutureWatcherBase::resultReadyAt, this, [this](int i) { showFare(measuring_.resultAt(i)); });
    connect(&measuring_, &QFutureWatcherBase::finished, this, &PriorityStack::followPreview);
}

PriorityStack::~PriorityStack() {
    measuring_.cancel();
    disconnect(this, nullptr, this, nullptr);
}

void PriorityStack::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    followPreview();
}

void PriorityStack::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        rowsWatch_.forget();
        followPreview();
    }
}

void PriorityStack::followPreview() {
    if (!isVisible()) {
        return;
    }
    const Stage& stage = *preview_.recording().latestStage();
    if (rowsWatch_.changed(stage, 0)) {
        measuring_.cancel();
        faresWatch_.forget();
        fillRows();
    }
    if (measuring_.isFinished() && faresWatch_.changed(stage, preview_.time(), preview_.playing() ? 0.7 : 0)) {
        measure();
    }
}

void PriorityStack::fillRows() {
    const QScopedValueRollback filling(filling_, true);
    const VolumeSet& volumes = preview_.recording().latestStage()->volumes();
    stack_ = stackOf(volumes);
    const int count = static_cast<int>(stack_.size());
    while (topLevelItemCount() > count) {
        delete takeTopLevelItem(count);
    }
    for (int row = 0; row < count; ++row) {
        const PlacedVolume& volume = *volumes.find(stack_[static_cast<std::size_t>(row)]);
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        if (item->text(Name) != toQt(volume.name())) {
            item->setText(Wins, {});
            item->setText(Overlaps, {});
        }
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
        item->setText(Name, toQt(volume.name()));
        item->setData(Name, Qt::DecorationRole, colorOf(*volume.volume, volume.index, Inks::of(theme().dark())));
        item->setText(Priority, QString::number(volume.volume->priority));
    }
    showSelection();
}

void PriorityStack::measure() {
    const auto work = [stage = preview_.recording().latestStage(), t = preview_.time()](QPromise<Fare>& promise) {
        for (const PlacedVolume& volume : stage->volumes().all()) {
            if (promise.isCanceled() || !volume.volume->physics) {
                continue;
            }
            const VolumeShare share = shareOf(stage->volumes(), volume, t);
            Fare fare{volume.name(), share.wins};
            for (const VolumeOverlap& overlap : share.overlaps) {
                if (overlap.other->volume->physics) {
                    (overlap.other->rank < volume.rank ? fare.above : fare.below).push_back(overlap.other->name());
                }
            }
            promise.addResult(std::move(fare));
        }
    };
    measuring_.setFuture(runInBackground(work));
}

void PriorityStack::showFare(const Fare& fare) {
    QTreeWidgetItem* item = topLevelItem(static_cast<int>(std::ranges::find(stack_, fare.volume) - stack_.begin()));
    if (!item) {
        return;
    }
    const int percent = fare.wins > 0 ? std::max(qRound(fare.wins * 100), 1) : 0;
    item->setText(Wins, percent == 0 ? tr("never") : tr("%1%").arg(percent));
    item->setData(Wins, Qt::UserRole, fare.wins);
    const QString above = listOfNames(fare.above);
    const QString below = listOfNames(fare.below);
    const QString overlaps = above.isEmpty()   ? (below.isEmpty() ? tr("nothing") : tr("beats %1").arg(below))
                             : below.isEmpty() ? tr("loses to %1").arg(above)
                                               : tr("beats %1; loses to %2").arg(below, above);
    item->setText(Overlaps, overlaps);
    item->setToolTip(Overlaps, plainToolTip(overlaps));
}

void PriorityStack::showSelection() {
    const QScopedValueRollback filling(filling_, true);
    const std::optional<std::size_t> index = document_.selectedIn("volumes");
    const auto row = index ? std::ranges::find(stack_, document_.project().volumes[*index].name) : stack_.end();
    setCurrentItem(topLevelItem(static_cast<int>(row - stack_.begin())));
}

void PriorityStack::takeSelection() {
    if (!filling_ && !selectedItems().isEmpty()) {
        if (const auto index = document_.project().volumes.indexOf(toStd(selectedItems().first()->text(Name)))) {
            document_.select(Path("volumes") / *index);
        }
    }
}

void PriorityStack::dropEvent(QDropEvent* event) {
    const QPoint place = event->position().toPoint();
    const QModelIndex over = indexAt(place);
    const int gap =
        over.isValid() ? over.row() + (place.y() > visualRect(over).center().y() ? 1 : 0) : topLevelItemCount();
    const int from = currentIndex().row();
    // The rows follow the project, so the view must not move or remove one by itself.
    event->setDropAction(Qt::IgnoreAction);
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    moveRow(from, gap > from ? gap - 1 : gap);
    viewport()->update();
}

void PriorityStack::moveRow(int from, int to) {
    document_.edit(tr("Re-rank volume"), [&](Project& project) {
        moveInStack(project, stack_, static_cast<std::size_t>(from), static_cast<std::size_t>(to));
    });
}

} // namespace tiltyard
