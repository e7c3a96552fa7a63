#include "core/sim/ContactAttacks.h"

#include "core/melee/actions/ActiveAttack.h"
#include "core/melee/reasons/SwingReasons.h"
#include "core/model/Defaults.h"
#include "core/sim/Tick.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

/// Metres between two capsules that count as a touch.
constexpr double touchDistance = 0.01;

struct FlyerContact {
    Body* flyer = nullptr;
    Body* target = nullptr;
    double t = 0;
    Capsule flyerShape;
    Capsule targetShape;

    Vec3 point() const { return separationFrom(targetShape, flyerShape.axis).point; }
};

/// A flyer collides with other bodies where they were as the tick began, so that place counts as well.
std::optional<FlyerContact> firstContact(const Tick& tick, Body& flyer, Body& target) {
    for (const Waypoint& waypoint : flyer.path.points()) {
        const double t = std::max(waypoint.t, flyer.flight->attackReadyAt);
        if (!tick.contains(t) && t != tick.to) {
            break;
        }
        const Capsule shape = uprightCapsule(flyer.path.at(t).position, flyer.radius, flyer.height);
        for (const double seenAt : {t, tick.from}) {
            const Capsule other = uprightCapsule(target.path.at(seenAt).position, target.radius, target.height);
            if (target.presentAt(t) && separationFrom(other, shape.axis).distance <= flyer.radius + touchDistance) {
                return FlyerContact{&flyer, &target, t, shape, other};
            }
        }
    }
    return std::nullopt;
}

Reason contactReason(const Tick& tick, const FlyerContact& contact, Message sentence) {
    if (!tick.withReasons) {
        return {};
    }
    const auto shape = [](DebugShape::Role role, const Capsule& body) {
        return DebugShape{role, body.axis.from, body.axis.to, body.radius};
    };
    return {
        std::move(sentence),
        {shape(DebugShape::Role::Subject, contact.flyerShape), shape(DebugShape::Role::Object, contact.targetShape)}};
}

void hurt(const Tick& tick, const FlyerContact& contact, double damage) {
    Body& target = *contact.target;
    target.health = target.health - damage > 1e-9 ? target.health - damage : 0;
    killIfNoHealth(tick, target, contact.t, Cause::Hit,
                   tick.withReasons ? melee::explainKill(contact.flyer->name) : Reason{});
}

/// Logs an evade, a parry or a block by a guard's arc, as for a blade. Returns whether there was one.
bool defend(const Tick& tick, const FlyerContact& contact) {
    const Body& flyer = *contact.flyer;
    const Body& target = *contact.target;
    const melee::ActionTimeline* timeline = tick.timelineOf(target);
    if (!timeline) {
        return false;
    }
    const auto log = [&](EventDetail detail, Text sentence) {
        tick.log(contact.t, flyer, std::move(detail),
                 contactReason(tick, contact, say(sentence, flyer.name, target.name)));
    };
    const melee::ActionState& action = target.fighter->action;
    const melee::ActiveAttack move = melee::activeAttackOf(&timeline->moveSet(), action);
    if (move.isProtectedAt(WindowKind::Invulnerable, contact.t)) {
        log(EvadeEvent{target.name, contact.point()}, TY_TEXT("Flight", "%1 flew into %2, who was invulnerable."));
        return true;
    }
    const Vec3 toFlyer = horizontal(contact.flyerShape.centre() - contact.targetShape.centre());
    const double bearing =
        toFlyer == Vec3(0) ? 0 : std::abs(wrapDegrees(yawOf(toFlyer) - target.path.at(contact.t).yaw));
    if (move && std::ranges::any_of(move.timing->windowsOf(WindowKind::Parry), [&](const melee::TimedWindow& window) {
            return move.protectsAt(window, contact.t) && bearing <= move.sourceOf(window).arc / 2;
        })) {
        log(ParryEvent{target.name, contact.point()},
            TY_TEXT("Flight", "%1 flew into %2 within the arc of an open parry window."));
        return true;
    }
    const melee::ResolvedGuard* raised = timeline->moveSet().guard(action.guard);
    if (raised && raised->guard->arc && bearing <= *raised->guard->arc / 2) {
        const double chip = raised->guard->chipDamage * flyer.def->flyerType.contactDamage;
        log(BlockEvent{target.name, contact.point(), chip},
            TY_TEXT("Flight", "%1 flew into %2 within the arc of a raised guard."));
        hurt(tick, contact, chip);
        return true;
    }
    return false;
}

void resolve(const Tick& tick, const FlyerContact& contact) {
    Body& flyer = *contact.flyer;
    Body& target = *contact.target;
    const FlyerType& type = flyer.def->flyerType;
    flyer.flight->attackReadyAt = contact.t + type.contactInterval;
    if (defend(tick, contact)) {
        return;
    }
    tick.log(contact.t, flyer, HitEvent{target.name, type.contactDamage, contact.point()},
             contactReason(tick, contact,
                           say(TY_TEXT("Flight", "%1 flew into %2, which it is chasing. Its contact attack does %3 "
                                                 "damage, and is ready again in %4 s."),
                               flyer.name, target.name, type.contactDamage, type.contactInterval)));
    const Vec3 away = horizontal(contact.targetShape.centre() - contact.flyerShape.centre());
    applyImpulse(target, normalisedOr(away, facing(flyer.yaw)) * type.contactKnockback);
    hurt(tick, contact, type.contactDamage);
}

} // namespace

void applyContactAttacks(const Tick& tick) {
    std::vector<FlyerContact> contacts;
    for (Body& flyer : tick.world.bodies) {
        if (!flyer.flight || !flyer.alive() || !hasContactAttack(flyer.def->flyerType) || !flyer.controls.goal) {
            continue;
        }
        const auto* name = std::get_if<std::string>(&*flyer.controls.goal);
        Body* target = name ? tick.world.find(*name) : nullptr;
        if (target && target != &flyer && target->alive() && isPawn(target->kind)) {
            if (const auto contact = firstContact(tick, flyer, *target)) {
                contacts.push_back(*contact);
            }
        }
    }
    std::ranges::stable_sort(contacts, {}, &FlyerContact::t);
    for (const FlyerContact& contact : contacts) {
        if (contact.target->alive() && contact.flyer->diedAt >= contact.t) {
            resolve(tick, contact);
        }
    }
}

} // namespace tiltyard::sim
