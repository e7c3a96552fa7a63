#pragma once

#include "core/geometry/Math.h"
#include "core/model/Path.h"
#include "widgets/level/building/Presets.h"

#include <span>

// Edits that add an item to a level. Each gives it an unused name and returns its path. `ground` is the point that the
// item stands on.
namespace tiltyard::inline animation {
class ModelSet;
} // namespace tiltyard::inline animation

namespace tiltyard::solids {
class CollisionShape;
} // namespace tiltyard::solids

namespace tiltyard::level {

struct PlacedShape {
    Shape shape;
    Vec3 position{0}; ///< Its centre.
};

/// The preset of a new volume. Empty means a solid.
using OptionalPreset = std::optional<VolumePreset>;

/// A new volume gets a higher priority than the volumes whose bounds it overlaps.
Path addShape(Project& project, const ModelSet& models, const OptionalPreset& volumePreset, const PlacedShape& placed);

/// `applyPreset`, and a location name and priority that beat those of the volumes that it outranks.
void applyPresetInLevel(Project& project, const ModelSet& models, std::size_t index, VolumePreset preset);

/// A box of the default size for the preset.
PlacedShape defaultBox(const OptionalPreset& volumePreset, const Vec3& ground);

/// A box in the middle of a water volume, reaching above it. A mesh may wind through a whole level, so there the box
/// is the size of a room, and stands on `ground` if that is flooded.
PlacedShape airPocketIn(const solids::CollisionShape& water, const Transform& transform, const Vec3& ground);

Path addFloor(Project& project);
Path addFluidSurface(Project& project, const Vec3& ground);

/// A mover that rises 3 m and sinks again, carrying the solids and volumes among `riders`, or else a new platform.
Path addMover(Project& project, const Vec3& ground, std::span<const Path> riders);

/// Appends a key that continues from the mover's last one.
Path addMoverKey(Project& project, std::size_t mover);

/// Adds it to a scenario, which is made if the project has none, at or beside `ground` where no other actor stands.
/// A flyer gets a goal, and a fighter the project's first character and weapon.
Path addActor(Project& project, std::size_t scenario, ActorKind kind, const Vec3& ground, bool player = false);

/// Converts a solid to a volume of the same shape and transform, or the reverse. A volume cannot omit meshes, so it
/// gets those that are left as a mesh of its own.
Path swapSolidAndVolume(Project& project, const ModelSet& models, const Path& item);

} // namespace tiltyard::level
