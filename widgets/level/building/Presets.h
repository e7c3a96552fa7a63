#pragma once

#include "core/model/Project.h"

#include <QString>

namespace tiltyard::level {

enum class VolumePreset : std::uint8_t { Dry, Water, Lava, LowGravity, Current, Ice, Healing, PlaceName };

/// The location names that presets give, without which these places would be "under water".
inline constexpr const char* dryLocation = "dry room";
inline constexpr const char* lavaLocation = "in lava";

struct VolumePresetEntry {
    VolumePreset preset = VolumePreset::Dry;
    QString commandId;
    std::string name; ///< What a new volume is called.
    QString icon;
    QString title;
    QString help;
};

/// In the order of the enum.
std::vector<VolumePresetEntry> volumePresets();

/// Replaces all of a volume's physics settings with the preset's. Its shape, transform and priorities stay, and so
/// does a location name of the designer's own.
void applyPreset(Volume& volume, VolumePreset preset, const Project& project);

/// Sets the default volume, the locomotion and every fighter's capsule to the values of Unreal Tournament 2004, at 50
/// units a metre.
void applyUt2004Defaults(Project& project);

} // namespace tiltyard::level
