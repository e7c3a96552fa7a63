#include "core/exchange/csv/CsvSheet.h"
#include "core/exchange/formats/Formats.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// Adds the rows that belong to `owner`, whose name and whose owners' names are in `names`.
void addSheetRows(std::string& text, const CsvSheet& sheet, const View& owner, const CsvRow& names) {
    const auto addRow = [&](const CsvRow& cells) {
        CsvRow row = names;
        row.insert(row.end(), cells.begin(), cells.end());
        text += csvLine(row);
    };
    if (names.size() < sheet.owners.size()) {
        const View items = *follow(owner, sheet.owners[names.size()].trail);
        for (std::size_t i = 0; i < items.count(); ++i) {
            CsvRow deeper = names;
            deeper.push_back(guardedCell(items.at(i).name()));
            addSheetRows(text, sheet, items.at(i), deeper);
        }
    } else if (const auto rows = follow(owner, sheet.trail); rows && !sheet.isList) {
        addRow(cellsOf(sheet, *rows));
    } else if (rows && rows->count() == 0 && sheet.trail.back()->type->kind == Kind::Optional) {
        addRow(CsvRow(sheet.columns.size()));
    } else if (rows) {
        for (std::size_t i = 0; i < rows->count(); ++i) {
            addRow(cellsOf(sheet, rows->at(i)));
        }
    }
}

Export exportCsv(const Project& project, const ModelSet& /*models*/) {
    Export made;
    for (const CsvSheet& sheet : allSheets()) {
        CsvRow headers;
        std::ranges::transform(sheet.owners, std::back_inserter(headers), &SheetOwner::header);
        std::ranges::transform(sheet.columns, std::back_inserter(headers), &SheetColumn::header);
        std::string text = csvLine(headers);
        addSheetRows(text, sheet, View(project), {});
        made.files.push_back({sheet.name + ".csv", spreadsheetFile(text)});
    }
    return made;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::Csv>() {
    return {TY_TEXT("Export", "One file a list, for a spreadsheet. They can be imported again."), {}, exportCsv};
}

} // namespace tiltyard
