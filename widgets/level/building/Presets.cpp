#include "widgets/level/building/Presets.h"

#include "widgets/workspace/CommandIds.h"

#include <QCoreApplication>

namespace tiltyard::level {

std::vector<VolumePresetEntry> volumePresets() {
    return {
        {VolumePreset::Dry, workspace::commands::levelAddDryVolume, "dry room", "volume",
         QCoreApplication::translate("Presets", "Dry Volume"),
         QCoreApplication::translate("Presets",
                                     "Ordinary air. Inside water, with a higher priority, it is a dry room.")},
        {VolumePreset::Water, workspace::commands::levelAddWater, "water", "water",
         QCoreApplication::translate("Presets", "Water"),
         QCoreApplication::translate("Presets", "Bodies splash into it, wade, swim and float.")},
        {VolumePreset::Lava, "level.addLava", "lava", "lava", QCoreApplication::translate("Presets", "Lava"),
         QCoreApplication::translate("Presets", "A thick liquid that costs 40 health a second and clears pickups.")},
        {VolumePreset::LowGravity, "level.addLowGravity", "low gravity", "low-gravity",
         QCoreApplication::translate("Presets", "Low Gravity"),
         QCoreApplication::translate("Presets", "A sixth of the level's gravity.")},
        {VolumePreset::Current, "level.addCurrent", "current", "current",
         QCoreApplication::translate("Presets", "Current"),
         QCoreApplication::translate("Presets", "Water that carries bodies and projectiles along.")},
        {VolumePreset::Ice, "level.addIce", "ice", "ice", QCoreApplication::translate("Presets", "Ice"),
         QCoreApplication::translate("Presets", "Almost no ground friction. It must hold the centre of a body.")},
        {VolumePreset::Healing, "level.addHealing", "healing", "healing",
         QCoreApplication::translate("Presets", "Healing"),
         QCoreApplication::translate("Presets", "Gives back 10 health a second.")},
        {VolumePreset::PlaceName, "level.addPlaceName", "place", "place-name",
         QCoreApplication::translate("Presets", "Place Name"),
         QCoreApplication::translate("Presets", "Only names a place, and leaves physics to other volumes.")},
    };
}

void applyPreset(Volume& volume, VolumePreset preset, const Project& project) {
    volume.physics = preset != VolumePreset::PlaceName;
    volume.water = preset == VolumePreset::Water || preset == VolumePreset::Lava || preset == VolumePreset::Current;
    volume.gravity.reset();
    volume.groundFriction = volume.fluidFriction = volume.terminalVelocity = std::nullopt;
    volume.current = Vec3(0);
    volume.damagePerSecond = 0;
    volume.clearsPickups = preset == VolumePreset::Lava;
    volume.movesProjectiles = preset == VolumePreset::Current;
    if (volume.locationName == dryLocation || volume.locationName == lavaLocation) {
        volume.locationName.reset();
    }
    switch (preset) {
    case VolumePreset::Dry:
        volume.locationName = volume.locationName.value_or(dryLocation);
        break;
    case VolumePreset::Water:
        break;
    case VolumePreset::Lava:
        volume.locationName = volume.locationName.value_or(lavaLocation);
        volume.fluidFriction = 4;
        volume.damagePerSecond = 40;
        break;
    case VolumePreset::LowGravity:
        volume.gravity = glm::round(project.defaultVolume.gravity / 6.0 * 100.0) / 100.0;
        break;
    case VolumePreset::Current:
        volume.current = {2, 0, 0};
        break;
    case VolumePreset::Ice:
        volume.groundFriction = 0.5;
        break;
    case VolumePreset::Healing:
        volume.damagePerSecond = -10;
        break;
    case VolumePreset::PlaceName:
        volume.locationName = volume.locationName.value_or(volume.name);
        break;
    }
}

void applyUt2004Defaults(Project& project) {
    constexpr double pawnRadius = 0.5;
    constexpr double pawnHeight = 1.76;
    const auto applyPawnLocomotion = [](Locomotion& locomotion) {
        locomotion.runSpeed = 8.8;
        locomotion.walkScale = 0.4;
        locomotion.swimSpeed = 4.4;
        locomotion.jumpSpeed = 6.8;
        locomotion.dodgeSpeed = 13.2;
        locomotion.dodgeLift = 4.2;
        locomotion.stepHeight = 0.7;
        locomotion.buoyancy = 0.99;
    };
    project.settings.unreal2UnitsPerMetre = 50;
    project.defaultVolume = {{0, -19, 0}, 8, 0.3, 50, project.defaultVolume.unknown};
    applyPawnLocomotion(project.locomotion);
    for (std::size_t i = 0; i < project.characters.size(); ++i) {
        Character& character = project.characters.edit(i);
        character.radius = pawnRadius;
        character.height = pawnHeight;
        if (character.locomotion) {
            applyPawnLocomotion(*character.locomotion);
        }
    }
    for (std::size_t i = 0; i < project.scenarios.size(); ++i) {
        for (std::size_t j = 0; j < project.scenarios[i].actors.size(); ++j) {
            const Actor& actor = project.scenarios[i].actors[j];
            if (actor.kind == ActorKind::Fighter && actor.character.empty()) {
                Actor& pawn = project.scenarios.edit(i).actors.edit(j);
                pawn.radius = pawnRadius;
                pawn.height = pawnHeight;
            }
        }
    }
}

} // namespace tiltyard::level
