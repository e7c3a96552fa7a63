#include "core/melee/ActorPose.h"

#include "core/melee/motion/PoseSampler.h"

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

ActorPose actorPoseOf(const CombatAssets& assets, const Combatant& combatant, double t) {
    PoseSampler sampler(assets, combatant);
    ActorPose pose{.transform = sampler.actorTransformAt(t)};
    const MoveSet* moveSet = sampler.moveSet();
    if (!moveSet) {
        return pose;
    }
    pose.rig = &moveSet->rig();
    const std::span<const Layer> layers = sampler.animator().layersAt(t);
    pose.layers.assign(layers.begin(), layers.end());
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const WeaponCollider* collider = sampler.collider(hand);
        if (!collider) {
            continue;
        }
        HeldWeapon held{collider->weapon, hand, sampler.weaponTransformAt(hand, t)};
        for (const Vec3& bone : collider->bones) {
            held.bones.push_back(held.transform * bone);
        }
        for (const Segment& trace : collider->traces) {
            held.traces.push_back(held.transform * trace);
        }
        held.striking = sampler.swing().strikeWindowAt(t, hand, *collider->weapon) != nullptr;
        pose.weapons.push_back(std::move(held));
    }
    for (std::size_t i = 0; i < moveSet->zones().size(); ++i) {
        pose.hurtZones.push_back(sampler.hurtboxAt(i, t));
    }
    if (const ActiveAttack& swing = sampler.swing()) {
        for (const TimedWindow& window : swing.timing->windows()) {
            if (const ResolvedHitbox* hitbox = swing.resolved->hitbox(window.index);
                hitbox && swing.isOpenAt(window, t)) {
                pose.hitboxes.push_back(
                    {sampler.jointAt(hitbox->joint, t) * hitbox->collider.hull.axis, hitbox->weapon->traceRadius});
            }
        }
    }
    return pose;
}

} // namespace tiltyard::melee
