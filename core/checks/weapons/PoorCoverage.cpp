#include "core/authoring/bones/Coverage.h"
#include "core/authoring/bones/SuggestBones.h"
#include "core/checks/weapons/WeaponChecks.h"

namespace tiltyard::checks {

std::vector<Problem> findPoorCoverage(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.weapons.size(); ++index) {
        const Weapon& weapon = project.weapons[index];
        const auto mesh = authoring::traceSegments(weapon).empty() ? nullptr : authoring::weaponMeshOf(weapon, models);
        if (!mesh) {
            continue;
        }
        const authoring::WeaponParts anatomy(*mesh, weapon);
        const auto current = authoring::coverageOf(*mesh, anatomy, weapon);
        if (!current || current->maxDistance <= 1.5 * weapon.coverageTolerance) {
            continue;
        }
        // A few traces cannot cover a broad head, so compare with what the suggested pattern achieves.
        const authoring::BonePattern pattern = authoring::suggestBones(*mesh, {}, weapon);
        Weapon better = weapon;
        authoring::setBones(better, pattern);
        const authoring::Coverage achievable = authoring::coverageOf(*mesh, anatomy, better).value_or(*current);
        if (current->maxDistance > 1.8 * achievable.maxDistance && current->fraction < achievable.fraction) {
            problems.push_back({
                .message = say(TY_TEXT("Weapons", "The traces of %1 cover %2% of its striking part and leave a gap of "
                                                  "%3 cm, so a visible hit can miss. %4 suggested bones cover %5%."),
                               weapon.name, Number{100 * current->fraction, 0}, Number{100 * current->maxDistance, 0},
                               static_cast<double>(pattern.bones.size()), Number{100 * achievable.fraction, 0}),
                .path = Path("weapons") / index,
                .fix =
                    Fix{say(TY_TEXT("Weapons", "Use the suggested bones")),
                        [index, pattern](Project& fixed) { authoring::setBones(fixed.weapons.edit(index), pattern); }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard::checks
