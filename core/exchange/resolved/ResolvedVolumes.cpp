#include "core/exchange/resolved/ResolvedVolumes.h"

#include "core/exchange/resolved/RecordJson.h"
#include "core/model/MeshShapes.h"
#include "core/solids/Movers.h"
#include "core/volumes/VolumeSet.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

/// Goes through volumes from the weakest up, and puts each above those before it that it may ever touch.
void breakPriorityTies(const volumes::VolumeList& weakestFirst, const std::vector<Bounds>& sweptBounds,
                       std::vector<ResolvedVolume>& resolved, int ResolvedVolume::*rank) {
    for (std::size_t i = 0; i < weakestFirst.size(); ++i) {
        const std::size_t stronger = weakestFirst[i]->index;
        for (std::size_t j = 0; j < i; ++j) {
            if (const std::size_t weaker = weakestFirst[j]->index;
                sweptBounds[stronger].overlaps(sweptBounds[weaker])) {
                resolved[stronger].*rank = std::max(resolved[stronger].*rank, resolved[weaker].*rank + 1);
            }
        }
    }
}

} // namespace

std::vector<ResolvedVolume> resolveVolumes(const Project& project, const ModelSet& models,
                                           std::vector<Message>& notes) {
    const volumes::VolumeSet volumes(project, models);
    const solids::Movers movers(project.movers);
    std::vector<ResolvedVolume> resolved(project.volumes.size());
    std::vector<Bounds> sweptBounds(resolved.size());
    volumes::VolumeList physical;
    volumes::VolumeList locations;
    for (const volumes::PlacedVolume& placed : volumes.all()) {
        const Volume& volume = project.volumes[placed.index];
        resolved[placed.index] = {&volume,         *placed.shape,   placed.physics,
                                  placed.location, volume.priority, volume.locationPriority};
        sweptBounds[placed.index] =
            movers.sweptBounds(movers.find(volume.mover), solids::restTransformOf(volume) * placed.shape->bounds())
                .grown(solids::faceTolerance);
        if (volume.physics) {
            physical.push_back(&placed);
        }
        if (!placed.location.empty()) {
            locations.push_back(&placed);
        }
    }
    std::ranges::reverse(physical);
    std::ranges::sort(locations, [](const volumes::PlacedVolume* a, const volumes::PlacedVolume* b) {
        return a != b &&
               volumes::locationOf(a->rank < b->rank ? volumes::VolumeList{a, b} : volumes::VolumeList{b, a}) == b;
    });
    breakPriorityTies(physical, sweptBounds, resolved, &ResolvedVolume::priority);
    breakPriorityTies(locations, sweptBounds, resolved, &ResolvedVolume::locationPriority);

    for (const ResolvedVolume& each : resolved) {
        if (each.priority != each.volume->priority) {
            notes.push_back(
                say(TY_TEXT("Export", "Engines need distinct priorities, so volume \"%1\" has priority %2, not %3."),
                    each.volume->name, each.priority, each.volume->priority));
        }
    }
    return resolved;
}

Volume withResolvedValues(const ResolvedVolume& resolved) {
    Volume volume = *resolved.volume;
    volume.priority = resolved.priority;
    volume.locationPriority = resolved.locationPriority;
    volume.locationName = resolved.location;
    volume.gravity = resolved.physics.gravity;
    volume.groundFriction = resolved.physics.groundFriction;
    volume.fluidFriction = resolved.physics.fluidFriction;
    volume.terminalVelocity = resolved.physics.terminalVelocity;
    return volume;
}

Volume withResolvedMesh(const ResolvedVolume& resolved) {
    Volume volume = withResolvedValues(resolved);
    if (std::holds_alternative<ModelShape>(volume.shape)) {
        volume.shape = meshShapeOf(resolved.collisionShape.triangles());
        volume.scale = Vec3(1);
    }
    return volume;
}

} // namespace tiltyard::exchange
