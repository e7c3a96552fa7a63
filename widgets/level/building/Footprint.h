#pragma once

#include "core/authoring/level/Footprint.h"
#include "widgets/level/building/AddItems.h"

namespace tiltyard::level {

using authoring::isSimpleOutline;

/// The closed mesh made by extruding a horizontal outline up by `height`, or down if that is negative.
PlacedShape extrudeFootprint(std::span<const Vec3> corners, double height);

/// Nothing unless the item is a solid or a volume whose shape is a footprint.
std::optional<authoring::Footprint> footprintAt(const Project& project, const Path& item);
void setFootprint(Project& project, const Path& item, const authoring::Footprint& footprint);

} // namespace tiltyard::level
