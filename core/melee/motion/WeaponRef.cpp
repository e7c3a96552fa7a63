#include "core/melee/motion/WeaponRef.h"

#include "core/melee/SwingPath.h"

namespace tiltyard::melee {

std::vector<WeaponRef> strikersOf(PoseSampler& sampler, const TimedWindow& window) {
    std::vector<WeaponRef> strikers;
    if (const ResolvedHitbox* hitbox = sampler.swing().resolved->hitbox(window.index)) {
        strikers.push_back({&sampler, Hand::Right, hitbox});
    }
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const WeaponCollider* collider = sampler.collider(hand);
        if (collider && strikesIn(window, hand, *collider->weapon)) {
            strikers.push_back({&sampler, hand});
        }
    }
    return strikers;
}

} // namespace tiltyard::melee
