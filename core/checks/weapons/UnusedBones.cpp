#include "core/authoring/bones/BoneEdits.h"
#include "core/checks/weapons/WeaponChecks.h"

#include <algorithm>

namespace tiltyard::checks {

std::vector<Problem> findUnusedBones(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.weapons.size(); ++index) {
        const Weapon& weapon = project.weapons[index];
        const std::vector<Trace> traces = tracesOf(weapon);
        if (traces.empty() || weapon.bones.size() < 2) {
            continue;
        }
        for (std::size_t boneIndex = 0; boneIndex < weapon.bones.size(); ++boneIndex) {
            const Bone& bone = weapon.bones[boneIndex];
            if (std::ranges::any_of(traces, [&](const Trace& t) { return t.from == bone.name || t.to == bone.name; })) {
                continue;
            }
            const Bone& nearest = *std::ranges::min_element(weapon.bones, {}, [&](const Bone& other) {
                return &other == &bone ? HUGE_VAL : lengthSquared(other.position - bone.position);
            });
            problems.push_back({
                .message = say(TY_TEXT("Weapons", "No trace uses the bone %1, so it strikes nothing. "
                                                  "Draw a trace to it, or delete it."),
                               bone.name),
                .path = Path("weapons") / index / "bones" / boneIndex,
                .fix = Fix{say(TY_TEXT("Weapons", "Join it to %1"), nearest.name),
                           [index, from = nearest.name, to = bone.name](Project& fixed) {
                               authoring::addTrace(fixed.weapons.edit(index), from, to);
                           }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard::checks
