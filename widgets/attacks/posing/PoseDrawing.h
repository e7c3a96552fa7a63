#pragma once

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

// Each of these needs a view model that has a clip.
namespace tiltyard::attacks {

class PoseViewModel;

/// The fighter and its weapons at the keys before and after the playhead, in two translucent colours.
void drawOnionSkins(render::RenderList& renderList, const PoseViewModel& viewModel);

/// The tip's way through the whole clip, and the ribbon of the strike.
void drawSwingPath(render::RenderList& renderList, const PoseViewModel& viewModel);

/// Where the whole move hits the dummy, or that it misses.
void drawPredictedHits(render::RenderList& renderList, const PoseViewModel& viewModel);

} // namespace tiltyard::attacks
