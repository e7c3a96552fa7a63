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

inline ProjectKeys tableKeys() {
    return {"weapons", "stances", "keyedClips", "attacks", "guards", "tables", "meters", "reactions", "flyers"};
}

inline ProjectKeys characterKeys() {
    return {"characters", "locomotion"};
}

inline ProjectKeys animationKeys() {
    return {"characters", "attacks", "guards"};
}

inline ProjectKeys volumeKeys() {
    return {"volumes", "defaultVolume", "movers"};
}

inline ProjectKeys levelKeys() {
    return {"solids", "kit", "fluidSurfaces", "scenarios"};
}

/// Work that several formats leave to the game.
inline constexpr Text choosingMovesWork =
    TY_TEXT("Export", "Input, and choosing a move from the cells, rules and links.");
inline constexpr Text playingMovesWork =
    TY_TEXT("Export", "Playing each animation at its stance's rate, and opening its windows, links and cues.");
inline constexpr Text contactsWork =
    TY_TEXT("Export", "Sweeping a weapon's traces while a window is open, then blocks, damage, stuns and meters.");
inline constexpr Text actorsWork = TY_TEXT("Export", "Spawning actors, following routes, and flyers' steering.");

inline constexpr std::string_view pskRootBone = "WeaponRoot";

/// What the PSK files and the UnrealScript class both call each bone.
NameMap unreal2BoneNames(const Project& project);

} // namespace tiltyard::exchange
