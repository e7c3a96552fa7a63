#include "widgets/balance/ReportTableView.h"

#include "core/io/QtText.h"
#include "widgets/balance/RowPictures.h"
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

namespace tiltyard {

class ReportRowFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setWords(const QString& words) {
        words_ = words;
        invalidateFilter();
    }

    /// The sorted column's heading carries the arrow, since the style's own would cover its words.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        QVariant heading = QSortFilterProxyModel::headerData(section, orientation, role);
        if (role == Qt::DisplayRole && orientation == Qt::Horizontal && section == sortColumn()) {
            heading = QString(heading.toString() + (sortOrder() == Qt::AscendingOrder ? " ▴" : " ▾"));
        }
        return heading;
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override {
        return words_.isEmpty() ||
               passesFilter(sourceModel()->index(row, 0).data(ReportRowsModel::filterRole).toString(), words_);
    }

private:
    QString words_;
};

namespace {

/// The chosen square keeps its shade, and is outlined.
class HeatSquares : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem square = option;
        initStyleOption(&square, index);
        painter->save();
        painter->fillRect(option.rect.adjusted(0, 0, -1, -1), square.backgroundBrush);
        painter->setFont(square.font);
        painter->setPen(square.text == "0" ? theme().faintText : theme().text);
        painter->drawText(option.rect, Qt::AlignCenter, square.text);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(theme().text, 2));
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

/// Qt's own fit leaves room for a sort arrow in every heading, which would push half the figures out of sight.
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
      heat_(makeReportGrid("reportHeatMap", tr("Heat map"), heatModel_)), plot_(new Plot) {
    sorted_->setSourceModel(rowsModel_);
    sorted_->setSortRole(ReportRowsModel::sortRole);
    rows_->verticalHeader()->hide();
    rows_->setSelectionBehavior(QAbstractItemView::SelectRows);
    rows_->setItemDelegate(new RowPictures(*rowsModel_, *sorted_, this));
    rows_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    rows_->horizontalHeader()->setSortIndicatorClearable(true);
    rows_->setSortingEnabled(true);
    rows_->horizontalHeader()->setSortIndicatorShown(false);
    connect(rows_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this] {
        fitColumns(*rows_);
        rows_->horizontalHeader()->viewport()->update();
    });
    heat_->setItemDelegate(new HeatSquares(this));
    plot_->setObjectName("reportPlot");
    plot_->setAccessibleName(tr("Plot"));
    addWidget(rows_);
    addWidget(heat_);
    addWidget(plot_);

    const auto follow = [this](QTableView* view, const std::function<void(const QModelIndex&)>& choose) {
        connect(view, &QTableView::pressed, this, choose);
        connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [=, this](const QModelIndex& index) {
                    if (index.isValid() && !presenting_ && QApplication::mouseButtons() == Qt::NoButton) {
                        choose(index);
                    }
                });
    };
    follow(rows_, [this](const QModelIndex& index) {
        emit chosen(static_cast<std::size_t>(sorted_->mapToSource(index).row()),
                    std::min(static_cast<std::size_t>(index.column()), content_.table->columns.size() - 1));
    });
    follow(heat_, [this](const QModelIndex& index) {
        if (const std::optional<std::size_t> row = heatModel_->rowAt(index)) {
            emit chosen(*row, *content_.pictured);
        }
    });
    connect(plot_, &Plot::picked, this, &ReportTableView::chooseOnPlot);
}

void ReportTableView::present(const Content& content) {
    const QScopedValueRollback guard(presenting_, true);
    const bool same = content.table && content_.table && content.table->key == content_.table->key;
    content_ = content;
    const ReportFigure figure = content.table && content.pictured ? content.table->figure : ReportFigure::None;
    if (figure == ReportFigure::Curves) {
        fillPlot();
        setCurrentWidget(plot_);
        return;
    }
    QTableView* view = figure == ReportFigure::HeatMap ? heat_ : rows_;
    const QPoint current(view->currentIndex().column(), view->currentIndex().row());
    const QPoint scrolled(view->horizontalScrollBar()->value(), view->verticalScrollBar()->value());
    if (view == heat_) {
        heatModel_->setTable(content.table, *content.pictured, content.filter);
    } else {
        if (!same) {
            rows_->sortByColumn(-1, Qt::AscendingOrder);
        }
        rowsModel_->setTable(content.table, content.compared);
        sorted_->setWords(content.filter);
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
    const ReportTable& table = *content_.table;
    PlotData plotted{.x = {tr("Block distance"), tr("cm"), 0}, .y = {tr("Cases"), {}, 0, {}, true}};
    for (const std::size_t column : picturedColumns(table)) {
        PlotSeries now{translated(table.columns[column].label)};
        PlotSeries before{tr("%1, in the baseline").arg(now.name)};
        for (const ReportRow& row : table.rows) {
            const double x = 100 * figureIn(row.cells[0]).value_or(0);
            const double y = figureIn(row.cells[column]).value_or(0);
            now.points.append({x, y});
            before.points.append({x, row.cells[column].before.value_or(y)});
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
    const std::vector<ReportRow>& rows = content_.table->rows;
    const auto nearest = std::ranges::min_element(
        rows, {}, [x](const ReportRow& row) { return std::abs(100 * figureIn(row.cells[0]).value_or(0) - x); });
    if (nearest != rows.end()) {
        emit chosen(static_cast<std::size_t>(nearest - rows.begin()), 0);
    }
}

} // namespace tiltyard
