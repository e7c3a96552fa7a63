#include "widgets/level/priority/PriorityStack.h"

#include "core/authoring/volumes/VolumeOverlaps.h"
#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"
#include "widgets/level/priority/Ranking.h"
#include "widgets/render/ViewportPalette.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Preview.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <algorithm>

namespace tiltyard::level {
namespace {

/// Draws a fraction as a bar under its number.
class FractionBarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar(option.rect.left() + 4, option.rect.bottom() - 2, option.rect.width() - 8, 2);
        painter->fillRect(bar, controls::theme().border);
        bar.setWidth(bar.width() * index.data(Qt::UserRole).toDouble());
        painter->fillRect(bar, index.siblingAtColumn(PriorityStack::Name).data(Qt::DecorationRole).value<QColor>());
    }
};

QString joinNames(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names) {
        list << io::toQt(name);
    }
    return list.join(QStringLiteral(", "));
}

} // namespace

PriorityStack::PriorityStack(document::Document& document, const scene::Preview& preview, QWidget* parent)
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
    setItemDelegateForColumn(Wins, new FractionBarDelegate(this));
    header()->setSectionsMovable(false);
    header()->resizeSection(Name, 130);
    header()->setSectionResizeMode(Priority, QHeaderView::ResizeToContents);
    header()->resizeSection(Wins, 70);

    connect(&preview, &scene::Preview::changed, this, &PriorityStack::syncToPreview);
    connect(&document, &document::Document::selectionChanged, this, &PriorityStack::syncSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &PriorityStack::onSelectionChanged);
    connect(&statsWatcher_, &QFutureWatcherBase::resultReadyAt, this,
            [this](int i) { showStats(statsWatcher_.resultAt(i)); });
    connect(&statsWatcher_, &QFutureWatcherBase::finished, this, &PriorityStack::syncToPreview);
}

PriorityStack::~PriorityStack() {
    statsWatcher_.cancel();
    disconnect(this, nullptr, this, nullptr);
}

void PriorityStack::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    syncToPreview();
}

void PriorityStack::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        rowsTracker_.invalidate();
        syncToPreview();
    }
}

void PriorityStack::syncToPreview() {
    if (!isVisible()) {
        return;
    }
    const sim::WorldDef& def = *preview_.recording().latestWorldDef();
    if (rowsTracker_.changed(def, 0)) {
        statsWatcher_.cancel();
        statsTracker_.invalidate();
        fillRows();
    }
    if (statsWatcher_.isFinished() && statsTracker_.changed(def, preview_.time(), preview_.playing() ? 0.7 : 0)) {
        startStatsJob();
    }
}

void PriorityStack::fillRows() {
    const QScopedValueRollback updating(updating_, true);
    const volumes::VolumeSet& volumes = preview_.recording().latestWorldDef()->volumes();
    stack_ = priorityOrder(volumes);
    const int count = static_cast<int>(stack_.size());
    while (topLevelItemCount() > count) {
        delete takeTopLevelItem(count);
    }
    for (int row = 0; row < count; ++row) {
        const volumes::PlacedVolume& volume = *volumes.find(stack_[static_cast<std::size_t>(row)]);
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        if (item->text(Name) != io::toQt(volume.name())) {
            item->setText(Wins, {});
            item->setText(Overlaps, {});
        }
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
        item->setText(Name, io::toQt(volume.name()));
        item->setData(
            Name, Qt::DecorationRole,
            scene::colorOf(*volume.volume, volume.index, render::ViewportPalette::of(controls::theme().dark())));
        item->setText(Priority, QString::number(volume.volume->priority));
    }
    syncSelection();
}

void PriorityStack::startStatsJob() {
    const auto work = [def = preview_.recording().latestWorldDef(), t = preview_.time()](QPromise<RowStats>& promise) {
        for (const volumes::PlacedVolume& volume : def->volumes().all()) {
            if (promise.isCanceled() || !volume.volume->physics) {
                continue;
            }
            const authoring::OverlapStats overlapStats = authoring::overlapStatsOf(def->volumes(), volume, t);
            RowStats stats{volume.name(), overlapStats.winFraction};
            for (const authoring::VolumeOverlap& overlap : overlapStats.overlaps) {
                if (overlap.other->volume->physics) {
                    (overlap.other->rank < volume.rank ? stats.above : stats.below).push_back(overlap.other->name());
                }
            }
            promise.addResult(std::move(stats));
        }
    };
    statsWatcher_.setFuture(document::runInBackground(work));
}

void PriorityStack::showStats(const RowStats& stats) {
    QTreeWidgetItem* item = topLevelItem(static_cast<int>(std::ranges::find(stack_, stats.volume) - stack_.begin()));
    if (!item) {
        return;
    }
    const int percent = stats.wins > 0 ? std::max(qRound(stats.wins * 100), 1) : 0;
    item->setText(Wins, percent == 0 ? tr("never") : tr("%1%").arg(percent));
    item->setData(Wins, Qt::UserRole, stats.wins);
    const QString above = joinNames(stats.above);
    const QString below = joinNames(stats.below);
    const QString overlaps = above.isEmpty()   ? (below.isEmpty() ? tr("nothing") : tr("beats %1").arg(below))
                             : below.isEmpty() ? tr("loses to %1").arg(above)
                                               : tr("beats %1; loses to %2").arg(below, above);
    item->setText(Overlaps, overlaps);
    item->setToolTip(Overlaps, controls::plainToolTip(overlaps));
}

void PriorityStack::syncSelection() {
    const QScopedValueRollback updating(updating_, true);
    const std::optional<std::size_t> index = document_.selectedIn("volumes");
    const auto row = index ? std::ranges::find(stack_, document_.project().volumes[*index].name) : stack_.end();
    setCurrentItem(topLevelItem(static_cast<int>(row - stack_.begin())));
}

void PriorityStack::onSelectionChanged() {
    if (!updating_ && !selectedItems().isEmpty()) {
        if (const auto index = document_.project().volumes.indexOf(io::toStd(selectedItems().first()->text(Name)))) {
            document_.select(Path("volumes") / *index);
        }
    }
}

void PriorityStack::dropEvent(QDropEvent* event) {
    const QPoint position = event->position().toPoint();
    const QModelIndex over = indexAt(position);
    const int insertRow =
        over.isValid() ? over.row() + (position.y() > visualRect(over).center().y() ? 1 : 0) : topLevelItemCount();
    const int from = currentIndex().row();
    // The rows follow the project, so the view must not move or remove one by itself.
    event->setDropAction(Qt::IgnoreAction);
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    moveRow(from, insertRow > from ? insertRow - 1 : insertRow);
    viewport()->update();
}

void PriorityStack::moveRow(int from, int to) {
    document_.edit(tr("Re-rank volume"), [&](Project& project) {
        moveInPriorityOrder(project, stack_, static_cast<std::size_t>(from), static_cast<std::size_t>(to));
    });
}

} // namespace tiltyard::level
