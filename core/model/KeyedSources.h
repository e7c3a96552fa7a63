#pragma once

#include "core/animation/ModelSet.h"

#include <vector>

// In a `ModelSet`, each keyed clip is baked to a model of its own, which holds that one clip.
namespace tiltyard::inline model {

/// The model whose skeleton the clips are baked for, and from which they are fitted to other characters.
inline constexpr std::string_view keyedSkeletonSource = "builtin:mannequin";

std::string keyedSourceOf(std::string_view clip);
bool isKeyedSource(std::string_view source);

/// In order of name.
std::vector<SharedModel> keyedModelsIn(const ModelSet& models);

} // namespace tiltyard::inline model
