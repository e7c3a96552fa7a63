#pragma once

#include "widgets/balance/ReportModels.h"

#include <QStackedWidget>

class QTableView;

namespace tiltyard {

class Plot;
class ReportRowFilter;

/// One table of a report, as rows that sort and filter or as its heat map or plot.
class ReportTableView : public QStackedWidget {
    Q_OBJECT

public:
    struct Content {
        SharedTable table;
        bool compared = false;
        std::optional<std::size_t> pictured; ///< The column of a heat map, or any of a plot. Nothing shows the rows.
        QString filter;
        double blockDistance = 0;
        std::optional<double> recommended;
    };

    explicit ReportTableView(QWidget* parent = nullptr);

    /// Keeps the order, the scrolling and the chosen cell while it is the same table.
    void present(const Content& content);

signals:
    /// A click, or a move with the keys. Both are places in the table.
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
    Plot* plot_;
    bool presenting_ = false;
};

} // namespace tiltyard
