#pragma once

#include "widgets/tools/Handle.h"

#include <vector>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::scene {
struct SceneSnapshot;
struct Overlays;
} // namespace tiltyard::scene

namespace tiltyard::level {

/// Handles for everything pickable in a level. Items on a mover are at their transform for the snapshot's time. An
/// actor is moved by its start position, and can also be picked at its body's current position.
std::vector<tools::Handle> levelHandles(const document::Document& document, const scene::SceneSnapshot& snapshot,
                                        const scene::Overlays& overlays);

/// Draws the handles that the scene itself does not show: starts, goals, routes, pivots and blasts.
void drawLevelMarkers(render::RenderList& renderList, const document::Document& document,
                      const scene::SceneSnapshot& snapshot, const scene::Overlays& overlays);

} // namespace tiltyard::level
