#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

// A project and its models in one file, which needs no importer to read. After a signature, a version and a checksum
// come the project's text, and each model under its source. Every part has its length before it.
namespace tiltyard {

struct Bundle {
    Project project;
    ModelSet models;
};

/// Leaves out textures, and the meshes of models that are no solid's or volume's shape.
std::string writeBundle(const Project& project, const ModelSet& models);

/// Refuses what is damaged, of another version, or not sound enough to simulate.
Result<Bundle> readBundle(std::string_view bytes);

/// `parts` with the signature, version and checksum before them.
std::string sealedBundle(std::string_view parts);

inline constexpr std::size_t bundleSealSize = 24;

} // namespace tiltyard
