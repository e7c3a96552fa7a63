#include "core/authoring/bones/SuggestBones.h"
#include "core/checks/weapons/WeaponChecks.h"

namespace tiltyard::checks {

std::vector<Problem> findWeaponsWithoutTraces(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.weapons.size(); ++index) {
        const Weapon& weapon = project.weapons[index];
        if (!tracesOf(weapon).empty()) {
            continue;
        }
        Problem problem{.message = say(TY_TEXT("Weapons", "%1 has no trace, so it can neither strike nor block. "
                                                          "It needs two bones with a trace between them."),
                                       weapon.name),
                        .path = Path("weapons") / index};
        if (weapon.bones.size() >= 2) {
            problem.fix = Fix{say(TY_TEXT("Weapons", "Join the bones in order")),
                              [index](Project& fixed) { fixed.weapons.edit(index).traces.reset(); }};
        } else if (const auto mesh = authoring::weaponMeshOf(weapon, models)) {
            problem.fix = Fix{say(TY_TEXT("Weapons", "Suggest bones")), [index, mesh](Project& fixed) {
                                  Weapon& bare = fixed.weapons.edit(index);
                                  authoring::setBones(bare, authoring::suggestBones(*mesh, {}, bare));
                              }};
        }
        problems.push_back(std::move(problem));
    }
    return problems;
}

} // namespace tiltyard::checks
