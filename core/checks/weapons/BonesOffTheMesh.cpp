#include "core/authoring/bones/Snapping.h"
#include "core/checks/weapons/WeaponChecks.h"

namespace tiltyard::checks {

std::vector<Problem> findBonesOffTheMesh(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.weapons.size(); ++index) {
        const Weapon& weapon = project.weapons[index];
        const auto mesh = authoring::weaponMeshOf(weapon, models);
        for (std::size_t boneIndex = 0; mesh && boneIndex < weapon.bones.size(); ++boneIndex) {
            const Bone& bone = weapon.bones[boneIndex];
            const auto nearest = authoring::snapStrayBone(*mesh, bone.position);
            if (!nearest) {
                continue;
            }
            problems.push_back({
                .message = say(
                    TY_TEXT("Weapons",
                            "The bone %1 is %2 cm off the model, so it hits in empty space. Move it onto the blade."),
                    bone.name, Number{100 * weapon.scale * glm::distance(*nearest, bone.position), 1}),
                .path = Path("weapons") / index / "bones" / boneIndex / "position",
                .fix = Fix{say(TY_TEXT("Weapons", "Move it to the surface")),
                           [=](Project& fixed) { fixed.weapons.edit(index).bones[boneIndex].position = *nearest; }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard::checks
