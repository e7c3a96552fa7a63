#include "core/melee/contacts/SweptContacts.h"

#include "core/melee/contacts/ContactQueries.h"
#include "core/melee/motion/AnimTracks.h"

#include <algorithm>

namespace tiltyard::melee {

namespace {

/// Sweeps one weapon through one window.
class WindowSweep {
public:
    WindowSweep(MeleeScene& scene, std::size_t striker, const WeaponRef& weaponRef, const TimedWindow& window,
                SweepResult& sweepResult)
        : scene_(scene), solids_(scene.tick().solids), weaponRef_(weaponRef), prototype_{.striker = striker,
                                                                                         .target = striker,
                                                                                         .hand = weaponRef.hand,
                                                                                         .hitbox = weaponRef.hitbox,
                                                                                         .window = window.index},
          opens_(weaponRef_.sampler->swing().opensAt(window)), sweepResult_(sweepResult) {}

    void run(double from, double to) {
        from_ = from;
        to_ = to;
        const std::optional<Capsule> capsule = sweptCapsule();
        const Bounds bounds = sweptWeaponBounds(capsule);
        for (const std::size_t target : scene_.opponentsIn(bounds, prototype_.striker, from)) {
            sweepResult_.nearby.push_back(target);
            sweepBlocks(target);
            sweepBody(target);
        }
        const Capsule boundingSphere{{bounds.centre(), bounds.centre()}, glm::length(bounds.size()) / 2};
        sweepWalls(bounds, capsule && capsule->radius < boundingSphere.radius ? *capsule : boundingSphere);
    }

private:
    /// Only contacts up to those simultaneous with the first matter.
    double searchEnd() const { return std::min(to_, sweepResult_.firstContactAt + simultaneityTolerance); }

    /// Encloses the weapon throughout the sweep. Empty if its pose may be discontinuous.
    std::optional<Capsule> sweptCapsule() const {
        const MotionBound bound = weaponRef_.motionBound(from_, to_);
        if (bound.until < to_) {
            return std::nullopt;
        }
        const WeaponCollider& collider = weaponRef_.collider();
        return Capsule{weaponRef_.at(from_ + timeEpsilon) * collider.hull.axis,
                       collider.hull.radius + collider.weapon->traceRadius + bound.speed * (to_ - from_)};
    }

    Bounds sweptWeaponBounds(const std::optional<Capsule>& capsule) const {
        const double traceRadius = weaponRef_.collider().weapon->traceRadius;
        const double margin = std::max(scene_.settings().blockDistance, traceRadius);
        const Bounds anyPose = scene_.sweptBounds(prototype_.striker).grown(margin);
        const Bounds moving = capsule ? capsule->bounds().grown(margin - traceRadius) : anyPose;
        return {glm::max(anyPose.low, moving.low), glm::min(anyPose.high, moving.high)};
    }

    Contact& add(Contact::Kind kind, std::size_t target, const DistanceSample& sample) {
        Contact& contact = sweepResult_.contacts.emplace_back(prototype_);
        contact.kind = kind;
        contact.target = target;
        contact.sample = sample;
        sweepResult_.firstContactAt = std::min(sweepResult_.firstContactAt, sample.t);
        return contact;
    }

    ClearPairs::Pair pairWith(std::size_t target, std::optional<Hand> hand, std::size_t hurtbox = 0) const {
        return {prototype_.striker, prototype_.hand, prototype_.hitbox, target, hand, hurtbox};
    }

    void sweepBlocks(std::size_t target) {
        for (const Hand hand : {Hand::Right, Hand::Left}) {
            for (const auto& [from, to] : scene_.blockingIntervals(target, hand, from_, searchEnd())) {
                BlockQuery query(solids_, weaponRef_, {&scene_.sampler(target), hand}, scene_.settings().blockDistance);
                if (const auto touch = scene_.clearPairs().timeOfImpact(pairWith(target, hand), query, from, to)) {
                    add(Contact::Kind::Block, target, *touch).targetHand = hand;
                }
            }
        }
    }

    void sweepBody(std::size_t target) {
        const double from = std::max(from_, scene_.earliestHitTime(prototype_.striker, target, prototype_.window));
        PoseSampler& body = scene_.sampler(target);
        for (std::size_t hurtbox = 0; hurtbox < body.hurtboxCount(); ++hurtbox) {
            BodyQuery query(solids_, weaponRef_, weaponRef_.collider().weapon->traceRadius, body, hurtbox);
            if (const auto touch =
                    scene_.clearPairs().timeOfImpact(pairWith(target, std::nullopt, hurtbox), query, from,
                                                     std::min(searchEnd(), scene_[target].leavesAt - timeEpsilon))) {
                add(Contact::Kind::Body, target, *touch).zone = body.zone(hurtbox);
            }
        }
    }

    void sweepWalls(const Bounds& bounds, const Capsule& capsule) {
        if (from_ > searchEnd()) {
            return;
        }
        WallQuery query(solids_, weaponRef_, weaponRef_.sampler->swing().attack().floorStops, bounds);
        std::optional<DistanceSample> touch =
            query.mayHit(capsule, from_, to_) ? timeOfImpact(query, from_, searchEnd()) : std::nullopt;
        if (from_ <= opens_ + timeEpsilon && (!touch || touch->t > from_)) {
            const std::optional<DistanceSample> inside = query.sampleInside(from_);
            touch = inside ? inside : touch;
        }
        if (touch) {
            Contact& contact = add(Contact::Kind::Wall, prototype_.striker, *touch);
            contact.solid = query.wall().solid;
            contact.surface = query.wall().surface;
            contact.normal = query.wall().normal;
        }
    }

    MeleeScene& scene_;
    const solids::SolidSet& solids_;
    WeaponRef weaponRef_;
    Contact prototype_;
    double opens_;
    SweepResult& sweepResult_;
    double from_ = 0;
    double to_ = 0;
};

} // namespace

SweepResult sweepContacts(MeleeScene& scene, std::size_t striker, double from, double to) {
    SweepResult sweepResult;
    const ActiveAttack swing = scene.swingOf(striker);
    if (!swing) {
        return sweepResult;
    }
    for (const TimedWindow& window : swing.timing->windows()) {
        const double opens = std::max(from, swing.opensAt(window));
        const double closes = std::min({to, swing.closesAt(window), scene[striker].leavesAt});
        if (opens > closes + timeEpsilon) {
            continue;
        }
        for (const WeaponRef& weaponRef : strikersOf(scene.sampler(striker), window)) {
            WindowSweep(scene, striker, weaponRef, window, sweepResult).run(opens, std::max(opens, closes));
        }
    }
    return sweepResult;
}

} // namespace tiltyard::melee
