#include "core/authoring/volumes/CutOut.h"
#include "core/checks/level/LevelChecks.h"
#include "core/checks/level/OverlapPairs.h"
#include "core/volumes/Wetness.h"

namespace tiltyard::checks {

std::vector<Problem> findDryVolumesInWater(const Project& project, const ModelSet& models,
                                           const io::CancelCheck& cancelled) {
    const volumes::VolumeSet volumes(project, models);
    const auto isDryInWater = [](const OverlapPair& it) {
        return !volumes::isWater(it.winner) && volumes::isWater(it.loser);
    };
    std::vector<Problem> problems;
    for (const auto& [dry, water] : findOverlapPairs(project, volumes, OnePer::Winner, isDryInWater, cancelled)) {
        Problem& problem = problems.emplace_back(Problem{
            .message = say(TY_TEXT("Level", "The dry volume \"%1\" is inside the water volume \"%2\". Under the "
                                            "classic splash rule, footsteps in it are wet (the priority bug)."),
                           dry->name(), water->name()),
            .path = Path("volumes") / dry->index,
        });
        if (const auto obstacle = authoring::explainCannotCutOut(*water->volume, *dry->volume)) {
            problem.message =
                say(TY_TEXT("Level", "%1 It cannot be cut out of the water. %2"), problem.message, *obstacle);
        } else {
            problem.fix = Fix{say(TY_TEXT("Level", "Cut %1 out of %2"), dry->name(), water->name()),
                              [dryName = dry->name(), waterName = water->name()](Project& fixed) {
                                  authoring::cutOut(fixed, waterName, dryName);
                              }};
        }
    }
    return problems;
}

} // namespace tiltyard::checks
