#include "core/checks/level/LevelChecks.h"
#include "core/checks/level/OverlapPairs.h"

namespace tiltyard::checks {

std::vector<Problem> findConflictingPriorities(const Project& project, const ModelSet& models,
                                               const io::CancelCheck& cancelled) {
    const volumes::VolumeSet volumes(project, models);
    const auto disagree = [](const OverlapPair& it) {
        return !it.winner->location.empty() && it.winner->location != it.loser->location &&
               volumes::locationOf({it.winner, it.loser}) == it.loser;
    };
    std::vector<Problem> problems;
    for (const auto& [winner, loser] : findOverlapPairs(project, volumes, OnePer::Winner, disagree, cancelled)) {
        const int priority = priorityAbove(loser->volume->locationPriority);
        problems.push_back({
            .message = say(TY_TEXT("Level", "Where they overlap, %1 supplies the physics but %2 names the place "
                                            "\"%3\". Their location priorities are in the opposite order."),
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

} // namespace tiltyard::checks
