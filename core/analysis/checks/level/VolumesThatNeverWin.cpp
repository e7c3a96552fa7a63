#include "core/analysis/checks/level/LevelChecks.h"
#include "core/analysis/checks/level/Meetings.h"
#include "core/analysis/volumes/Shares.h"
#include "core/solids/Form.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// Lines through a volume can miss a corner that pokes out, so its vertices are tried too.
bool winsAtAVertex(const VolumeSet& volumes, const PlacedVolume& volume, double t) {
    const Transform place = volumes.placeOf(volume, t);
    return std::ranges::any_of(volume.form->triangles().vertices,
                               [&](const Vec3& vertex) { return volumes.winnerAt(place * vertex, t) == &volume; });
}

} // namespace

std::vector<Problem> findVolumesThatNeverWin(const Project& project, const ModelSet& models) {
    const VolumeSet volumes(project, models);
    std::vector<Problem> problems;
    for (const auto& [above, beaten] :
         meetingsIn(project, volumes, OnePer::Loser, [](const Meeting&) { return true; })) {
        const PlacedVolume& volume = *beaten;
        VolumeList involved = neighboursOf(volumes, volume);
        involved.push_back(&volume);
        if (std::ranges::any_of(timesToLookAt(project, volumes, involved), [&](double t) {
                return winsAtAVertex(volumes, volume, t) || winningShareOf(volumes, volume, t) > 0;
            })) {
            continue;
        }
        const int priority = priorityAbove(above->volume->priority);
        problems.push_back({
            .message = say(
                TY_TEXT("Level", "%1 wins nowhere: all of it lies in volumes that beat it, such as %2 (priority %3)."),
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

} // namespace tiltyard
