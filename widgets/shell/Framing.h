#pragma once

#include "core/geometry/Bounds.h"

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

/// What Frame Selection shows: the selection, or else everything. An actor is where its body is now.
Bounds boundsToFrame(workspace::Editor& editor);

} // namespace tiltyard::shell
