#include "core/analysis/bones/Coverage.h"
#include "core/analysis/bones/Suggest.h"
#include "core/analysis/checks/weapons/WeaponChecks.h"

namespace tiltyard {

std::vector<Problem> findPoorCoverage(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.weapons.size(); ++index) {
        const Weapon& weapon = project.weapons[index];
        const auto mesh = traceSegments(weapon).empty() ? nullptr : weaponMeshOf(weapon, models);
        if (!mesh) {
            continue;
        }
        const Anatomy anatomy(*mesh, weapon);
        const auto present = coverageOf(*mesh, anatomy, weapon);
        if (!present || present->worstGap <= 1.5 * weapon.coverageTolerance) {
            continue;
        }
        // No few lines cover a broad head, so the measure is what the usual pattern for this shape reaches.
        const BonePattern pattern = suggestBones(*mesh, {}, weapon);
        Weapon better = weapon;
        setBones(better, pattern);
        const Coverage reached = coverageOf(*mesh, anatomy, better).value_or(*present);
        if (present->worstGap > 1.8 * reached.worstGap && present->share < reached.share) {
            problems.push_back({
                .message =
                    say(TY_TEXT("Weapons", "The traces of %1 cover %2% of its striking part and leave a gap of "
                                           "%3 cm, so it can seem to hit and miss. %4 suggested bones cover %5%."),
                        weapon.name, Figure{100 * present->share, 0}, Figure{100 * present->worstGap, 0},
                        static_cast<double>(pattern.bones.size()), Figure{100 * reached.share, 0}),
                .path = Path("weapons") / index,
                .fix = Fix{say(TY_TEXT("Weapons", "Use the suggested bones")),
                           [index, pattern](Project& fixed) { setBones(fixed.weapons.edit(index), pattern); }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard
