#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

namespace tiltyard::io {

Model readColladaModel(const QByteArray& text, ModelFiles& files);

} // namespace tiltyard::io
