#pragma once

#include "core/exchange/Import.h"
#include "core/exchange/t3d/T3dText.h"

namespace tiltyard::exchange {

/// Says what the lack of these actors means to someone who walks the map. Without `geometry` there is a warning for
/// each class too.
void describeSkipped(const std::vector<const T3dActor*>& skipped, bool geometry, Imported& imported);

} // namespace tiltyard::exchange
