#include "core/exchange/csv/CsvSheet.h"
#include "core/exchange/csv/TextCells.h"
#include "core/exchange/formats/Formats.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace tiltyard::exchange {
namespace {

/// Indices of a sheet's columns.
using ColumnOrder = std::vector<std::size_t>;

/// A program may read a column by its position, so the fields that came after their sheet's release go at the end.
ColumnOrder writtenOrderOf(const CsvSheet& sheet) {
    static const std::map<std::string, std::vector<std::string>> laterFields{
        {"attacks", {"aim", "autoAim"}},
        {"characters", {"locomotion.dropHeight"}},
        {"flyers", {"contactDamage", "contactInterval", "contactKnockback"}},
        {"scenarios_actors", {"sightRange", "fieldOfView", "hearingRange", "forgetAfter", "chaseRange"}},
    };
    ColumnOrder order(sheet.columns.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (const auto later = laterFields.find(sheet.name); later != laterFields.end()) {
        for (const std::string& field : later->second) {
            std::stable_partition(order.begin(), order.end(), [&](std::size_t column) {
                return !(sheet.columns[column].header + '.').starts_with(field + '.');
            });
        }
    }
    return order;
}

/// Adds the rows that belong to `owner`, whose name and whose owners' names are in `names`.
void addSheetRows(std::string& text, const CsvSheet& sheet, const ColumnOrder& order, const ConstValueRef& owner,
                  const codec::CsvRow& names) {
    const auto addRow = [&](const codec::CsvRow& cells) {
        codec::CsvRow row = names;
        for (const std::size_t column : order) {
            row.push_back(cells[column]);
        }
        text += codec::csvLine(row);
    };
    if (names.size() < sheet.owners.size()) {
        const ConstValueRef items = *resolveFieldPath(owner, sheet.owners[names.size()].fieldPath);
        for (std::size_t i = 0; i < items.count(); ++i) {
            codec::CsvRow deeper = names;
            deeper.push_back(cellOfText(items.at(i).name()));
            addSheetRows(text, sheet, order, items.at(i), deeper);
        }
    } else if (const auto rows = resolveFieldPath(owner, sheet.fieldPath); rows && !sheet.isList) {
        addRow(cellsOf(sheet, *rows));
    } else if (rows && rows->count() == 0 && sheet.fieldPath.back()->type->kind == Kind::Optional) {
        addRow(codec::CsvRow(sheet.columns.size()));
    } else if (rows) {
        for (std::size_t i = 0; i < rows->count(); ++i) {
            addRow(cellsOf(sheet, rows->at(i)));
        }
    }
}

Export exportCsv(const ExportSource& source) {
    Export result;
    for (const CsvSheet& sheet : allSheets()) {
        codec::CsvRow headers;
        std::ranges::transform(sheet.owners, std::back_inserter(headers), &SheetOwner::header);
        const ColumnOrder order = writtenOrderOf(sheet);
        for (const std::size_t column : order) {
            headers.push_back(sheet.columns[column].header);
        }
        std::string text = codec::csvLine(headers);
        addSheetRows(text, sheet, order, ConstValueRef(source.project), {});
        result.files.push_back({sheet.name + ".csv", codec::withBomIfNeeded(text), true});
    }
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Csv>() {
    return {.summary = TY_TEXT("Export", "One file a list, for a spreadsheet. They can be imported again."),
            .make = exportCsv};
}

} // namespace tiltyard::exchange
