#include "core/melee/contacts/WeaponSweep.h"

#include "core/solids/SolidSet.h"

#include <algorithm>

namespace tiltyard::melee {

WeaponSweep::WeaponSweep(const MeleeScene& scene, std::size_t strikerIndex, const WeaponRef& weaponRef,
                         const TimedWindow& timedWindow, double start, double end)
    : striker(strikerIndex), weapon(weaponRef), window(&timedWindow), from(start), to(end),
      margin(std::max(scene.settings().blockDistance, weapon.collider().weapon->traceRadius)), hull(weapon, from, to),
      region(hull.bounds().grown(margin)) {}

bool WeaponSweep::isCandidate(MeleeScene& scene, std::size_t target) const {
    return scene.volumes(target).bounds.overlaps(region) && std::ranges::count(clearTargets, target) == 0;
}

bool WeaponSweep::mayMeetWeapon(MeleeScene& scene, std::size_t target, Hand hand) const {
    const std::optional<Capsule>& other = scene.volumes(target).weapon(hand);
    return other && !hull.staysClearOf(*other, scene.settings().blockDistance);
}

bool WeaponSweep::mayMeetHurtbox(const Capsule& hurtbox) const {
    return !hull.staysClearOf(hurtbox, weapon.collider().weapon->traceRadius);
}

bool WeaponSweep::mayMeetTarget(MeleeScene& scene, std::size_t target) const {
    if (!isCandidate(scene, target)) {
        return false;
    }
    const auto mayMeet = [this](const Capsule& hurtbox) { return mayMeetHurtbox(hurtbox); };
    return mayMeetWeapon(scene, target, Hand::Right) || mayMeetWeapon(scene, target, Hand::Left) ||
           (scene.earliestHitTime(striker, target, window->index) <= to &&
            std::ranges::any_of(scene.sweptHurtboxes(target), mayMeet));
}

bool WeaponSweep::mayMeetWall(const MeleeScene& scene) const {
    Bounds bounds = hull.bounds().grown(weapon.collider().weapon->traceRadius);
    if (opensWindow()) {
        bounds.include(weapon.sampler->centreAt(from));
    }
    return scene.tick().solids.mayOverlap(bounds);
}

bool WeaponSweep::mayMeetAnything(MeleeScene& scene) const {
    const auto mayMeet = [&](std::size_t target) { return mayMeetTarget(scene, target); };
    return scene.anyOpponentIn(region, striker, from, mayMeet) || mayMeetWall(scene);
}

bool WeaponSweep::opensWindow() const {
    return from <= weapon.sampler->swing().opensAt(*window) + timeEpsilon;
}

} // namespace tiltyard::melee
