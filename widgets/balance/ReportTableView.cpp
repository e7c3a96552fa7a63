#include "widgets/balance/ReportTableView.h"

#include "core/io/QtText.h"
#include "widgets/balance/RowChartDelegate.h"
#include "widgets/controls/Plot.h"
#include "widgets/controls/Theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTableView>

#include <algorithm>
#include <cmath>

namespace tiltyard::balance {

class ReportRowFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setFilterText(const QString& filterText) {
        filterText_ = filterText;
        invalidateFilter();
    }

    /// The sort arrow is part of the heading's text, since the style's own arrow would cover the text.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        QVariant heading = QSortFilterProxyModel::headerData(section, orientation, role);
        if (role == Qt::DisplayRole && orientation == Qt::Horizontal && section == sortColumn()) {
            heading = QString(heading.toString() + (sortOrder() == Qt::AscendingOrder ? " ▴" : " ▾"));
        }
        return heading;
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override {
        return filterText_.isEmpty() ||
               passesFilter(sourceModel()->index(row, 0).data(ReportRowsModel::filterRole).toString(), filterText_);
    }

private:
    QString filterText_;
};

namespace {

/// The selected cell keeps its shade, and is outlined.
class HeatCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem cellOption = option;
        initStyleOption(&cellOption, index);
        painter->save();
        painter->fillRect(option.rect.adjusted(0, 0, -1, -1), cellOption.backgroundBrush);
        painter->setFont(cellOption.font);
        painter->setPen(cellOption.text == "0" ? controls::theme().faintText : controls::theme().text);
        painter->drawText(option.rect, Qt::AlignCenter, cellOption.text);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(controls::theme().text, 2));
            painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
        }
        painter->restore();
    }
};

QTableView* makeReportGrid(const char* name, const QString& accessibleName, QAbstractItemModel* model) {
    auto* view = new QTableView;
    view->setObjectName(name);
    view->setAccessibleName(accessibleName);
    view->setModel(model);
    view->setFrameShape(QFrame::NoFrame);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setCornerButtonEnabled(false);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->horizontalHeader()->setHighlightSections(false);
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view->verticalHeader()->setMinimumSectionSize(1);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 8);
    return view;
}

/// Qt's own sizing reserves space for a sort arrow in every heading, which would push half the columns out of view.
void fitColumns(QTableView& view) {
    constexpr int rowsToMeasure = 200;
    const QAbstractItemModel& model = *view.model();
    QStyleOptionViewItem option;
    option.initFrom(&view);
    option.font = view.font();
    for (int column = 0; column < model.columnCount(); ++column) {
        int width = view.fontMetrics().size(0, model.headerData(column, Qt::Horizontal).toString()).width() + 14;
        for (int row = 0; row < std::min(model.rowCount(), rowsToMeasure); ++row) {
            width = std::max(width, view.itemDelegate()->sizeHint(option, model.index(row, column)).width() + 8);
        }
        view.setColumnWidth(column, width);
    }
}

} // namespace

ReportTableView::ReportTableView(QWidget* parent)
    : QStackedWidget(parent), rowsModel_(new ReportRowsModel(this)), sorted_(new ReportRowFilter(this)),
      heatModel_(new HeatMapModel(this)), rows_(makeReportGrid("reportRows", tr("Figures"), sorted_)),
      heat_(makeReportGrid("reportHeatMap", tr("Heat map"), heatModel_)), plot_(new controls::Plot) {
    sorted_->setSourceModel(rowsModel_);
    sorted_->setSortRole(ReportRowsModel::sortRole);
    rows_->verticalHeader()->hide();
    rows_->setSelectionBehavior(QAbstractItemView::SelectRows);
    rows_->setItemDelegate(new RowChartDelegate(*rowsModel_, *sorted_, this));
    rows_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    rows_->horizontalHeader()->setSortIndicatorClearable(true);
    rows_->setSortingEnabled(true);
    rows_->horizontalHeader()->setSortIndicatorShown(false);
    connect(rows_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this] {
        fitColumns(*rows_);
        rows_->horizontalHeader()->viewport()->update();
    });
    heat_->setItemDelegate(new HeatCellDelegate(this));
    plot_->setObjectName("reportPlot");
    plot_->setAccessibleName(tr("Plot"));
    addWidget(rows_);
    addWidget(heat_);
    addWidget(plot_);

    const auto connectSelection = [this](QTableView* view, const std::function<void(const QModelIndex&)>& choose) {
        connect(view, &QTableView::pressed, this, choose);
        connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [=, this](const QModelIndex& index) {
                    if (index.isValid() && !updating_ && QApplication::mouseButtons() == Qt::NoButton) {
                        choose(index);
                    }
                });
    };
    connectSelection(rows_, [this](const QModelIndex& index) {
        emit chosen(static_cast<std::size_t>(sorted_->mapToSource(index).row()),
                    std::min(static_cast<std::size_t>(index.column()), content_.table->columns.size() - 1));
    });
    connectSelection(heat_, [this](const QModelIndex& index) {
        if (const std::optional<std::size_t> row = heatModel_->rowAt(index)) {
            emit chosen(*row, *content_.chartedColumn);
        }
    });
    connect(plot_, &controls::Plot::picked, this, &ReportTableView::chooseOnPlot);
}

void ReportTableView::setContent(const Content& content) {
    const QScopedValueRollback guard(updating_, true);
    const bool same = content.table && content_.table && content.table->key == content_.table->key;
    content_ = content;
    const reports::ChartKind chartKind =
        content.table && content.chartedColumn ? content.table->chart : reports::ChartKind::None;
    if (chartKind == reports::ChartKind::Curves) {
        fillPlot();
        setCurrentWidget(plot_);
        return;
    }
    QTableView* view = chartKind == reports::ChartKind::HeatMap ? heat_ : rows_;
    const QPoint current(view->currentIndex().column(), view->currentIndex().row());
    const QPoint scrolled(view->horizontalScrollBar()->value(), view->verticalScrollBar()->value());
    if (view == heat_) {
        heatModel_->setTable(content.table, *content.chartedColumn, content.filter);
    } else {
        if (!same) {
            rows_->sortByColumn(-1, Qt::AscendingOrder);
        }
        rowsModel_->setTable(content.table, content.compared);
        sorted_->setFilterText(content.filter);
    }
    fitColumns(*view);
    if (same) {
        view->setCurrentIndex(view->model()->index(current.y(), current.x()));
        view->horizontalScrollBar()->setValue(scrolled.x());
        view->verticalScrollBar()->setValue(scrolled.y());
    }
    setCurrentWidget(view);
}

void ReportTableView::fillPlot() {
    const reports::ReportTable& table = *content_.table;
    controls::PlotData plotted{.x = {tr("Block distance"), tr("cm"), 0}, .y = {tr("Cases"), {}, 0, {}, true}};
    for (const std::size_t column : reports::chartedColumns(table)) {
        controls::PlotSeries now{io::translated(table.columns[column].label)};
        controls::PlotSeries before{tr("%1, in the baseline").arg(now.name)};
        for (const reports::ReportRow& row : table.rows) {
            const double x = 100 * reports::numberIn(row.cells[0]).value_or(0);
            const double y = reports::numberIn(row.cells[column]).value_or(0);
            now.points.append({x, y});
            before.points.append({x, row.cells[column].baselineValue.value_or(y)});
        }
        plotted.series.append(now);
        if (before.points != now.points) {
            plotted.series.append(before);
        }
    }
    const bool agree = content_.recommended == content_.blockDistance;
    plotted.marks.append({agree ? tr("Now, as recommended") : tr("Now"), 100 * content_.blockDistance});
    if (content_.recommended && !agree) {
        plotted.marks.append({tr("Recommended"), 100 * *content_.recommended});
    }
    plot_->setData(plotted);
}

void ReportTableView::chooseOnPlot(double x) {
    const std::vector<reports::ReportRow>& rows = content_.table->rows;
    const auto nearest = std::ranges::min_element(rows, {}, [x](const reports::ReportRow& row) {
        return std::abs(100 * reports::numberIn(row.cells[0]).value_or(0) - x);
    });
    if (nearest != rows.end()) {
        emit chosen(static_cast<std::size_t>(nearest - rows.begin()), 0);
    }
}

} // namespace tiltyard::balance
