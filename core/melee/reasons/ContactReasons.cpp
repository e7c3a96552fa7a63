#include "core/melee/reasons/ContactReasons.h"

#include "core/melee/contacts/ContactQueries.h"
#include "core/melee/contacts/Defence.h"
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
    return *scene.strikerOf(contact).collider().weapon;
}

/// How near the two fighters' weapons would come in the rest of the swing's windows, if nothing stopped it.
DistanceSample nearestIfUnblocked(MeleeScene& scene, const Contact& contact) {
    const double blockDistance = scene.settings().blockDistance;
    PoseSampler& striker = scene.sampler(contact.striker);
    const ActiveAttack& swing = striker.swing();
    DistanceSample nearest = contact.sample;
    for (const TimedWindow& window : swing.timing->windows()) {
        const double opens = std::max(contact.sample.t, swing.opensAt(window));
        for (const WeaponRef& weaponRef : Strikers(striker, window)) {
            for (const Hand otherHand : {Hand::Right, Hand::Left}) {
                for (const auto& [from, to] :
                     scene.blockingIntervals(contact.target, otherHand, opens, swing.closesAt(window))) {
                    BlockQuery query(scene.tick().solids, weaponRef, {&scene.sampler(contact.target), otherHand},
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

Number bearingOf(MeleeScene& scene, const Contact& contact) {
    return {std::abs(bearingOfStriker(scene, contact)), 0};
}

/// Milliseconds since the target's window opened.
Number timeInWindow(MeleeScene& scene, const Contact& contact) {
    return {1000 * (contact.sample.t - scene.sampler(contact.target).swing().opensAt(*contact.targetWindow)), 0};
}

} // namespace

Reason explainHit(MeleeScene& scene, const Contact& contact, const Damage& damage) {
    const Weapon& weapon = weaponOfContact(scene, contact);
    const Swing& swing = *scene[contact.striker].action->swing;
    Message sum = say(TY_TEXT("Melee", "%1 (%2) × %3 (%4) × %5 (%6)"), damage.weapon, weapon.name, damage.stance,
                      swing.stance, damage.attack, swing.attack);
    if (contact.zone) {
        sum = say(TY_TEXT("Melee", "%1 × %2 (%3)"), sum, damage.zone, contact.zone->name);
    }
    for (const auto& [scale, text] : {std::pair(damage.window, TY_TEXT("Melee", "%1 × %2 (window)")),
                                      {damage.trace, TY_TEXT("Melee", "%1 × %2 (trace)")},
                                      {damage.charge, TY_TEXT("Melee", "%1 × %2 (charge)")}}) {
        sum = scale == 1 ? sum : say(text, sum, scale);
    }
    Message sentence = say(TY_TEXT("Melee", "Hit %1 for %2: %3."), scene[contact.target].name, damage.total(), sum);
    if (scene.sampler(contact.target).swing().isProtectedAt(WindowKind::Armour, contact.sample.t)) {
        sentence = say(TY_TEXT("Melee", "%1 Its armour window was open, so it is not stunned."), sentence);
    }
    return {sentence, contactShapes(contact.sample, weapon.traceRadius)};
}

Reason explainParry(MeleeScene& scene, const Contact& contact) {
    const ActiveAttack& move = scene.sampler(contact.target).swing();
    return {say(TY_TEXT("Melee", "Parried by %1, %2 ms into the parry window of %3. The blow came from %4° off its "
                                 "facing, and the arc is %5°."),
                scene[contact.target].name, timeInWindow(scene, contact), move.attack().name, bearingOf(scene, contact),
                move.sourceOf(*contact.targetWindow).arc),
            contactShapes(contact.sample, 0)};
}

Reason explainEvade(MeleeScene& scene, const Contact& contact) {
    return {say(TY_TEXT("Melee", "Evaded by %1, %2 ms into the invulnerable window of %3."), scene[contact.target].name,
                timeInWindow(scene, contact), scene.sampler(contact.target).swing().attack().name),
            contactShapes(contact.sample, weaponOfContact(scene, contact).traceRadius)};
}

Reason explainGuardBreak(MeleeScene& scene, const Contact& contact, const Meter* emptied) {
    const std::string_view target = scene[contact.target].name;
    return {emptied ? say(TY_TEXT("Melee", "The guard of %1 broke: the block took the last of its %2."), target,
                          emptied->name)
                    : say(TY_TEXT("Melee", "The guard of %1 broke: %2 breaks guards."), target,
                          scene.sampler(contact.striker).swing().attack().name)};
}

Reason explainBlock(MeleeScene& scene, const Contact& contact) {
    if (contact.byArc) {
        const Guard& guard = *raisedGuardOf(scene, contact.target);
        return {say(TY_TEXT("Melee",
                            "Blocked by %1's guard %2: the blow came from %3° off its facing, and the arc is %4°."),
                    scene[contact.target].name, guard.name, bearingOf(scene, contact), guard.arc.value_or(0)),
                contactShapes(contact.sample, 0)};
    }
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
