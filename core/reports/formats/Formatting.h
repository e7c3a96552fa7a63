#pragma once

#include "core/reports/Report.h"

// Formatting shared by a report's text, HTML and on-screen output.
namespace tiltyard::reports {

/// A cell with, if it has changed, what it was: "24.0 (was 20.0)".
std::string textWithChange(const ReportCell& cell, const ReportColumn& column, const Language& language = {});

/// The row's name, then a line for each value.
std::string rowTooltip(const ReportTable& table, const ReportRow& row, const Language& language);

/// "changed", "added" or "removed", as a key for files and as a word to show. Empty for no change.
std::string_view keyOfChange(ReportRow::Change change);
Text labelOfChange(ReportRow::Change change);

std::optional<double> numberIn(const ReportCell& cell);

/// The non-key columns that the table's chart shows.
std::vector<std::size_t> chartedColumns(const ReportTable& table);

/// A heat map's rows laid out as a grid.
struct HeatGrid {
    explicit HeatGrid(const ReportTable& table, const Language& language = {});

    /// The index of the table's row for that grid cell, if it has one.
    std::optional<std::size_t> at(std::size_t row, std::size_t column) const {
        return cells[row * columns.size() + column];
    }

    std::vector<std::string> rows;
    std::vector<std::string> columns;
    std::vector<std::optional<std::size_t>> cells;
};

/// The radius around the fighter, in metres, that holds every footprint of the table.
double footprintExtent(const ReportTable& table);

/// Advice to show when a report has no rows.
Text emptyReportHint(ReportKind kind);

} // namespace tiltyard::reports
