#pragma once

#include "core/exchange/resolved/GameTables.h"

// The C++ that a game needs to read its data tables.
namespace tiltyard::exchange {

inline constexpr double centimetresPerMetre = 100;

/// A column as a member of its struct.
std::string ue4Member(const GameColumn& column);

/// `TiltyardRows.h`: the enums and the row structs.
std::string ue4RowsHeader(const std::vector<GameTable>& tables);

/// `TiltyardLookup.h`: for each table, functions that find a row by the designer's names.
std::string ue4LookupHeader(const std::vector<GameTable>& tables);

} // namespace tiltyard::exchange
