#pragma once

#include "core/model/Path.h"
#include "widgets/level/building/Presets.h"

#include <span>

// Edits that put something new into a level. Each gives it a free name and returns its path.
// `ground` is the point that it is to stand on.
namespace tiltyard {

class ModelSet;
struct Bounds;

struct PlacedShape {
    Shape shape;
    Vec3 position{0}; ///< Its centre.
};

/// What a shape is made into: a volume of a preset or, with none, a solid.
using Substance = std::optional<VolumePreset>;

/// A volume outranks the volumes that it overlaps, as far as their bounds tell.
Path addShape(Project& project, const ModelSet& models, const Substance& substance, const PlacedShape& placed);

/// A box of a size that suits the substance. One that is to go `within` a volume stands in its middle and rises out
/// of it.
PlacedShape usualBox(const Substance& substance, const Vec3& ground, const Bounds* within = nullptr);

Path addFloor(Project& project);
Path addFluidSurface(Project& project, const Vec3& ground);

/// A mover that rises 3 m and sinks again, carrying the solids and volumes among `riders`, or else a new platform.
Path addMover(Project& project, const Vec3& ground, std::span<const Path> riders);

/// A key that goes on from the mover's last one.
Path addMoverKey(Project& project, std::size_t mover);

/// Adds it to a scenario, which is made if the project has none, at or beside `ground` where no other actor stands.
/// A flyer gets a goal, and a fighter the project's first character and weapon.
Path addActor(Project& project, std::size_t scenario, ActorKind kind, const Vec3& ground, bool player = false);

/// Makes a solid a volume of the same shape and place, or a volume a solid.
Path swapSolidAndVolume(Project& project, const Path& item);

} // namespace tiltyard
