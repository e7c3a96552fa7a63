#include "core/melee/ActorPose.h"

#include "core/melee/ActionStateMachine.h"
#include "core/melee/SwingPath.h"
#include "core/melee/motion/Animator.h"

#include <algorithm>

namespace tiltyard::melee {

std::vector<BonePosition> ActorPose::bones() const {
    std::vector<BonePosition> all;
    for (const HeldWeapon& held : weapons) {
        const auto previousCount = static_cast<std::ptrdiff_t>(all.size());
        for (std::size_t i = 0; i < held.bones.size(); ++i) {
            const std::string& name = held.weapon->bones[i].name;
            const auto end = all.begin() + previousCount;
            const bool taken = std::ranges::find(all.begin(), end, name, &BonePosition::name) != end;
            all.push_back({taken ? "offhand." + name : name, held.bones[i]});
        }
    }
    return all;
}

ActorPose actorPoseOf(const CombatAssets& assets, const Actor& actor, const FighterState& state,
                      const Transform& transform, double t) {
    ActorPose pose{.transform = transform};
    const MoveSet* moveSet = assets.moveSetOf(actor);
    if (!moveSet) {
        return pose;
    }
    const Rig& rig = moveSet->rig();
    pose.rig = &rig;
    const Animator animator(*moveSet, state);
    animator.layersAt(t, pose.layers);

    const ActiveAttack swing = activeAttackOf(moveSet, state);
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const WeaponCollider* collider = colliderInHand(assets, actor, state, hand);
        if (!collider) {
            continue;
        }
        const Hand socket = socketFor(rig, hand, animator.mirroredAt(t));
        HeldWeapon held{collider->weapon, hand, transform * rig.socket(pose.layers, socket) * collider->grip};
        for (const Vec3& bone : collider->bones) {
            held.bones.push_back(held.transform * bone);
        }
        for (const Segment& trace : collider->traces) {
            held.traces.push_back(held.transform * trace);
        }
        held.striking = !collider->weapon->shield && swing.windowAt(t, hand, *collider->weapon);
        pose.weapons.push_back(std::move(held));
    }
    for (const auto& [zone, joint] : moveSet->zones()) {
        pose.hurtZones.push_back(
            {transform * rig.joint(pose.layers, joint) * Segment{zone->from, zone->to}, zone->radius});
    }
    return pose;
}

} // namespace tiltyard::melee
