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
#include <utility>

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
    // Resizing to the contents would measure every row after each change.
    header()->resizeSection(Priority, header()->sectionSizeHint(Priority));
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

// The rows at either end that keep their volumes are left alone, so that an edit costs little in a long stack.
void PriorityStack::setRows(std::vector<std::string> stack) {
    const auto first = std::ranges::mismatch(stack_, stack).in1 - stack_.begin();
    const auto last = std::mismatch(stack_.rbegin(), stack_.rend() - first, stack.rbegin(), stack.rend() - first);
    const auto removed = (stack_.rend() - first) - last.first;
    const auto added = (stack.rend() - first) - last.second;
    if (removed > 0) {
        model()->removeRows(static_cast<int>(first), static_cast<int>(removed));
    }
    QList<QTreeWidgetItem*> items;
    for (auto name = stack.begin() + first; name != stack.begin() + first + added; ++name) {
        items << new QTreeWidgetItem(QStringList(io::toQt(*name)));
        items.back()->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
    }
    insertTopLevelItems(static_cast<int>(first), items);
    looks_.insert(looks_.erase(looks_.begin() + first, looks_.begin() + first + removed),
                  static_cast<std::size_t>(added), RowLook());
    stack_ = std::move(stack);
}

void PriorityStack::fillRows() {
    const QScopedValueRollback updating(updating_, true);
    const volumes::VolumeSet& volumes = preview_.recording().latestWorldDef()->volumes();
    setRows(priorityOrder(volumes));
    const render::ViewportPalette& colors = render::ViewportPalette::of(controls::theme().dark());
    QSignalBlocker blocker(model());
    std::size_t row = 0;
    for (const volumes::PlacedVolume& volume : volumes.all()) {
        if (!volume.volume->physics) {
            continue;
        }
        const RowLook look{volume.volume->priority, scene::colorOf(*volume.volume, volume.index, colors)};
        if (std::exchange(looks_[row], look) != look) {
            QTreeWidgetItem* item = topLevelItem(static_cast<int>(row));
            item->setData(Name, Qt::DecorationRole, look.color);
            item->setText(Priority, QString::number(look.priority));
        }
        ++row;
    }
    blocker.unblock();
    viewport()->update();
    syncSelection();
}

PriorityStack::RowStats PriorityStack::statsOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume,
                                               double t) {
    QString above;
    QString below;
    for (const volumes::PlacedVolume* other : authoring::neighboursOf(volumes, volume, t)) {
        if (other->volume->physics && authoring::shareSpace(volumes, volume, *other, t)) {
            QString& names = other->rank < volume.rank ? above : below;
            names += (names.isEmpty() ? QString() : QStringLiteral(", ")) + io::toQt(other->name());
        }
    }
    const double wins = authoring::winFractionOf(volumes, volume, t);
    return {.wins = wins,
            .winsText = wins > 0 ? tr("%1%").arg(std::max(qRound(wins * 100), 1)) : tr("never"),
            .overlaps = above.isEmpty()   ? (below.isEmpty() ? tr("nothing") : tr("beats %1").arg(below))
                        : below.isEmpty() ? tr("loses to %1").arg(above)
                                          : tr("beats %1; loses to %2").arg(below, above)};
}

void PriorityStack::startStatsJob() {
    const auto work = [def = preview_.recording().latestWorldDef(),
                       t = preview_.time()](QPromise<std::vector<RowStats>>& promise) {
        constexpr std::size_t batchSize = 64;
        std::vector<RowStats> batch;
        int row = 0;
        for (const volumes::PlacedVolume& volume : def->volumes().all()) {
            if (promise.isCanceled() || !volume.volume->physics) {
                continue;
            }
            batch.emplace_back(statsOf(def->volumes(), volume, t)).row = row++;
            if (batch.size() == batchSize) {
                promise.addResult(std::exchange(batch, {}));
            }
        }
        promise.addResult(std::move(batch));
    };
    statsWatcher_.setFuture(document::runInBackground(work));
}

void PriorityStack::showStats(const std::vector<RowStats>& batch) {
    const QSignalBlocker blocker(model());
    for (const RowStats& stats : batch) {
        QTreeWidgetItem* item = topLevelItem(stats.row);
        if (item && (item->text(Overlaps) != stats.overlaps || item->data(Wins, Qt::UserRole) != stats.wins)) {
            item->setText(Wins, stats.winsText);
            item->setData(Wins, Qt::UserRole, stats.wins);
            item->setText(Overlaps, stats.overlaps);
            item->setToolTip(Overlaps, controls::plainToolTip(stats.overlaps));
            viewport()->update();
        }
    }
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
