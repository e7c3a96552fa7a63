#include "core/checks/tables/TableChecks.h"
#include "core/melee/SwingPath.h"
#include "core/validation/MoveUsers.h"

#include <algorithm>

namespace tiltyard::checks {

std::vector<Problem> findWindowsOnEmptyHands(const Project& project, const ModelSet& models) {
    const validation::MoveUsers users(project, models);
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.attacks.size(); ++index) {
        const Attack& attack = project.attacks[index];
        const std::vector<Loadout> loadouts = users.loadoutsFor(RuleKind::Attack, attack.name);
        for (std::size_t i = 0; attack.windows && i < attack.windows->size(); ++i) {
            const HitWindow& window = (*attack.windows)[i];
            if (!isWeaponStrike(window)) {
                continue;
            }
            const auto unarmed = std::ranges::find_if(loadouts, [&](const Loadout& loadout) {
                const Weapon* right = project.weapons.find(loadout.weapon);
                const Weapon* left = project.weapons.find(loadout.offhand);
                return right && !melee::appliesTo({.hand = window.hand}, Hand::Right, *right) &&
                       (!left || left->shield);
            });
            if (unarmed != loadouts.end()) {
                problems.push_back({
                    .message = say(TY_TEXT("Tables", "The window is for the left hand, but a fighter with \"%1\" has "
                                                     "nothing there to strike with."),
                                   unarmed->weapon),
                    .path = Path("attacks") / index / "windows" / i / "hand",
                    .fix = Fix{say(TY_TEXT("Tables", "Strike with the right hand")),
                               [=](Project& fixed) { fixed.attacks.edit(index).windows->at(i).hand = Hand::Right; }},
                });
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
