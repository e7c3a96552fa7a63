#include "core/authoring/volumes/VolumeOverlaps.h"
#include "core/checks/level/LevelChecks.h"
#include "core/checks/level/OverlapPairs.h"
#include "core/solids/CollisionShape.h"

#include <algorithm>

namespace tiltyard::checks {
namespace {

/// The sampling lines can miss a protruding corner, so the vertices are tested too.
bool winsAtAVertex(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t) {
    const Transform transform = volumes.transformAt(volume, t);
    return std::ranges::any_of(volume.shape->triangles().vertices,
                               [&](const Vec3& vertex) { return volumes.winnerAt(transform * vertex, t) == &volume; });
}

} // namespace

std::vector<Problem> findVolumesThatNeverWin(const Project& project, const ModelSet& models,
                                             const io::CancelCheck& cancelled) {
    const volumes::VolumeSet volumes(project, models);
    std::vector<Problem> problems;
    for (const auto& [above, beaten] : findOverlapPairs(
             project, volumes, OnePer::Loser, [](const OverlapPair&) { return true; }, cancelled)) {
        if (io::isCancelled(cancelled)) {
            break;
        }
        const volumes::PlacedVolume& volume = *beaten;
        volumes::VolumeList involved = authoring::neighboursOf(volumes, volume);
        involved.push_back(&volume);
        if (std::ranges::any_of(sampleTimes(project, volumes, involved), [&](double t) {
                return winsAtAVertex(volumes, volume, t) || authoring::winsAnywhere(volumes, volume, t);
            })) {
            continue;
        }
        const int priority = priorityAbove(above->volume->priority);
        problems.push_back({
            .message = say(
                TY_TEXT(
                    "Level",
                    "%1 has no effect: it lies entirely inside volumes that override it, such as %2 (priority %3)."),
                volume.name(), above->name(), above->volume->priority),
            .path = Path("volumes") / volume.index / "priority",
            .fix = Fix{say(TY_TEXT("Level", "Give %1 priority %2"), volume.name(), priority),
                       [index = volume.index, priority](Project& fixed) {
                           fixed.volumes.edit(index).priority = priority;
                       }},
        });
    }
    return problems;
}

} // namespace tiltyard::checks
