#pragma once

#include "widgets/balance/ReportModels.h"

#include <QStackedWidget>

class QTableView;

namespace tiltyard::controls {
class Plot;
} // namespace tiltyard::controls

namespace tiltyard::balance {

class ReportRowFilter;

/// One table of a report, as rows that sort and filter or as its heat map or plot.
class ReportTableView : public QStackedWidget {
    Q_OBJECT

public:
    struct Content {
        SharedTable table;
        bool compared = false;
        std::optional<std::size_t> chartedColumn; ///< A heat map's column, or any for a plot. Empty shows rows.
        QString filter;
        double blockDistance = 0;
        std::optional<double> recommended;
    };

    explicit ReportTableView(QWidget* parent = nullptr);

    /// Keeps the order, the scrolling and the chosen cell while it is the same table.
    void setContent(const Content& content);

signals:
    /// Emitted on a click or a keyboard move. `row` and `column` index the report's table.
    void chosen(std::size_t row, std::size_t column);

private:
    void fillPlot();
    void chooseOnPlot(double x);

    Content content_;
    ReportRowsModel* rowsModel_;
    ReportRowFilter* sorted_;
    HeatMapModel* heatModel_;
    QTableView* rows_;
    QTableView* heat_;
    controls::Plot* plot_;
    bool updating_ = false;
};

} // namespace tiltyard::balance
