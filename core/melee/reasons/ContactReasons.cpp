#include "core/melee/reasons/ContactReasons.h"

#include "core/melee/contacts/Probes.h"
#include "core/melee/reasons/SwingReasons.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard {

namespace {

std::vector<Mark> marksOfContact(const Reading& reading, double traceRadius) {
    return {{Mark::Role::Subject, reading.trace.from, reading.trace.to, traceRadius},
            {Mark::Role::Object, reading.object.axis.from, reading.object.axis.to, reading.object.radius}};
}

const Weapon& weaponOfContact(Lineup& lineup, const Contact& contact) {
    return *lineup.poser(contact.striker).blade(contact.hand)->weapon;
}

/// How near the two fighters' weapons would come in the rest of the swing's windows, if nothing stopped it.
Reading nearestIfUnblocked(Lineup& lineup, const Contact& contact) {
    const double blockDistance = lineup.settings().blockDistance;
    Poser& striker = lineup.poser(contact.striker);
    const SwingPlay& swing = striker.swing();
    Reading nearest = contact.reading;
    for (const TimedWindow& window : swing.timing->windows()) {
        const double opens = std::max(contact.reading.t, swing.start + window.opens);
        for (const Hand hand : strikingHands(striker, window)) {
            for (const Hand otherHand : {Hand::Right, Hand::Left}) {
                for (const auto& [from, to] :
                     lineup.blockingTimes(contact.target, otherHand, opens, swing.start + window.closes)) {
                    BlockProbe probe(lineup.ring().solids, {&striker, hand}, {&lineup.poser(contact.target), otherHand},
                                     blockDistance, Gaps::Exact);
                    nearest = closestApproach(probe, from, to, nearest.gap, -blockDistance).value_or(nearest);
                }
            }
        }
    }
    return nearest;
}

/// What a fighter that is on the move, or about to do something else, would have done is a guess.
bool forecastIsSure(Lineup& lineup, const Contact& contact) {
    const SwingPlay& swing = lineup.poser(contact.striker).swing();
    const double lastClose = swing.start + swing.timing->windUp() + swing.timing->active();
    return std::ranges::all_of(std::array{contact.striker, contact.target}, [&](std::size_t index) {
        const Combatant& each = lineup[index];
        return each.path->length() < 1e-6 && each.path->turn() < 1e-6 &&
               nextChangeOf(lineup.fighter(index).repertoire(), *each.state) >= lastClose - instantLength;
    });
}

} // namespace

Reason whyHit(Lineup& lineup, const Contact& contact, const Damage& damage) {
    const Weapon& weapon = weaponOfContact(lineup, contact);
    const Swing& swing = *lineup[contact.striker].state->swing;
    const Message sum = say(TY_TEXT("Melee", "%1 (%2) × %3 (%4) × %5 (%6)"), damage.weapon, weapon.name, damage.stance,
                            swing.stance, damage.attack, swing.attack);
    const std::string_view target = lineup[contact.target].name;
    return {contact.zone ? say(TY_TEXT("Melee", "Hit %1 for %2: %3 × %4 (%5)."), target, damage.total(), sum,
                               damage.zone, contact.zone->name)
                         : say(TY_TEXT("Melee", "Hit %1 for %2: %3."), target, damage.total(), sum),
            marksOfContact(contact.reading, weapon.traceRadius)};
}

Reason whyBlocked(Lineup& lineup, const Contact& contact) {
    const double blockDistance = lineup.settings().blockDistance;
    const bool swept = lineup.settings().meleeRule == MeleeRule::Swept;
    const Reading nearest = swept ? nearestIfUnblocked(lineup, contact) : contact.reading;
    const double distance = std::max(0.0, nearest.gap + blockDistance);
    const bool crossing = distance < 0.005;
    const Text sentence =
        !swept ? TY_TEXT("Melee", "Blocked by %1: two bones came within %2 cm; the block distance is %3.")
        : crossing
            ? TY_TEXT("Melee", "Blocked by %1: the blades were set to cross; the block distance is %3 cm.")
            : TY_TEXT("Melee", "Blocked by %1: the blades were set to pass within %2 cm; the block distance is %3.");
    Reason reason{say(sentence, lineup[contact.target].name, centimetres(distance), centimetres(blockDistance)),
                  marksOfContact(contact.reading, 0)};
    const Segment between{contact.reading.onTrace, contact.reading.onObject};
    reason.marks.push_back({Mark::Role::Measure, between.from, between.to, 0,
                            say(TY_TEXT("Melee", "%1 cm"), centimetres(between.length()))});

    const double smaller = std::floor((distance - 0.006) * 200) / 200;
    if (swept && smaller > 0 && forecastIsSure(lineup, contact)) {
        reason.suggestion = {say(TY_TEXT("Melee", "With a block distance of %1 cm, the blade would get past."),
                                 Figure{smaller * 100, 1}),
                             Path("settings") / "blockDistance", smaller};
    }
    return reason;
}

Reason whyWall(Lineup& lineup, const Contact& contact) {
    const Attack& attack = lineup.poser(contact.striker).swing().attack();
    const bool ground = contact.normal.y > 0.7;
    const bool classic = lineup.settings().meleeRule == MeleeRule::Classic;
    const Text sentence =
        ground && classic             ? TY_TEXT("Melee", "%2 struck %1. Under the classic rule the ground is a wall.")
        : ground && attack.floorStops ? TY_TEXT("Melee", "%2 struck %1, and is set to stop at the floor.")
                                      : TY_TEXT("Melee", "%2 struck %1 while its window was open.");
    return {say(sentence, contact.solid->name, attack.name),
            marksOfContact(contact.reading, weaponOfContact(lineup, contact).traceRadius)};
}

Reason whyTouched(Lineup& lineup, const Contact& contact) {
    const Combatant& target = lineup[contact.target];
    return {target.actor->kind == ActorKind::Projectile
                ? say(TY_TEXT("Melee", "Touched %1, whose answer to a blade is: %2."), target.name,
                      labelOf(target.actor->onTouch))
                : say(TY_TEXT("Melee", "Touched %1, which has no health to lose."), target.name),
            marksOfContact(contact.reading, weaponOfContact(lineup, contact).traceRadius)};
}

} // namespace tiltyard
