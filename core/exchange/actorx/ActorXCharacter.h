#pragma once

#include "core/exchange/Export.h"
#include "core/exchange/resolved/ExportedCharacters.h"

namespace tiltyard::exchange {

/// Adds its PSK, and its PSA if it has an animation.
void addActorXCharacter(Export& result, const ExportedCharacter& character, double unitsPerMetre);

} // namespace tiltyard::exchange
