#include "core/authoring/import/GuessGaits.h"
#include "core/checks/characters/CharacterChecks.h"
#include "core/model/Defaults.h"
#include "core/retarget/HumanoidMap.h"

namespace tiltyard::checks {

std::vector<Problem> findHumanoidsWithoutClips(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.characters.size(); ++index) {
        const Character& character = project.characters[index];
        const SharedModel model = models.find(character.source);
        if (model && model->clips.empty() && character.clipSources.empty() &&
            retarget::mapHumanoid(*model, character.humanoid).isComplete()) {
            problems.push_back({
                .message = say(TY_TEXT("Characters", "%1 has no clips, so it cannot walk or fight."), character.name),
                .path = Path("characters") / index / "clipSources",
                .fix = Fix{say(TY_TEXT("Characters", "Give it the built-in clips")),
                           [index, model](Project& fixed) {
                               Character& given = fixed.characters.edit(index);
                               given.clipSources = {mannequin().source};
                               authoring::guessGaits(given, *model);
                           }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard::checks
