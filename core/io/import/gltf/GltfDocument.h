#pragma once

#include "core/io/import/ModelFiles.h"

#include <tiny_gltf.h>

namespace tiltyard::io {

/// A glTF or GLB file as TinyGLTF reads it, with its buffers loaded and decompressed. An image that is a `data:` URI
/// holds its file's bytes, undecoded.
tinygltf::Model readGltfDocument(const QByteArray& bytes, ModelFiles& files);

/// The relative path that a URI stands for.
QString pathInUri(const std::string& uri);

} // namespace tiltyard::io
