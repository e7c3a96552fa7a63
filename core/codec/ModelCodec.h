#pragma once

#include "core/text/Result.h"

#include <string>
#include <string_view>

// A model as bytes that read back exactly, for the import cache and the bundle.
namespace tiltyard::inline animation {
struct Model;
} // namespace tiltyard::inline animation

namespace tiltyard::codec {

std::string encodeModel(const Model& model);

/// Rejects bytes that are truncated, of a later version, or inconsistent.
Result<Model> decodeModel(std::string_view bytes);

} // namespace tiltyard::codec
