#pragma once

#include "core/text/Result.h"

#include <span>

// Tables as spreadsheets save and copy them.
namespace tiltyard::codec {

using CsvRow = std::vector<std::string>;

/// The rows of UTF-8 text, empty ones too, so that their numbers are the spreadsheet's. Spaces round a cell are dropped
/// unless they are inside its quotes. It stops after `maxRows`.
Result<std::vector<CsvRow>> parseCsv(std::string_view text, char separator, std::size_t maxRows = SIZE_MAX);

/// The cells, quoted where they need it, and a line break.
std::string csvLine(std::span<const std::string> cells, char separator = ',');

/// A user's text as a cell: what a spreadsheet would run as a formula gets a leading apostrophe.
std::string escapeFormula(std::string_view text);

/// The inverse of `escapeFormula`. An apostrophe alone is empty text.
std::string unescapeFormula(std::string_view cell);

/// The text as a file. Unless it is all ASCII it gets a byte order mark, without which Excel misreads UTF-8.
std::string withBomIfNeeded(const std::string& text);

std::string_view trimmed(std::string_view text);

} // namespace tiltyard::codec
