#include "core/melee/contacts/Classic.h"

#include "core/melee/motion/Cues.h"
#include "core/model/Defaults.h"
#include "core/solids/SolidSet.h"

#include <algorithm>

namespace tiltyard {

namespace {

/// One weapon on one tick's pose.
class ClassicLook {
public:
    ClassicLook(Lineup& lineup, const Contact& pattern, double t, std::vector<Contact>& contacts)
        : lineup_(lineup), pattern_(pattern), t_(t), blade_(*lineup.poser(pattern.striker).blade(pattern.hand)),
          place_(lineup.poser(pattern.striker).bladeAt(pattern.hand, t)), contacts_(contacts) {}

    void run() {
        const Bounds room =
            (place_ * blade_.hull.axis).bounds().grown(blade_.hull.radius + lineup_.settings().blockDistance);
        const std::vector<std::size_t> nearby = lineup_.opponentsIn(room, pattern_.striker);
        for (const std::size_t target : nearby) {
            lookForBlock(target, Hand::Right);
            lookForBlock(target, Hand::Left);
        }
        for (const Segment& local : blade_.traces) {
            const Segment trace = place_ * local;
            const auto wall = lineup_.ring().solids.ray(trace, t_);
            for (const std::size_t target : nearby) {
                lookForBody(target, wall ? Segment{trace.from, wall->point} : trace);
            }
            if (wall) {
                const Reading reading{t_, 0, true, trace, {{wall->point, wall->point}}, wall->point, wall->point};
                Contact& contact = add(Contact::Kind::Wall, pattern_.striker, reading);
                contact.solid = wall->solid;
                contact.surface = wall->surface;
                contact.normal = wall->normal;
                return;
            }
        }
    }

private:
    Contact& add(Contact::Kind kind, std::size_t target, const Reading& reading) {
        Contact& contact = contacts_.emplace_back(pattern_);
        contact.kind = kind;
        contact.target = target;
        contact.reading = reading;
        return contact;
    }

    void lookForBlock(std::size_t target, Hand hand) {
        if (lineup_.blockingTimes(target, hand, t_ - sameTime, t_ + sameTime).empty()) {
            return;
        }
        Poser& defender = lineup_.poser(target);
        const Transform otherPlace = defender.bladeAt(hand, t_);
        Reading nearest{.t = t_};
        for (const Vec3& bone : blade_.bones) {
            for (const Vec3& otherBone : defender.blade(hand)->bones) {
                const Segment between{place_ * bone, otherPlace * otherBone};
                const double gap = between.length() - lineup_.settings().blockDistance;
                if (gap <= 0 && gap < nearest.gap && !lineup_.ring().solids.blocks(between, t_)) {
                    nearest = {t_,           gap,       true, {between.from, between.from}, {{between.to, between.to}},
                               between.from, between.to};
                }
            }
        }
        if (nearest.touching) {
            add(Contact::Kind::Block, target, nearest).targetHand = hand;
        }
    }

    void lookForBody(std::size_t target, const Segment& line) {
        const Combatant& other = lineup_[target];
        const bool again = isPawn(other.actor->kind) || lineup_.mayMeetFrom(pattern_.striker, target, 0) != never;
        const bool crossedAlready = std::ranges::any_of(contacts_, [&](const Contact& contact) {
            return contact.kind == Contact::Kind::Body && contact.target == target;
        });
        if (!again || crossedAlready || t_ < other.appearsAt || t_ >= other.leavesAt) {
            return;
        }
        Poser& body = lineup_.poser(target);
        std::optional<Contact> first;
        double firstAlong = never;
        for (std::size_t part = 0; part < body.partCount(); ++part) {
            const Capsule capsule = body.partAt(part, t_);
            const ClosestPoints points = closestPoints(line, capsule.axis);
            const double gap = points.distance() - capsule.radius;
            const double along = firstWithin(line, points.second, capsule.radius).value_or(0);
            if (gap <= 0 && along < firstAlong) {
                firstAlong = along;
                first = Contact{.reading = {t_, gap, true, line, capsule, line.at(along), line.at(along)},
                                .zone = body.zone(part)};
            }
        }
        if (first) {
            add(Contact::Kind::Body, target, first->reading).zone = first->zone;
        }
    }

    Lineup& lineup_;
    Contact pattern_;
    double t_;
    const Blade& blade_;
    Transform place_;
    std::vector<Contact>& contacts_;
};

} // namespace

std::vector<Contact> classicContacts(Lineup& lineup, std::size_t striker, double t) {
    std::vector<Contact> contacts;
    const SwingPlay swing = lineup.fighter(striker).swing();
    if (!swing || t >= lineup[striker].leavesAt) {
        return contacts;
    }
    for (const TimedWindow& window : swing.timing->windows()) {
        if (t < swing.start + window.opens - sameTime || t > swing.start + window.closes + sameTime) {
            continue;
        }
        for (const Hand hand : strikingHands(lineup.poser(striker), window)) {
            ClassicLook(lineup, {.striker = striker, .hand = hand, .window = window.index}, t, contacts).run();
        }
    }
    return contacts;
}

} // namespace tiltyard
