#include "core/checks/level/OverlapPairs.h"

#include "core/authoring/volumes/VolumeOverlaps.h"
#include "core/geometry/Bounds.h"

#include <algorithm>
#include <limits>

namespace tiltyard::checks {
namespace {

constexpr int samplesPerMoverPath = 24;

} // namespace

std::vector<double> sampleTimes(const Project& project, const volumes::VolumeSet& volumes,
                                const volumes::VolumeList& subset) {
    std::vector<double> times{0};
    double last = 0;
    for (const volumes::PlacedVolume* volume : subset) {
        const Mover* mover = volumes.moves(*volume) ? project.movers.find(volume->volume->mover) : nullptr;
        for (std::size_t depth = 0; mover && depth < project.movers.size(); ++depth) {
            for (const MoverKey& key : mover->keys) {
                last = std::max(last, key.at);
            }
            mover = project.movers.find(mover->mover);
        }
    }
    for (int i = 1; last > 0 && i <= samplesPerMoverPath; ++i) {
        times.push_back(last * i / samplesPerMoverPath);
    }
    return times;
}

std::vector<OverlapPair> findOverlapPairs(const Project& project, const volumes::VolumeSet& volumes, OnePer onePer,
                                          const std::function<bool(const OverlapPair&)>& filter,
                                          const io::CancelCheck& cancelled) {
    std::vector<OverlapPair> pairs;
    for (const volumes::PlacedVolume& volume : volumes.all()) {
        if (io::isCancelled(cancelled)) {
            break;
        }
        Bounds range;
        for (const double t : sampleTimes(project, volumes, {&volume})) {
            range.include(volumes.boundsOf(volume, t));
        }
        for (const volumes::PlacedVolume* other :
             volume.volume->physics ? volumes.queryOverlaps(range) : volumes::VolumeList{}) {
            const OverlapPair pair =
                onePer == OnePer::Winner ? OverlapPair{&volume, other} : OverlapPair{other, &volume};
            if (pair.winner->rank < pair.loser->rank && other->volume->physics && filter(pair) &&
                std::ranges::any_of(sampleTimes(project, volumes, {&volume, other}),
                                    [&](double t) { return authoring::shareSpace(volumes, volume, *other, t); })) {
                pairs.push_back(pair);
                break;
            }
        }
    }
    return pairs;
}

int priorityAbove(int priority) {
    return priority < std::numeric_limits<int>::max() ? priority + 1 : priority;
}

} // namespace tiltyard::checks
