#pragma once

#include "core/exchange/resolved/GameTables.h"
#include "core/exchange/resolved/ResolvedVolumes.h"

namespace tiltyard::exchange {

/// `volumes` and `defaultVolume`, with every value as the designer means it.
std::vector<GameTable> volumeTables(const Project& project, std::span<const ResolvedVolume> volumes);

/// The volumes as actors, in the text that the editor of Unreal 4 and 5 pastes. Each has its row's name as its tag.
std::string ue5VolumeActors(const Project& project, std::span<const ResolvedVolume> volumes,
                            std::vector<Message>& notes);

} // namespace tiltyard::exchange
