#include "core/exchange/resolved/ResolvedVolumes.h"

#include "core/solids/Movers.h"
#include "core/volumes/VolumeSet.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// Goes through volumes from the weakest up, and puts each above those before it that it may ever touch.
void separateRanks(const VolumeList& weakestFirst, const std::vector<Bounds>& reach,
                   std::vector<ResolvedVolume>& resolved, int ResolvedVolume::*rank) {
    for (std::size_t i = 0; i < weakestFirst.size(); ++i) {
        const std::size_t stronger = weakestFirst[i]->index;
        for (std::size_t j = 0; j < i; ++j) {
            if (const std::size_t weaker = weakestFirst[j]->index; reach[stronger].overlaps(reach[weaker])) {
                resolved[stronger].*rank = std::max(resolved[stronger].*rank, resolved[weaker].*rank + 1);
            }
        }
    }
}

} // namespace

std::vector<ResolvedVolume> resolveVolumes(const Project& project, const ModelSet& models,
                                           std::vector<Message>& notes) {
    const VolumeSet volumes(project, models);
    const Movers movers(project.movers);
    std::vector<ResolvedVolume> resolved(project.volumes.size());
    std::vector<Bounds> reach(resolved.size());
    VolumeList physical;
    VolumeList places;
    for (const PlacedVolume& placed : volumes.all()) {
        const Volume& volume = project.volumes[placed.index];
        resolved[placed.index] = {&volume,         *placed.form,    placed.physics,
                                  placed.location, volume.priority, volume.locationPriority};
        reach[placed.index] =
            movers.range(movers.find(volume.mover), placeOf(volume) * placed.form->bounds()).grown(faceTolerance);
        if (volume.physics) {
            physical.push_back(&placed);
        }
        if (!placed.location.empty()) {
            places.push_back(&placed);
        }
    }
    std::ranges::reverse(physical);
    std::ranges::sort(places, [](const PlacedVolume* a, const PlacedVolume* b) {
        return a != b && locationOf(a->rank < b->rank ? VolumeList{a, b} : VolumeList{b, a}) == b;
    });
    separateRanks(physical, reach, resolved, &ResolvedVolume::priority);
    separateRanks(places, reach, resolved, &ResolvedVolume::locationPriority);

    for (const ResolvedVolume& each : resolved) {
        if (each.priority != each.volume->priority) {
            notes.push_back(
                say(TY_TEXT("Export", "An engine breaks no ties, so volume \"%1\" has priority %2, not %3."),
                    each.volume->name, each.priority, each.volume->priority));
        }
    }
    return resolved;
}

} // namespace tiltyard
