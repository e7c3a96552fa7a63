#pragma once

#include <QString>

#include <cstdint>

namespace tiltyard::workspace {

enum class WorkspaceId : std::uint8_t { Level, Weapons, Attacks, Playtest, Balance };

/// Such as "level": the name of its icon, its page in the manual and its settings.
QString keyOf(WorkspaceId id);

} // namespace tiltyard::workspace
