#pragma once

#include "core/exchange/resolved/ExportedCharacters.h"
#include "core/exchange/resolved/GameTables.h"

namespace tiltyard::exchange {

GameTable characterTable(std::span<const ExportedCharacter> characters, const EngineNaming& naming);

/// A row for each animation of each character, with its windows, links and cues in that animation's time.
GameTable animationTable(std::span<const ExportedCharacter> characters, const EngineNaming& naming);

} // namespace tiltyard::exchange
