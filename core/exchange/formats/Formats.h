#pragma once

#include "core/exchange/Export.h"
#include "core/exchange/Identifiers.h"

#include <algorithm>

// What the files of this folder share.
namespace tiltyard::exchange {

/// Each format's file specialises this. It has no general definition, so a format without a file does not link,
/// and its only caller must stay outside this folder, which a unity build compiles as one.
template <ExportFormat format>
Exporter exporterFor();

inline ProjectKeys tableKeys() {
    return {"weapons", "stances", "attacks", "guards", "tables", "meters", "reactions", "flyers"};
}

inline ProjectKeys volumeKeys() {
    return {"volumes", "defaultVolume", "movers"};
}

inline ProjectKeys tableAndVolumeKeys() {
    ProjectKeys keys = tableKeys();
    std::ranges::copy(volumeKeys(), std::back_inserter(keys));
    return keys;
}

inline constexpr std::string_view pskRootBone = "WeaponRoot";

/// What the PSK files and the UnrealScript class both call each bone.
NameMap unreal2BoneNames(const Project& project);

} // namespace tiltyard::exchange
