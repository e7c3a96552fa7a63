#pragma once

#include "core/exchange/csv/CsvSheet.h"

namespace tiltyard::exchange {

/// A parsed CSV file, matched to one of the sheets.
struct SheetTable {
    const CsvSheet* sheet = nullptr;
    char separator = ',';
    std::vector<codec::CsvRow> rows;
    std::size_t headerRow = 0;

    // For each of the sheet's owners and columns, its index in a row if the table has it.
    std::vector<std::optional<std::size_t>> ownerIndices;
    std::vector<std::optional<std::size_t>> columnIndices;

    std::vector<Error> warnings;

    /// Null if the table lacks the column or the row is too short for it.
    const std::string* cell(std::size_t row, std::optional<std::size_t> columnIndex) const;

    /// Such as `row 4, column C (damage)`, as the spreadsheet numbers them.
    Error errorAt(std::size_t row, std::size_t columnIndex, Message cause) const;
};

/// Finds the separator, the header below any titles, and which sheet the table is: by the file's name if that is a
/// sheet's, else by the columns, and among equals by which list of `project` has the names in it.
Result<SheetTable> recogniseTable(std::string_view text, const std::string& file, const Project& project);

/// Whether some row near the top is the header of some sheet.
bool hasSheetHeader(std::string_view text);

} // namespace tiltyard::exchange
