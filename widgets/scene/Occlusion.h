#pragma once

#include <functional>

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::scene {

struct Overlays;
struct SceneSnapshot;

/// Calls `draw`. Of what that adds behind a wall, labels and status bars are removed and overlay dots are dimmed, so
/// that a handle can still be found.
void drawOccluded(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays,
                  const std::function<void()>& draw);

} // namespace tiltyard::scene
