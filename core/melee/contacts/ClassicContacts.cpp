#include "core/melee/contacts/ClassicContacts.h"

#include "core/melee/motion/AnimTracks.h"
#include "core/model/Defaults.h"
#include "core/solids/SolidSet.h"

#include <algorithm>

namespace tiltyard::melee {

namespace {

/// Tests one weapon on one tick's pose.
class ClassicContactTest {
public:
    ClassicContactTest(MeleeScene& scene, const Contact& prototype, double t, std::vector<Contact>& contacts)
        : scene_(scene), prototype_(prototype), t_(t), collider_(scene.strikerOf(prototype).collider()),
          transform_(scene.strikerOf(prototype).at(t)), contacts_(contacts) {}

    void run() {
        const Bounds bounds =
            (transform_ * collider_.hull.axis).bounds().grown(collider_.hull.radius + scene_.settings().blockDistance);
        const std::vector<std::size_t> nearby = scene_.opponentsIn(bounds, prototype_.striker, t_);
        for (const std::size_t target : nearby) {
            testBlock(target, Hand::Right);
            testBlock(target, Hand::Left);
        }
        for (std::size_t i = 0; i < collider_.traces.size(); ++i) {
            const Segment trace = transform_ * collider_.traces[i];
            const auto wall = scene_.tick().solids.raycast(trace, t_);
            for (const std::size_t target : nearby) {
                testBody(target, wall ? Segment{trace.from, wall->point} : trace, i);
            }
            if (wall) {
                const DistanceSample sample{t_, 0, true, trace, {{wall->point, wall->point}}, wall->point, wall->point};
                Contact& contact = add(Contact::Kind::Wall, prototype_.striker, sample);
                contact.solid = wall->solid;
                contact.surface = wall->surface;
                contact.normal = wall->normal;
                return;
            }
        }
    }

private:
    Contact& add(Contact::Kind kind, std::size_t target, const DistanceSample& sample) {
        Contact& contact = contacts_.emplace_back(prototype_);
        contact.kind = kind;
        contact.target = target;
        contact.sample = sample;
        return contact;
    }

    void testBlock(std::size_t target, Hand hand) {
        if (scene_.blockingIntervals(target, hand, t_ - timeEpsilon, t_ + timeEpsilon).empty()) {
            return;
        }
        PoseSampler& defender = scene_.sampler(target);
        const Transform otherTransform = defender.weaponTransformAt(hand, t_);
        DistanceSample nearest{.t = t_};
        for (const Vec3& bone : collider_.bones) {
            for (const Vec3& otherBone : defender.collider(hand)->bones) {
                const Segment between{transform_ * bone, otherTransform * otherBone};
                const double separation = between.length() - scene_.settings().blockDistance;
                if (separation <= 0 && separation < nearest.distance && !scene_.tick().solids.blocks(between, t_)) {
                    nearest = {t_,           separation, true, {between.from, between.from}, {{between.to, between.to}},
                               between.from, between.to};
                }
            }
        }
        if (nearest.touching) {
            add(Contact::Kind::Block, target, nearest).targetHand = hand;
        }
    }

    void testBody(std::size_t target, const Segment& line, std::size_t traceIndex) {
        const Combatant& other = scene_[target];
        const bool canHit = isPawn(other.actor->kind) || scene_.earliestHitTime(prototype_.striker, target, 0) != never;
        const bool crossedAlready = std::ranges::any_of(contacts_, [&](const Contact& contact) {
            return contact.kind == Contact::Kind::Body && contact.target == target;
        });
        if (!canHit || crossedAlready || t_ < other.appearsAt || t_ >= other.leavesAt) {
            return;
        }
        PoseSampler& body = scene_.sampler(target);
        const double thickness = prototype_.hitbox ? collider_.weapon->traceRadius : 0;
        std::optional<Contact> first;
        double firstFraction = never;
        for (std::size_t hurtbox = 0; hurtbox < body.hurtboxCount(); ++hurtbox) {
            const Capsule capsule = body.hurtboxAt(hurtbox, t_);
            const ClosestPoints points = closestPoints(line, capsule.axis);
            const double separation = points.distance() - capsule.radius - thickness;
            const double fraction = intersectSphere(line, points.second, capsule.radius).value_or(0);
            if (separation <= 0 && fraction < firstFraction) {
                firstFraction = fraction;
                first = Contact{
                    .sample = {t_, separation, true, line, capsule, line.at(fraction), line.at(fraction), traceIndex},
                    .zone = body.zone(hurtbox)};
            }
        }
        if (first) {
            add(Contact::Kind::Body, target, first->sample).zone = first->zone;
        }
    }

    MeleeScene& scene_;
    Contact prototype_;
    double t_;
    const WeaponCollider& collider_;
    Transform transform_;
    std::vector<Contact>& contacts_;
};

} // namespace

std::vector<Contact> classicContacts(MeleeScene& scene, std::size_t striker, double t) {
    std::vector<Contact> contacts;
    const ActiveAttack& swing = scene.swingOf(striker);
    // A blade that stands still in a body must not hit it on every tick of the hit-stop.
    if (!swing || t >= scene[striker].leavesAt || t <= swing.clock.resumesAt() + timeEpsilon) {
        return contacts;
    }
    for (const TimedWindow& window : swing.timing->windows()) {
        if (!swing.isOpenAt(window, t)) {
            continue;
        }
        for (const WeaponRef& weaponRef : Strikers(scene.sampler(striker), window)) {
            ClassicContactTest(
                scene, {.striker = striker, .hand = weaponRef.hand, .hitbox = weaponRef.hitbox, .window = window.index},
                t, contacts)
                .run();
        }
    }
    return contacts;
}

} // namespace tiltyard::melee
