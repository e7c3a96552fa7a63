#include "core/analysis/checks/level/LevelChecks.h"
#include "core/analysis/checks/level/Meetings.h"

namespace tiltyard {

std::vector<Problem> findDisagreeingRanks(const Project& project, const ModelSet& models) {
    const VolumeSet volumes(project, models);
    const auto disagree = [](const Meeting& it) {
        return !it.winner->location.empty() && it.winner->location != it.loser->location &&
               locationOf({it.winner, it.loser}) == it.loser;
    };
    std::vector<Problem> problems;
    for (const auto& [winner, loser] : meetingsIn(project, volumes, OnePer::Winner, disagree)) {
        const int priority = priorityAbove(loser->volume->locationPriority);
        problems.push_back({
            .message =
                say(TY_TEXT("Level", "Where they overlap, %1 supplies the physics but %2 names the place \"%3\". "
                                     "Their location priorities rank them the other way round."),
                    winner->name(), loser->name(), loser->location),
            .path = Path("volumes") / winner->index / "locationPriority",
            .fix = Fix{say(TY_TEXT("Level", "Give %1 location priority %2"), winner->name(), priority),
                       [index = winner->index, priority](Project& fixed) {
                           fixed.volumes.edit(index).locationPriority = priority;
                       }},
        });
    }
    return problems;
}

} // namespace tiltyard
