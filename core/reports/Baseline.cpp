#include "core/reports/Report.h"

#include <algorithm>
#include <map>

namespace tiltyard::reports {

namespace {

std::vector<std::string> keyOfRow(const ReportTable& table, const ReportRow& row) {
    std::vector<std::string> key;
    for (std::size_t i = 0; i < table.keyColumns; ++i) {
        key.push_back(textOf(row.cells[i], table.columns[i]));
    }
    return key;
}

/// The old row with the new table's columns, which may be more or fewer, and with no replays.
ReportRow inColumnsOf(const ReportTable& table, const ReportTable& oldTable, ReportRow old) {
    std::vector<ReportCell> cells;
    for (const ReportColumn& column : table.columns) {
        const auto same = std::ranges::find(oldTable.columns, column.key, &ReportColumn::key);
        const auto index = static_cast<std::size_t>(same - oldTable.columns.begin());
        cells.push_back(index < old.cells.size() ? ReportCell{old.cells[index].value} : ReportCell{});
    }
    old.cells = std::move(cells);
    return old;
}

/// A value has changed if its formatted text differs.
void markChanges(const ReportTable& table, ReportRow& row, const ReportRow& old) {
    for (std::size_t i = table.keyColumns; i < row.cells.size(); ++i) {
        if (textOf(row.cells[i], table.columns[i]) != textOf(old.cells[i], table.columns[i])) {
            row.change = ReportRow::Change::Changed;
            const auto* number = std::get_if<double>(&old.cells[i].value);
            row.cells[i].baselineValue = number ? std::optional(*number) : std::nullopt;
        }
    }
}

} // namespace

Report comparedWith(Report now, const Report& baseline) {
    now.compared = true;
    for (ReportTable& table : now.tables) {
        const auto old = std::ranges::find(baseline.tables, table.key, &ReportTable::key);
        const std::span<const ReportRow> oldRows =
            old == baseline.tables.end() ? std::span<const ReportRow>() : old->rows;
        std::map<std::vector<std::string>, const ReportRow*> unmatched;
        for (const ReportRow& row : oldRows) {
            unmatched.emplace(keyOfRow(*old, row), &row);
        }
        for (ReportRow& row : table.rows) {
            if (const auto same = unmatched.extract(keyOfRow(table, row))) {
                markChanges(table, row, inColumnsOf(table, *old, *same.mapped()));
            } else {
                row.change = ReportRow::Change::Added;
            }
        }
        for (const ReportRow& row : oldRows) {
            if (now.complete && unmatched.contains(keyOfRow(*old, row))) {
                table.rows.emplace_back(inColumnsOf(table, *old, row)).change = ReportRow::Change::Removed;
            }
        }
    }
    return now;
}

} // namespace tiltyard::reports
