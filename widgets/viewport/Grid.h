#pragma once

#include "widgets/picture/Picture.h"

namespace tiltyard {

/// The lines of the ground grid round what the camera looks at, fading with distance. Its cells are a power of ten
/// that suits the zoom. Seen flat from the side, it stands up to face the camera.
Sketch gridFor(const Camera& camera, const Inks& inks);

} // namespace tiltyard
