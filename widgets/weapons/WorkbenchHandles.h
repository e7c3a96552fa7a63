#pragma once

#include "widgets/tools/Handle.h"

#include <vector>

namespace tiltyard {

class Workbench;

/// The bones and the grip of a weapon, or the sockets and hurt zones of a character.
void addWorkbenchHandles(std::vector<Handle>& handles, const Workbench& bench);

} // namespace tiltyard
