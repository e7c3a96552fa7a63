#include "core/melee/contacts/Swept.h"

#include "core/melee/contacts/Probes.h"
#include "core/melee/motion/Cues.h"

#include <algorithm>

namespace tiltyard {

namespace {

/// One weapon through one window.
class WindowSweep {
public:
    WindowSweep(Lineup& lineup, std::size_t striker, Hand hand, const TimedWindow& window, Foresight& foresight)
        : lineup_(lineup), solids_(lineup.ring().solids), wielded_{&lineup.poser(striker), hand},
          pattern_{.striker = striker, .target = striker, .hand = hand, .window = window.index},
          opens_(wielded_.poser->swing().start + window.opens), foresight_(foresight) {}

    void run(double from, double to) {
        from_ = from;
        to_ = to;
        const std::optional<Capsule> space = bladeSpace();
        const Bounds room = sweptRoom(space);
        for (const std::size_t target : lineup_.opponentsIn(room, pattern_.striker)) {
            foresight_.nearby.push_back(target);
            sweepBlocks(target);
            sweepBody(target);
        }
        const Capsule roundRoom{{room.centre(), room.centre()}, glm::length(room.size()) / 2};
        sweepWalls(room, space && space->radius < roundRoom.radius ? *space : roundRoom);
    }

private:
    /// Nothing later than an instant after the first contact is of interest.
    double latest() const { return std::min(to_, foresight_.first + instantLength); }

    /// Holds the blade throughout. There is none if its pose may jump.
    std::optional<Capsule> bladeSpace() const {
        const Pace pace = wielded_.poser->bladePace(wielded_.hand, from_, to_);
        if (pace.until < to_) {
            return std::nullopt;
        }
        const Blade& blade = wielded_.blade();
        return Capsule{wielded_.at(from_ + sameTime) * blade.hull.axis,
                       blade.hull.radius + blade.weapon->traceRadius + pace.speed * (to_ - from_)};
    }

    Bounds sweptRoom(const std::optional<Capsule>& space) const {
        const double traceRadius = wielded_.blade().weapon->traceRadius;
        const double margin = std::max(lineup_.settings().blockDistance, traceRadius);
        const Bounds anyPose = lineup_.roomOf(pattern_.striker).grown(margin);
        const Bounds moving = space ? space->bounds().grown(margin - traceRadius) : anyPose;
        return {glm::max(anyPose.low, moving.low), glm::min(anyPose.high, moving.high)};
    }

    Contact& add(Contact::Kind kind, std::size_t target, const Reading& reading) {
        Contact& contact = foresight_.contacts.emplace_back(pattern_);
        contact.kind = kind;
        contact.target = target;
        contact.reading = reading;
        foresight_.first = std::min(foresight_.first, reading.t);
        return contact;
    }

    void sweepBlocks(std::size_t target) {
        for (const Hand hand : {Hand::Right, Hand::Left}) {
            for (const auto& [from, to] : lineup_.blockingTimes(target, hand, from_, latest())) {
                BlockProbe probe(solids_, wielded_, {&lineup_.poser(target), hand}, lineup_.settings().blockDistance);
                if (const auto touch = firstTouch(probe, from, to)) {
                    add(Contact::Kind::Block, target, *touch).targetHand = hand;
                }
            }
        }
    }

    void sweepBody(std::size_t target) {
        const double from = std::max(from_, lineup_.mayMeetFrom(pattern_.striker, target, pattern_.window));
        Poser& body = lineup_.poser(target);
        for (std::size_t part = 0; part < body.partCount(); ++part) {
            BodyProbe probe(solids_, wielded_, wielded_.blade().weapon->traceRadius, body, part);
            if (const auto touch = firstTouch(probe, from, std::min(latest(), lineup_[target].leavesAt - sameTime))) {
                add(Contact::Kind::Body, target, *touch).zone = body.zone(part);
            }
        }
    }

    void sweepWalls(const Bounds& room, const Capsule& space) {
        if (from_ > latest()) {
            return;
        }
        WallProbe probe(solids_, wielded_, wielded_.poser->swing().attack().floorStops, room);
        std::optional<Reading> touch =
            probe.mayMeet(space, from_, to_) ? firstTouch(probe, from_, latest()) : std::nullopt;
        if (from_ <= opens_ + sameTime && (!touch || touch->t > from_)) {
            const std::optional<Reading> inside = probe.readInside(from_);
            touch = inside ? inside : touch;
        }
        if (touch) {
            Contact& contact = add(Contact::Kind::Wall, pattern_.striker, *touch);
            contact.solid = probe.wall().solid;
            contact.surface = probe.wall().surface;
            contact.normal = probe.wall().normal;
        }
    }

    Lineup& lineup_;
    const SolidSet& solids_;
    Wielded wielded_;
    Contact pattern_;
    double opens_;
    Foresight& foresight_;
    double from_ = 0;
    double to_ = 0;
};

} // namespace

Foresight sweepContacts(Lineup& lineup, std::size_t striker, double from, double to) {
    Foresight foresight;
    const SwingPlay swing = lineup.fighter(striker).swing();
    if (!swing) {
        return foresight;
    }
    for (const TimedWindow& window : swing.timing->windows()) {
        const double opens = std::max(from, swing.start + window.opens);
        const double closes = std::min({to, swing.start + window.closes, lineup[striker].leavesAt});
        if (opens > closes + sameTime) {
            continue;
        }
        for (const Hand hand : strikingHands(lineup.poser(striker), window)) {
            WindowSweep(lineup, striker, hand, window, foresight).run(opens, std::max(opens, closes));
        }
    }
    return foresight;
}

} // namespace tiltyard
