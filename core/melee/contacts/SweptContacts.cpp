#include "core/melee/contacts/SweptContacts.h"

#include "core/melee/contacts/ContactQueries.h"
#include "core/melee/motion/AnimTracks.h"

#include <algorithm>

namespace tiltyard::melee {

namespace {

/// More than a step of `timeOfImpact` may go into a contact, so that not even a graze fits between two such samples.
constexpr double provenClearance = 0.01;

class ContactSearch {
public:
    ContactSearch(MeleeScene& scene, WeaponSweep& sweep, SweepResult& result)
        : scene_(scene), solids_(scene.tick().solids), sweep_(sweep), weaponRef_(sweep.weapon), from_(sweep.from),
          to_(sweep.to), prototype_{.striker = sweep.striker,
                                    .target = sweep.striker,
                                    .hand = weaponRef_.hand,
                                    .hitbox = weaponRef_.hitbox,
                                    .window = sweep.window->index},
          result_(result) {}

    void run() {
        const std::optional<Capsule> capsule = sweptCapsule();
        const Bounds bounds = sweptWeaponBounds(capsule);
        for (const std::size_t target : scene_.opponentsIn(bounds, prototype_.striker, from_)) {
            result_.nearby.push_back(target);
            sweepTarget(target);
        }
        const Capsule boundingSphere{{bounds.centre(), bounds.centre()}, glm::length(bounds.size()) / 2};
        if (from_ <= searchEnd() && sweep_.mayMeetWall(scene_)) {
            sweepWalls(bounds, capsule && capsule->radius < boundingSphere.radius ? *capsule : boundingSphere);
        }
    }

private:
    /// Only contacts up to those simultaneous with the first matter.
    double searchEnd() const { return std::min(to_, result_.firstContactAt + simultaneityTolerance); }

    /// Encloses the weapon from `from_` on, by the bound and the pose that the queries start from. Unlike the sweep's
    /// hull, it shrinks as the tick goes on. Empty if the pose may be discontinuous.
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
        const double margin = sweep_.margin;
        const Bounds anyPose = scene_.sweptBounds(prototype_.striker).grown(margin);
        const Bounds moving = capsule ? capsule->bounds().grown(margin - traceRadius) : anyPose;
        return {glm::max(anyPose.low, moving.low), glm::min(anyPose.high, moving.high)};
    }

    Contact& add(Contact::Kind kind, std::size_t target, const DistanceSample& sample) {
        Contact& contact = result_.contacts.emplace_back(prototype_);
        contact.kind = kind;
        contact.target = target;
        contact.sample = sample;
        result_.staysClear = false;
        result_.firstContactAt = std::min(result_.firstContactAt, sample.t);
        return contact;
    }

    void sweepTarget(std::size_t target) {
        if (!sweep_.isCandidate(scene_, target)) {
            return;
        }
        leastDistance_ = never;
        sweepBlocks(target);
        sweepBody(target);
        if (leastDistance_ <= provenClearance) {
            result_.staysClear = false;
        } else if (searchEnd() == to_) {
            sweep_.clearTargets.push_back(target);
        }
    }

    void sweepBlocks(std::size_t target) {
        for (const Hand hand : {Hand::Right, Hand::Left}) {
            if (!sweep_.mayMeetWeapon(scene_, target, hand)) {
                continue;
            }
            for (const auto& [from, to] : scene_.blockingIntervals(target, hand, from_, searchEnd())) {
                BlockQuery query(solids_, weaponRef_, {&scene_.sampler(target), hand}, scene_.settings().blockDistance);
                if (const auto touch = timeOfImpact(query, from, to, &leastDistance_)) {
                    add(Contact::Kind::Block, target, *touch).targetHand = hand;
                }
            }
        }
    }

    void sweepBody(std::size_t target) {
        const std::span<const Capsule> hurtboxes = scene_.sweptHurtboxes(target);
        for (std::size_t hurtbox = 0; hurtbox < hurtboxes.size(); ++hurtbox) {
            if (!sweep_.mayMeetHurtbox(hurtboxes[hurtbox])) {
                continue;
            }
            const double from = std::max(from_, scene_.earliestHitTime(prototype_.striker, target, prototype_.window));
            PoseSampler& body = scene_.sampler(target);
            BodyQuery query(solids_, weaponRef_, weaponRef_.collider().weapon->traceRadius, body, hurtbox);
            if (const auto touch = timeOfImpact(
                    query, from, std::min(searchEnd(), scene_[target].leavesAt - timeEpsilon), &leastDistance_)) {
                add(Contact::Kind::Body, target, *touch).zone = body.zone(hurtbox);
            }
        }
    }

    void sweepWalls(const Bounds& bounds, const Capsule& capsule) {
        WallQuery query(solids_, weaponRef_, weaponRef_.sampler->swing().attack().floorStops, bounds);
        const bool mayHit = query.mayHit(capsule, from_, to_);
        result_.staysClear = result_.staysClear && !mayHit;
        std::optional<DistanceSample> touch = mayHit ? timeOfImpact(query, from_, searchEnd()) : std::nullopt;
        if (sweep_.opensWindow() && (!touch || touch->t > from_)) {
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
    WeaponSweep& sweep_;
    WeaponRef weaponRef_;
    double from_;
    double to_;
    Contact prototype_;
    SweepResult& result_;
    double leastDistance_ = never; ///< Of the current target, in the searches so far.
};

} // namespace

void searchContacts(MeleeScene& scene, WeaponSweep& sweep, SweepResult& result) {
    ContactSearch(scene, sweep, result).run();
}

} // namespace tiltyard::melee
