#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

// A project and its models in one file, which needs no importer to read. After a signature, a version and a checksum
// come the project's text, its navigation meshes, and each model under its source. Every part has its length before it.
namespace tiltyard::runtime {

struct Bundle {
    Project project;
    ModelSet models;
};

/// Leaves out textures, and the meshes of models that are no solid's or volume's shape.
std::string writeBundle(const Project& project, const ModelSet& models);

/// Rejects a bundle that is damaged, is of a later version, or breaks the project's invariants.
Result<Bundle> readBundle(std::string_view bytes);

/// `parts` with the signature, version and checksum before them.
std::string withBundleHeader(std::string_view parts);

inline constexpr std::size_t bundleHeaderSize = 24;

} // namespace tiltyard::runtime
