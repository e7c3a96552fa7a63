#include "core/melee/shaping/AutoAim.h"

#include "core/melee/shaping/Stroke.h"
#include "core/model/Defaults.h"
#include "core/solids/SolidSet.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {
namespace {

const Combatant* aimedAtBy(const MeleeTick& tick, const Combatant& striker, double t) {
    constexpr double cosineOfWidestBearing = 0.5;
    constexpr double rangeInHeights = 3;
    const Waypoint own = striker.path->at(t);
    const std::string& team = striker.actor->team;
    const Combatant* best = nullptr;
    double bestScore = never;
    for (const Combatant& other : tick.combatants) {
        if (other.id == striker.id || !isPawn(other.actor->kind) || other.appearsAt > t || other.leavesAt <= t) {
            continue;
        }
        if (other.name == striker.action->swing->lockOn) {
            return &other;
        }
        const Vec3 feet = other.path->at(t).position;
        const double distance = glm::distance(feet, own.position) - other.radius;
        const double ahead = glm::dot(normalisedOr(horizontal(feet - own.position), facing(own.yaw)), facing(own.yaw));
        if (ahead < cosineOfWidestBearing || distance > rangeInHeights * striker.height ||
            (!team.empty() && other.actor->team == team)) {
            continue;
        }
        const Segment sight{own.position + worldUp * (striker.height / 2), feet + worldUp * (other.height / 2)};
        if (const double score = std::max(distance, 0.0) / ahead; score < bestScore && !tick.solids.blocks(sight, t)) {
            best = &other;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

Message aimNewSwing(const MeleeTick& tick, const Combatant& striker, double t) {
    const MoveSet& moveSet = striker.timeline->moveSet();
    const ActiveAttack swing = activeAttackOf(&moveSet, *striker.action);
    const Combatant* target = swing && swing.attack().autoAim ? aimedAtBy(tick, striker, t) : nullptr;
    if (!target) {
        return {};
    }
    const auto held = [&](Hand hand) { return colliderInHand(tick.assets, *striker.actor, *striker.action, hand); };
    const Vec3 toTarget = target->path->at(t).position - striker.path->at(t).position;
    const double pitch =
        autoPitchFor({moveSet.rig(), *swing.resolved, *swing.timing, {held(Hand::Right), held(Hand::Left)}},
                     {glm::length(horizontal(toTarget)), toTarget.y, target->height, target->radius});
    if (pitch == 0) {
        return {};
    }
    striker.timeline->setAutoPitch(pitch);
    return say(pitch > 0 ? TY_TEXT("Melee", "Auto-aim raised it by %1° for %2.")
                         : TY_TEXT("Melee", "Auto-aim lowered it by %1° for %2."),
               Number{std::abs(pitch), 1}, target->name);
}

} // namespace tiltyard::melee
