#pragma once

#include "core/analysis/reports/Report.h"

// What the written and drawn forms of a report share.
namespace tiltyard {

/// A cell with, if it has changed, what it was: "24.0 (was 20.0)".
std::string textWithChange(const ReportCell& cell, const ReportColumn& column, const Language& language = {});

/// The row's name and then a line for each figure, to show under the pointer.
std::string figuresOfRow(const ReportTable& table, const ReportRow& row, const Language& language);

/// "changed", "added" or "removed", as a key for files and as a word to show. Empty for no change.
std::string_view keyOfChange(ReportRow::Change change);
Text wordForChange(ReportRow::Change change);

std::optional<double> figureIn(const ReportCell& cell);

/// The columns after the keys that the table's figure shows.
std::vector<std::size_t> picturedColumns(const ReportTable& table);

/// A heat map's rows laid out as a grid.
struct HeatGrid {
    explicit HeatGrid(const ReportTable& table, const Language& language = {});

    /// The index of the table's row at that place, if it has one.
    std::optional<std::size_t> at(std::size_t row, std::size_t column) const {
        return cells[row * columns.size() + column];
    }

    std::vector<std::string> rows;
    std::vector<std::string> columns;
    std::vector<std::optional<std::size_t>> cells;
};

/// The metres from the fighter that hold every plan of the table.
double extentOfPlans(const ReportTable& table);

/// What to do when a report has no rows.
Text adviceForEmpty(ReportKind kind);

} // namespace tiltyard
