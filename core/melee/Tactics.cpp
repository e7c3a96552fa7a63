#include "core/melee/Tactics.h"

#include "core/melee/SwingPath.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

/// Both weapons' hulls in one pose, in actor space. With a window, only those that strike in it.
void addHulls(const Contender& fighter, const Layer& pose, bool mirrored, const TimedWindow* window,
              std::vector<Segment>& hulls) {
    const Rig& rig = fighter.armament.repertoireOf(fighter.actor)->rig();
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const Blade* blade = bladeIn(fighter.armament, fighter.actor, fighter.state, hand);
        if (blade && (!window || (!blade->weapon->shield && strikesWith(window->hand, hand, *blade->weapon)))) {
            hulls.push_back(rig.socket({&pose, 1}, socketFor(rig, hand, mirrored)) * blade->grip * blade->hull.axis);
        }
    }
}

/// The striking weapons at moments through the windows, from `elapsed` on.
std::vector<Segment> strokeOf(const Contender& fighter, const AttackPlay& play, const Timing& timing, double elapsed) {
    constexpr int steps = 12;
    const Rig& rig = fighter.armament.repertoireOf(fighter.actor)->rig();
    std::vector<Segment> stroke;
    for (const TimedWindow& window : timing.windows()) {
        const double opens = std::max(elapsed, window.opens);
        const std::size_t before = stroke.size();
        for (int i = 0; opens <= window.closes && i <= steps; ++i) {
            addHulls(fighter, {play.clip, timing.clipTimeAt(opens + (window.closes - opens) * i / steps)},
                     play.attack->mirror, &window, stroke);
        }
        if (play.travelling) {
            const Vec3 travel = rig.travel(*play.travelling, timing.clipTimeAt(window.opens)) -
                                rig.travel(*play.travelling, timing.clipTimeAt(elapsed));
            for (Segment& line : std::span(stroke).subspan(before)) {
                line = line.moved(travel);
            }
        }
    }
    return stroke;
}

} // namespace

const AttackPlay* attackFor(const Contender& fighter, Physics physics, Movement movement) {
    const Repertoire* repertoire = fighter.armament.repertoireOf(fighter.actor);
    const Table* table = tableOf(fighter.armament, fighter.actor, fighter.state);
    return repertoire && table ? repertoire->attack(attackIn(*table, {fighter.state.stance, physics, movement}))
                               : nullptr;
}

double strikingDistance(const Contender& fighter, const AttackPlay& play, double targetRadius, double targetHeight) {
    const Timing& timing = fighter.armament.repertoireOf(fighter.actor)->timing(play, fighter.state.stance);
    double farthest = 0;
    for (const Segment& line : strokeOf(fighter, play, timing, 0)) {
        for (const double along : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const Vec3 point = line.at(along);
            const double offAxis =
                point.y - std::clamp(point.y, targetRadius, std::max(targetRadius, targetHeight - targetRadius));
            const double room = targetRadius * targetRadius - point.x * point.x - offAxis * offAxis;
            farthest = std::max(farthest, room > 0 ? point.z + std::sqrt(room) : 0);
        }
    }
    return farthest;
}

std::optional<Movement> bestGuard(const Contender& fighter, const Contender& foe, double now) {
    const Repertoire* repertoire = fighter.armament.repertoireOf(fighter.actor);
    const Table* table = tableOf(fighter.armament, fighter.actor, fighter.state);
    const SwingPlay swing = swingPlayOf(foe.armament.repertoireOf(foe.actor), foe.state);
    if (!repertoire || !table || !swing) {
        return std::nullopt;
    }
    std::vector<Segment> stroke = strokeOf(foe, *swing.play, *swing.timing, now - swing.start);
    for (Segment& line : stroke) {
        line = fighter.place.inverse() * foe.place * line;
    }

    // A guard that the blade meets early is in time, so each later moment of the stroke counts a little less.
    constexpr double lateness = 0.01;
    std::optional<Movement> best;
    double least = never;
    for (const Movement movement : every<Movement>()) {
        const GuardPlay* guard = repertoire->guard(guardIn(*table, {fighter.state.stance, Physics::Ground, movement}));
        std::vector<Segment> raised;
        if (guard) {
            addHulls(fighter, {guard->clip, guard->guard->hold}, guard->guard->mirror, nullptr, raised);
        }
        for (const Segment& own : raised) {
            for (std::size_t i = 0; i < stroke.size(); ++i) {
                const double score = closestPoints(own, stroke[i]).distance() + lateness * static_cast<double>(i);
                best = score < least ? movement : best;
                least = std::min(least, score);
            }
        }
    }
    return best;
}

} // namespace tiltyard
