#include "core/melee/motion/WeaponRef.h"

#include "core/melee/SwingPath.h"

namespace tiltyard::melee {

Strikers::Strikers(PoseSampler& sampler, const TimedWindow& window) {
    if (window.hasHitbox) {
        if (const ResolvedHitbox* hitbox = sampler.swing().resolved->hitbox(window.index)) {
            refs_[count_++] = {&sampler, Hand::Right, hitbox};
        }
        return;
    }
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const WeaponCollider* collider = sampler.collider(hand);
        if (collider && strikesIn(window, hand, *collider->weapon)) {
            refs_[count_++] = {&sampler, hand};
        }
    }
}

} // namespace tiltyard::melee
