#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

namespace tiltyard::io {

enum class AssimpFormat : std::uint8_t { Fbx, Collada, Obj };

/// A model as Assimp reads it from `bytes`, in metres with Y up. Its other files come from `files`. The
/// root of an OBJ file is named after `stem`.
Model readWithAssimp(const QByteArray& bytes, AssimpFormat format, ModelFiles& files,
                     const QString& stem = QStringLiteral("model"));

} // namespace tiltyard::io
