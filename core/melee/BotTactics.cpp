#include "core/melee/BotTactics.h"

#include "core/melee/SwingPath.h"
#include "core/melee/shaping/Stroke.h"
#include "core/model/Cells.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

namespace {

/// Both weapons' hulls in one pose, in actor space. With a window, only those that strike in it.
void addHulls(const FighterView& fighter, const Layer& pose, bool mirrored, const TimedWindow* window,
              std::vector<Segment>& hulls) {
    const Rig& rig = fighter.assets.moveSetOf(fighter.actor)->rig();
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const WeaponCollider* collider = colliderInHand(fighter.assets, fighter.actor, fighter.state, hand);
        if (collider && (!window || strikesIn(*window, hand, *collider->weapon))) {
            hulls.push_back(rig.weapon({&pose, 1}, hand, *collider->weapon, mirrored) * collider->hull.axis);
        }
    }
}

/// The hulls of the striking weapons, sampled through the windows from `elapsed` on.
std::vector<Segment> sampleSwing(const FighterView& fighter, const ResolvedAttack& resolved, const AttackTiming& timing,
                                 double elapsed, double autoPitch) {
    constexpr int steps = 12;
    const Rig& rig = fighter.assets.moveSetOf(fighter.actor)->rig();
    std::vector<Segment> segments;
    for (const TimedWindow& window : timing.windows()) {
        const double opens = std::max(elapsed, window.opens);
        const std::size_t before = segments.size();
        for (int i = 0; opens <= window.closes && i <= steps; ++i) {
            const Layer pose{resolved.clipWith(autoPitch),
                             timing.clipTimeAt(opens + (window.closes - opens) * i / steps)};
            addHulls(fighter, pose, resolved.attack->mirror, &window, segments);
            if (const ResolvedHitbox* hitbox = resolved.hitbox(window.index)) {
                segments.push_back(rig.joint({&pose, 1}, hitbox->joint) * hitbox->collider.hull.axis);
            }
        }
        if (resolved.movesBody) {
            const Vec3 rootMotion = resolved.rootMotion.at(timing.clipTimeAt(window.opens)) -
                                    resolved.rootMotion.at(timing.clipTimeAt(elapsed));
            for (Segment& line : std::span(segments).subspan(before)) {
                line = line.moved(rootMotion);
            }
        }
    }
    return segments;
}

} // namespace

double strikingDistance(const FighterView& fighter, const ResolvedAttack& resolved, double targetRadius,
                        double targetHeight) {
    const AttackTiming& timing = fighter.assets.moveSetOf(fighter.actor)->timing(resolved, fighter.stance);
    const auto held = [&](Hand hand) { return colliderInHand(fighter.assets, fighter.actor, fighter.state, hand); };
    const Stroke stroke{
        fighter.assets.moveSetOf(fighter.actor)->rig(), resolved, timing, {held(Hand::Right), held(Hand::Left)}};
    const double autoPitch = autoPitchFor(stroke, {never, 0, targetHeight, targetRadius});
    double farthest = 0;
    for (const Segment& line : sampleSwing(fighter, resolved, timing, 0, autoPitch)) {
        for (const double fraction : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const Vec3 point = line.at(fraction);
            const double offAxis =
                point.y - std::clamp(point.y, targetRadius, std::max(targetRadius, targetHeight - targetRadius));
            const double depthSquared = targetRadius * targetRadius - point.x * point.x - offAxis * offAxis;
            farthest = std::max(farthest, depthSquared > 0 ? point.z + std::sqrt(depthSquared) : 0);
        }
    }
    return farthest;
}

std::optional<Movement> bestGuard(const FighterView& fighter, const FighterView& enemy, double now) {
    const MoveSet* moveSet = fighter.assets.moveSetOf(fighter.actor);
    const AttackTable* table = attackTableOf(fighter.assets, fighter.actor, fighter.state);
    const ActiveAttack swing = activeAttackOf(enemy.assets.moveSetOf(enemy.actor), enemy.state);
    if (!moveSet || !table || !swing) {
        return std::nullopt;
    }
    std::vector<Segment> segments =
        sampleSwing(enemy, *swing.resolved, *swing.timing, swing.elapsedAt(now), swing.autoPitch);
    for (Segment& line : segments) {
        line = fighter.transform.inverse() * enemy.transform * line;
    }

    // A guard that the blade meets early blocks in time, so each later sample scores slightly worse.
    constexpr double latePenalty = 0.01;
    const double bearing = wrapDegrees(yawOf(fighter.transform.inverse() * enemy.transform.position));
    std::optional<Movement> best;
    double bestScore = never;
    for (const Movement movement : basicMovements) {
        const ResolvedGuard* guard = moveSet->guard(guardIn(*table, {fighter.stance, MovementMode::Ground, movement}));
        if (guard && guard->guard->arc && std::abs(bearing) <= *guard->guard->arc / 2 && !segments.empty()) {
            return movement;
        }
        std::vector<Segment> guardSegments;
        if (guard) {
            addHulls(fighter, {guard->clip, guard->guard->hold}, guard->guard->mirror, nullptr, guardSegments);
        }
        for (const Segment& own : guardSegments) {
            for (std::size_t i = 0; i < segments.size(); ++i) {
                const double score = closestPoints(own, segments[i]).distance() + latePenalty * static_cast<double>(i);
                best = score < bestScore ? movement : best;
                bestScore = std::min(bestScore, score);
            }
        }
    }
    return best;
}

} // namespace tiltyard::melee
