#pragma once

#include "core/text/Result.h"

#include <string>
#include <string_view>

// A model as bytes that read back exactly, for the import cache and the bundle.
namespace tiltyard {

struct Model;

std::string encodeModel(const Model& model);

/// Refuses bytes that are cut short, of another version, or whose parts do not fit together.
Result<Model> decodeModel(std::string_view bytes);

} // namespace tiltyard
