#include "core/melee/reasons/ContactReasons.h"

#include "core/melee/contacts/ContactQueries.h"
#include "core/melee/reasons/SwingReasons.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::melee {

namespace {

std::vector<DebugShape> contactShapes(const DistanceSample& sample, double traceRadius) {
    return {{DebugShape::Role::Subject, sample.trace.from, sample.trace.to, traceRadius},
            {DebugShape::Role::Object, sample.object.axis.from, sample.object.axis.to, sample.object.radius}};
}

const Weapon& weaponOfContact(MeleeScene& scene, const Contact& contact) {
    return *scene.sampler(contact.striker).collider(contact.hand)->weapon;
}

/// How near the two fighters' weapons would come in the rest of the swing's windows, if nothing stopped it.
DistanceSample nearestIfUnblocked(MeleeScene& scene, const Contact& contact) {
    const double blockDistance = scene.settings().blockDistance;
    PoseSampler& striker = scene.sampler(contact.striker);
    const ActiveAttack& swing = striker.swing();
    DistanceSample nearest = contact.sample;
    for (const TimedWindow& window : swing.timing->windows()) {
        const double opens = std::max(contact.sample.t, swing.opensAt(window));
        for (const Hand hand : strikingHands(striker, window)) {
            for (const Hand otherHand : {Hand::Right, Hand::Left}) {
                for (const auto& [from, to] :
                     scene.blockingIntervals(contact.target, otherHand, opens, swing.closesAt(window))) {
                    BlockQuery query(scene.tick().solids, {&striker, hand}, {&scene.sampler(contact.target), otherHand},
                                     blockDistance, DistanceMode::Exact);
                    nearest = closestApproach(query, from, to, nearest.distance, -blockDistance).value_or(nearest);
                }
            }
        }
    }
    return nearest;
}

/// The forecast is unreliable if either fighter is moving or is about to change state.
bool isForecastReliable(MeleeScene& scene, const Contact& contact) {
    const ActiveAttack& swing = scene.sampler(contact.striker).swing();
    const double lastClose = swing.lastWindowClosesAt();
    return std::ranges::all_of(std::array{contact.striker, contact.target}, [&](std::size_t index) {
        const Combatant& each = scene[index];
        return each.path->length() < 1e-6 && each.path->totalRotation() < 1e-6 &&
               each.timeline->nextChange() >= lastClose - simultaneityTolerance;
    });
}

} // namespace

Reason explainHit(MeleeScene& scene, const Contact& contact, const Damage& damage) {
    const Weapon& weapon = weaponOfContact(scene, contact);
    const Swing& swing = *scene[contact.striker].action->swing;
    const Message sum = say(TY_TEXT("Melee", "%1 (%2) × %3 (%4) × %5 (%6)"), damage.weapon, weapon.name, damage.stance,
                            swing.stance, damage.attack, swing.attack);
    const std::string_view target = scene[contact.target].name;
    return {contact.zone ? say(TY_TEXT("Melee", "Hit %1 for %2: %3 × %4 (%5)."), target, damage.total(), sum,
                               damage.zone, contact.zone->name)
                         : say(TY_TEXT("Melee", "Hit %1 for %2: %3."), target, damage.total(), sum),
            contactShapes(contact.sample, weapon.traceRadius)};
}

Reason explainBlock(MeleeScene& scene, const Contact& contact) {
    const double blockDistance = scene.settings().blockDistance;
    const bool swept = scene.settings().meleeRule == MeleeRule::Swept;
    const DistanceSample nearest = swept ? nearestIfUnblocked(scene, contact) : contact.sample;
    const double distance = std::max(0.0, nearest.distance + blockDistance);
    const bool crossing = distance < 0.005;
    const Text sentence =
        !swept ? TY_TEXT("Melee", "Blocked by %1: two bones came within %2 cm, and the block distance is %3 cm.")
        : crossing
            ? TY_TEXT("Melee", "Blocked by %1: it was in the blade's path, and the block distance is %3 cm.")
            : TY_TEXT("Melee",
                      "Blocked by %1: the blade would have passed %2 cm from it, within the block distance of %3 cm.");
    const PoseSampler& defender = scene.sampler(contact.target);
    const bool idle = defender.state().guard.empty() && !defender.swing();
    const Message blocker = say(idle ? TY_TEXT("Melee", "%1's idle %2") : TY_TEXT("Melee", "%1's %2"),
                                scene[contact.target].name, defender.collider(contact.targetHand)->weapon->name);
    Reason reason{say(sentence, blocker, centimetres(distance), centimetres(blockDistance)),
                  contactShapes(contact.sample, 0)};
    if (idle) {
        reason.sentence = say(TY_TEXT("Melee", "%1 The setting \"Idle weapons block\" is on."), reason.sentence);
    }
    const Segment between{contact.sample.onTrace, contact.sample.onObject};
    reason.debugShapes.push_back({DebugShape::Role::Measure, between.from, between.to, 0,
                                  say(TY_TEXT("Melee", "%1 cm"), centimetres(between.length()))});

    const double smaller = std::floor((distance - 0.006) * 200) / 200;
    if (swept && smaller > 0 && isForecastReliable(scene, contact)) {
        reason.suggestion = {say(TY_TEXT("Melee", "With a block distance of %1 cm, the blade would get past."),
                                 Number{smaller * 100, 1}),
                             Path("settings") / "blockDistance", smaller};
    }
    return reason;
}

Reason explainWallHit(MeleeScene& scene, const Contact& contact) {
    const Attack& attack = scene.sampler(contact.striker).swing().attack();
    const bool ground = contact.normal.y > 0.7;
    const bool classic = scene.settings().meleeRule == MeleeRule::Classic;
    const Text sentence =
        ground && classic             ? TY_TEXT("Melee", "%2 struck %1. Under the classic rule the ground is a wall.")
        : ground && attack.floorStops ? TY_TEXT("Melee", "%2 struck %1, and is set to stop at the floor.")
                                      : TY_TEXT("Melee", "%2 struck %1 while its window was open.");
    return {say(sentence, contact.solid->name, attack.name),
            contactShapes(contact.sample, weaponOfContact(scene, contact).traceRadius)};
}

Reason explainTouch(MeleeScene& scene, const Contact& contact) {
    const Combatant& target = scene[contact.target];
    return {target.actor->kind == ActorKind::Projectile
                ? say(TY_TEXT("Melee", "Touched %1, which is set to %2 when a weapon touches it."), target.name,
                      labelOf(target.actor->onTouch))
                : say(TY_TEXT("Melee", "Touched %1, which has no health to lose."), target.name),
            contactShapes(contact.sample, weaponOfContact(scene, contact).traceRadius)};
}

} // namespace tiltyard::melee
