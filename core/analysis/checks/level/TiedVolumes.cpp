#include "core/analysis/checks/level/LevelChecks.h"
#include "core/analysis/checks/level/Meetings.h"
#include "core/analysis/volumes/Shares.h"
#include "core/volumes/VolumeReasons.h"

#include <map>

namespace tiltyard {
namespace {

/// Raises a volume by one, and with it those round it that must go up to stay above it. So no winner changes.
void raiseInPlace(Project& project, const ModelSet& models, std::size_t rank) {
    const VolumeSet volumes(project, models);
    std::map<std::size_t, int, std::greater<>> raised{{rank, priorityAbove(volumes.all()[rank].volume->priority)}};
    for (const auto& [lifted, priority] : raised) {
        const PlacedVolume& volume = volumes.all()[lifted];
        project.volumes.edit(volume.index).priority = priority;
        for (const double t : timesToLookAt(project, volumes, {&volume})) {
            for (const PlacedVolume* above : neighboursOf(volumes, volume, t)) {
                if (above->rank < lifted && above->volume->priority <= priority) {
                    int& needed = raised.try_emplace(above->rank, priority).first->second;
                    needed = std::max(needed, priorityAbove(priority));
                }
            }
        }
    }
}

} // namespace

std::vector<Problem> findTiedVolumes(const Project& project, const ModelSet& models) {
    const VolumeSet volumes(project, models);
    const auto tied = [](const Meeting& it) { return it.winner->volume->priority == it.loser->volume->priority; };
    std::vector<Problem> problems;
    for (const auto& [winner, loser] : meetingsIn(project, volumes, OnePer::Winner, tied)) {
        problems.push_back({
            .message =
                say(TY_TEXT("Level", "%1 An engine may break the tie the other way: give them different priorities."),
                    whyItWins({winner, loser})),
            .path = Path("volumes") / winner->index / "priority",
            .fix = Fix{say(TY_TEXT("Level", "Give %1 priority %2"), winner->name(),
                           priorityAbove(winner->volume->priority)),
                       [models, rank = winner->rank](Project& fixed) { raiseInPlace(fixed, models, rank); }},
        });
    }
    return problems;
}

} // namespace tiltyard
