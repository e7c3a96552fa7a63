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

inline ProjectKeys joinedKeys(std::initializer_list<ProjectKeys> lists) {
    ProjectKeys keys;
    for (const ProjectKeys& list : lists) {
        keys.insert(keys.end(), list.begin(), list.end());
    }
    return keys;
}

inline ProjectKeys animationKeys() {
    return {"characters", "attacks", "guards", "keyedClips"};
}

inline ProjectKeys tableKeys() {
    return joinedKeys(
        {animationKeys(), {"locomotion", "weapons", "stances", "tables", "meters", "reactions", "flyers"}});
}

inline ProjectKeys volumeKeys() {
    return {"volumes", "defaultVolume", "movers"};
}

inline ProjectKeys levelKeys() {
    return {"solids", "kit", "movers", "fluidSurfaces", "scenarios"};
}

inline constexpr std::string_view pskRootBone = "WeaponRoot";

/// What the PSK files and the UnrealScript class both call each bone.
NameMap unreal2BoneNames(const Project& project);

} // namespace tiltyard::exchange
