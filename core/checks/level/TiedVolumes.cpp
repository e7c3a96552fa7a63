#include "core/authoring/volumes/VolumeOverlaps.h"
#include "core/checks/level/LevelChecks.h"
#include "core/checks/level/OverlapPairs.h"
#include "core/volumes/VolumeReasons.h"

#include <map>

namespace tiltyard::checks {
namespace {

/// Raises a volume's priority by one, and those of the neighbours that must stay above it, so that no winner changes.
void raiseKeepingOrder(Project& project, const ModelSet& models, std::size_t rank) {
    const volumes::VolumeSet volumes(project, models);
    std::map<std::size_t, int, std::greater<>> raised{{rank, priorityAbove(volumes.all()[rank].volume->priority)}};
    for (const auto& [lifted, priority] : raised) {
        const volumes::PlacedVolume& volume = volumes.all()[lifted];
        project.volumes.edit(volume.index).priority = priority;
        for (const double t : sampleTimes(project, volumes, {&volume})) {
            for (const volumes::PlacedVolume* above : authoring::neighboursOf(volumes, volume, t)) {
                if (above->rank < lifted && above->volume->priority <= priority) {
                    int& needed = raised.try_emplace(above->rank, priority).first->second;
                    needed = std::max(needed, priorityAbove(priority));
                }
            }
        }
    }
}

} // namespace

std::vector<Problem> findTiedVolumes(const Project& project, const ModelSet& models, const io::CancelCheck& cancelled) {
    const volumes::VolumeSet volumes(project, models);
    const auto tied = [](const OverlapPair& it) { return it.winner->volume->priority == it.loser->volume->priority; };
    std::vector<Problem> problems;
    for (const auto& [winner, loser] : findOverlapPairs(project, volumes, OnePer::Winner, tied, cancelled)) {
        problems.push_back({
            .message =
                say(TY_TEXT("Level", "%1 An engine may break the tie the other way: give them different priorities."),
                    volumes::explainWinner({winner, loser})),
            .path = Path("volumes") / winner->index / "priority",
            .fix = Fix{say(TY_TEXT("Level", "Give %1 priority %2"), winner->name(),
                           priorityAbove(winner->volume->priority)),
                       [models, rank = winner->rank](Project& fixed) { raiseKeepingOrder(fixed, models, rank); }},
        });
    }
    return problems;
}

} // namespace tiltyard::checks
