#include "core/checks/moves/MoveChecks.h"
#include "core/validation/MoveUsers.h"

#include <algorithm>

namespace tiltyard::checks {

std::vector<Problem> findHitboxesWithoutJoints(const Project& project, const ModelSet& models) {
    const validation::MoveUsers users(project, models);
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.attacks.size(); ++index) {
        const Attack& attack = project.attacks[index];
        const std::vector<Loadout> loadouts = users.loadoutsFor(RuleKind::Attack, attack.name);
        for (std::size_t i = 0; attack.windows && i < attack.windows->size(); ++i) {
            const std::optional<Hitbox>& hitbox = (*attack.windows)[i].hitbox;
            for (const auto& [character, rig] : users.rigs()) {
                if (hitbox && rig.hasModel() && std::ranges::count(loadouts, character, &Loadout::character) > 0 &&
                    rig.findJoint(hitbox->joint) == noJoint) {
                    problems.push_back({
                        .message =
                            say(TY_TEXT("Moves", "%1 has no joint \"%2\", so this hitbox strikes nothing. Choose one "
                                                 "of its joints, or a humanoid bone such as rightFoot."),
                                rig.character().name, hitbox->joint),
                        .path = Path("attacks") / index / "windows" / i / "hitbox" / "joint",
                    });
                }
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
