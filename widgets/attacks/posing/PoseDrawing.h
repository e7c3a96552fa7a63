#pragma once

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

// Each of these needs a view model that has a clip.
namespace tiltyard::attacks {

class PoseViewModel;

/// The fighter and its weapons at the keys before and after the playhead, outlined in two colours.
void drawOnionSkins(render::RenderList& renderList, const PoseViewModel& viewModel);

/// The tip's way through the whole clip, and the ribbon of the strike.
void drawSwingPath(render::RenderList& renderList, const PoseViewModel& viewModel);

/// Where the whole move hits the dummy, or by how much and which way it misses.
void drawPredictedOutcome(render::RenderList& renderList, const PoseViewModel& viewModel);

} // namespace tiltyard::attacks
