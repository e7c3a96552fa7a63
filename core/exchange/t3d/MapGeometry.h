#pragma once

#include "core/exchange/Import.h"
#include "core/exchange/t3d/MapSpace.h"

namespace tiltyard::exchange {

/// Whether it is a brush that carves or fills, as the editor's builder brush and the brush of a volume do not.
bool isCsgBrush(const T3dActor& actor);

/// Builds the map's brushes into one solid, which takes the place of an earlier import's, and removes a new project's
/// ground. It adds to the summary and the warnings.
Status importBrushes(std::span<const T3dActor> actors, const MapSpace& space, const ImportOptions& options,
                     Imported& imported);

} // namespace tiltyard::exchange
