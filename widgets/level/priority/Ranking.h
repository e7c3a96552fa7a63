#pragma once

#include "core/model/Project.h"

namespace tiltyard {

class VolumeSet;

/// The names of the volumes that have physics, the strongest first.
std::vector<std::string> stackOf(const VolumeSet& volumes);

/// Changes priorities so that the volume at `from` in `stack` comes to stand at `to`, tied with neither neighbour.
/// The others keep their order, and their priorities too unless it needs the room.
void moveInStack(Project& project, std::vector<std::string> stack, std::size_t from, std::size_t to);

} // namespace tiltyard
