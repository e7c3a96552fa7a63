#pragma once

#include "core/model/Project.h"

#include <QString>

namespace tiltyard {

enum class VolumePreset : std::uint8_t { Dry, Water, Lava, LowGravity, Current, Ice, Healing, PlaceName };

struct VolumePresetEntry {
    VolumePreset preset = VolumePreset::Dry;
    QString key;      ///< For the ids of its actions.
    std::string name; ///< What a new volume is called.
    QString icon;
    QString title;
    QString help;
};

/// In the order of the enum.
std::vector<VolumePresetEntry> volumePresets();

/// Gives a volume the preset's physics and nothing else of its earlier ones. Its shape, place and priorities stay.
void applyPreset(Volume& volume, VolumePreset preset, const Project& project);

/// Gives the default volume, the locomotion and every fighter's capsule the figures of Unreal Tournament 2004, at 50
/// units a metre.
void applyUt2004Figures(Project& project);

} // namespace tiltyard
