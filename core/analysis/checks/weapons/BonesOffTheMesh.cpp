#include "core/analysis/bones/Snapping.h"
#include "core/analysis/checks/weapons/WeaponChecks.h"

namespace tiltyard {

std::vector<Problem> findBonesOffTheMesh(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.weapons.size(); ++index) {
        const Weapon& weapon = project.weapons[index];
        const auto mesh = weaponMeshOf(weapon, models);
        for (std::size_t place = 0; mesh && place < weapon.bones.size(); ++place) {
            const Bone& bone = weapon.bones[place];
            const auto nearest = surfaceForStray(*mesh, bone.position);
            if (!nearest) {
                continue;
            }
            problems.push_back({
                .message = say(TY_TEXT("Weapons", "The bone %1 is %2 cm off the model, so it strikes where nothing is "
                                                  "seen. Move it onto the blade."),
                               bone.name, Figure{100 * weapon.scale * glm::distance(*nearest, bone.position), 1}),
                .path = Path("weapons") / index / "bones" / place / "position",
                .fix = Fix{say(TY_TEXT("Weapons", "Move it to the surface")),
                           [=](Project& fixed) { fixed.weapons.edit(index).bones[place].position = *nearest; }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard
