#pragma once

#include "widgets/render/Camera.h"
#include "widgets/render/Input.h"
#include "widgets/tools/SelectTool.h"

namespace tiltyard::tools {

/// How far a key moves the selection, which is at `position`. Nothing for a key that does not nudge.
///
/// The arrows go along the world's axes that are nearest to their directions on the screen, and Page Up and Page Down
/// go up and down. A step is the grid's with snapping on, and else a few pixels. Shift makes it ten times finer.
std::optional<Vec3> nudgeOf(const render::Input& input, const render::Camera& camera, const Snap& snap,
                            const Vec3& position);

} // namespace tiltyard::tools
