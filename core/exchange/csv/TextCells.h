#pragma once

#include "core/text/Message.h"

#include <string>
#include <string_view>

// A spreadsheet takes text such as `001` or `1-2` for a number or a date, and saves it as `1` or `02-Jan`.
namespace tiltyard::exchange {

/// Text as a cell, with a leading apostrophe if a spreadsheet would otherwise run it or change it.
std::string cellOfText(std::string_view text);

/// The inverse of `cellOfText`.
std::string textOfCell(std::string_view cell);

/// Whether a spreadsheet would take the text for a value, and save that in another spelling.
bool isConvertedBySpreadsheets(std::string_view text);

/// Whether the cell is spelled as spreadsheets save numbers, dates, times and truth values.
bool isSpreadsheetValue(std::string_view cell);

/// Whether a spreadsheet may have made `cell` of the different `text`.
bool mayBeConvertedFrom(std::string_view cell, std::string_view text);

/// Why such a cell is refused, and what to write.
Message convertedCellCause(std::string_view cell, std::string_view text);

} // namespace tiltyard::exchange
