#pragma once

#include "core/model/Project.h"

namespace tiltyard::volumes {
class VolumeSet;
} // namespace tiltyard::volumes

namespace tiltyard::level {

/// The names of the volumes that have physics, highest priority first.
std::vector<std::string> priorityOrder(const volumes::VolumeSet& volumes);

/// Changes priorities so that the volume at index `from` in `stack` moves to `to`, tied with neither neighbour. The
/// others keep their order, and their priorities too unless they must rise to make space.
void moveInPriorityOrder(Project& project, std::vector<std::string> stack, std::size_t from, std::size_t to);

} // namespace tiltyard::level
