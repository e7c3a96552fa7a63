#include "core/analysis/checks/level/LevelChecks.h"
#include "core/analysis/checks/level/Meetings.h"
#include "core/analysis/volumes/CutOut.h"
#include "core/volumes/Wetness.h"

namespace tiltyard {

std::vector<Problem> findWettedRooms(const Project& project, const ModelSet& models) {
    const VolumeSet volumes(project, models);
    const auto wetted = [](const Meeting& it) { return !isWater(it.winner) && isWater(it.loser); };
    std::vector<Problem> problems;
    for (const auto& [dry, water] : meetingsIn(project, volumes, OnePer::Winner, wetted)) {
        Problem& problem = problems.emplace_back(Problem{
            .message =
                say(TY_TEXT("Level", "The dry volume %1 lies in the water %2, so the classic rule's priority bug "
                                     "would make steps in it wet."),
                    dry->name(), water->name()),
            .path = Path("volumes") / dry->index,
        });
        if (const auto why = whyNoCutOut(*water->volume, *dry->volume)) {
            problem.message = say(TY_TEXT("Level", "%1 It cannot be cut out of the water. %2"), problem.message, *why);
        } else {
            problem.fix =
                Fix{say(TY_TEXT("Level", "Cut %1 out of %2"), dry->name(), water->name()),
                    [room = dry->name(), lake = water->name()](Project& fixed) { cutOut(fixed, lake, room); }};
        }
    }
    return problems;
}

} // namespace tiltyard
