#include "core/exchange/csv/CsvSheet.h"
#include "core/exchange/csv/TextCells.h"
#include "core/exchange/formats/Formats.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

/// Adds the rows that belong to `owner`, whose name and whose owners' names are in `names`.
void addSheetRows(std::string& text, const CsvSheet& sheet, const ConstValueRef& owner, const codec::CsvRow& names) {
    const auto addRow = [&](const codec::CsvRow& cells) {
        codec::CsvRow row = names;
        row.insert(row.end(), cells.begin(), cells.end());
        text += codec::csvLine(row);
    };
    if (names.size() < sheet.owners.size()) {
        const ConstValueRef items = *resolveFieldPath(owner, sheet.owners[names.size()].fieldPath);
        for (std::size_t i = 0; i < items.count(); ++i) {
            codec::CsvRow deeper = names;
            deeper.push_back(cellOfText(items.at(i).name()));
            addSheetRows(text, sheet, items.at(i), deeper);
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

Export exportCsv(const Project& project, const ModelSet& /*models*/) {
    Export result;
    for (const CsvSheet& sheet : allSheets()) {
        codec::CsvRow headers;
        std::ranges::transform(sheet.owners, std::back_inserter(headers), &SheetOwner::header);
        std::ranges::transform(sheet.columns, std::back_inserter(headers), &SheetColumn::header);
        std::string text = codec::csvLine(headers);
        addSheetRows(text, sheet, ConstValueRef(project), {});
        result.files.push_back({sheet.name + ".csv", codec::withBomIfNeeded(text)});
    }
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Csv>() {
    return {TY_TEXT("Export", "One file a list, for a spreadsheet. They can be imported again."), {}, exportCsv};
}

} // namespace tiltyard::exchange
