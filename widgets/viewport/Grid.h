#pragma once

#include "widgets/render/RenderList.h"

namespace tiltyard::viewport {

/// The lines of the ground grid round what the camera looks at, fading with distance. Its cells are a power of ten
/// that suits the zoom. Seen flat from the side, it stands up to face the camera.
render::ShapeList gridFor(const render::Camera& camera, const render::ViewportPalette& palette);

} // namespace tiltyard::viewport
