#pragma once

#include "core/exchange/Import.h"

namespace tiltyard::exchange {

/// Updates the items that the table names, adds new ones, and replaces an item's inner list as a whole.
/// Errors and warnings give row and column, but no file.
Result<Imported> importCsv(const Project& project, std::string_view text, const std::string& file);

} // namespace tiltyard::exchange
