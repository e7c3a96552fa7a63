#pragma once

#include "widgets/render/RenderList.h"

namespace tiltyard::viewport {

/// The lines of the ground grid round what the camera looks at, fading with distance. Its cells are a power of ten
/// that suits the zoom. In an orthographic view along an axis it faces the camera and fills the view.
render::ShapeList gridFor(const render::Camera& camera, const render::ViewportPalette& palette);

} // namespace tiltyard::viewport
