#pragma once

#include "core/exchange/Import.h"

namespace tiltyard::exchange {

/// Merges a map's volumes by name, its blocking volumes as solids, and its default physics. With `geometry` it brings
/// the brushes, the player starts and the volumes of other classes too. It reports all that it skips. Errors and
/// warnings give the line, but no file.
Result<Imported> importT3d(const Project& project, std::string_view text, const ImportOptions& options = {});

/// Whether the first line that is neither blank nor a comment begins a map or an actor.
bool looksLikeT3d(std::string_view text);

} // namespace tiltyard::exchange
