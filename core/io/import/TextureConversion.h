#pragma once

#include "core/animation/Model.h"

namespace tiltyard::io {

/// Makes a PNG of each TGA, BMP or GIF texture, since glTF holds none of those and Qt draws no TGA.
void convertTexturesToPng(Model& model);

} // namespace tiltyard::io
