#include "core/melee/Posture.h"

#include "core/melee/Fighter.h"
#include "core/melee/SwingPath.h"
#include "core/melee/motion/Animator.h"

#include <algorithm>

namespace tiltyard {

std::vector<BonePosition> Posture::bones() const {
    std::vector<BonePosition> all;
    for (const HeldWeapon& held : weapons) {
        const auto ofTheOther = static_cast<std::ptrdiff_t>(all.size());
        for (std::size_t i = 0; i < held.bones.size(); ++i) {
            const std::string& name = held.weapon->bones[i].name;
            const auto end = all.begin() + ofTheOther;
            const bool taken = std::ranges::find(all.begin(), end, name, &BonePosition::name) != end;
            all.push_back({taken ? "offhand." + name : name, held.bones[i]});
        }
    }
    return all;
}

Posture postureOf(const Armament& armament, const Actor& actor, const FighterState& state, const Transform& place,
                  double t) {
    Posture posture{.place = place};
    const Repertoire* repertoire = armament.repertoireOf(actor);
    if (!repertoire) {
        return posture;
    }
    const Rig& rig = repertoire->rig();
    posture.rig = &rig;
    const Animator animator(*repertoire, state);
    animator.layersAt(t, posture.layers);

    const SwingPlay swing = swingPlayOf(repertoire, state);
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const Blade* blade = bladeIn(armament, actor, state, hand);
        if (!blade) {
            continue;
        }
        const Hand socket = socketFor(rig, hand, animator.mirroredAt(t));
        HeldWeapon held{blade->weapon, hand, place * rig.socket(posture.layers, socket) * blade->grip};
        for (const Vec3& bone : blade->bones) {
            held.bones.push_back(held.place * bone);
        }
        for (const Segment& trace : blade->traces) {
            held.traces.push_back(held.place * trace);
        }
        held.striking = !blade->weapon->shield && swing.windowAt(t, hand, *blade->weapon);
        posture.weapons.push_back(std::move(held));
    }
    for (const auto& [zone, joint] : repertoire->zones()) {
        posture.hurtZones.push_back(
            {place * rig.joint(posture.layers, joint) * Segment{zone->from, zone->to}, zone->radius});
    }
    return posture;
}

} // namespace tiltyard
