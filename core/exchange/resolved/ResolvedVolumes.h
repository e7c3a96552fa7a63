#pragma once

#include "core/model/Project.h"
#include "core/solids/CollisionShape.h"
#include "core/text/Message.h"

namespace tiltyard::exchange {

/// A volume with every default resolved, for an engine that has no tie-break. It points into the project.
struct ResolvedVolume {
    const Volume* volume = nullptr;
    solids::CollisionShape collisionShape;
    DefaultVolume physics;
    std::string location;

    // The volume's own, raised only as far as it takes to beat every volume near it that it beats here.
    int priority = 0;
    int locationPriority = 0;
};

/// In the project's order. Adds a note for each priority that it raises.
std::vector<ResolvedVolume> resolveVolumes(const Project& project, const ModelSet& models, std::vector<Message>& notes);

/// The volume with those values in place of its own.
Volume withResolvedValues(const ResolvedVolume& resolved);

/// The same, with a model's shape as a mesh.
Volume withResolvedMesh(const ResolvedVolume& resolved);

} // namespace tiltyard::exchange
