#include "core/melee/motion/Poser.h"

#include "core/melee/SwingPath.h"
#include "core/melee/motion/Cues.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

Poser::Poser(const Armament& armament, const Combatant& combatant)
    : combatant_(&combatant), repertoire_(armament.repertoireOf(*combatant.actor)),
      swing_(swingPlayOf(repertoire_, *combatant.state)) {
    if (!repertoire_) {
        return;
    }
    zones_ = repertoire_->zones();
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        hands_[indexOf(hand)].blade = bladeIn(armament, *combatant.actor, *combatant.state, hand);
    }
}

const Poser::Mount& Poser::mountAt(Hand hand, double t) {
    const Rig& rig = repertoire_->rig();
    const Hand side = socketFor(rig, hand, animator().mirroredAt(t));
    Holding& holding = hands_[indexOf(hand)];
    if (!holding.mount || holding.mount->socket != side) {
        const Socket& socket = side == Hand::Left ? rig.character().sockets.left : rig.character().sockets.right;
        const Transform offset =
            (socket.rotation == Vec3(0) ? Transform{socket.position} : transformOf(socket)) * holding.blade->grip;
        const Capsule& hull = holding.blade->hull;
        const double lever = std::max(glm::length(offset * hull.axis.from), glm::length(offset * hull.axis.to));
        holding.mount = {side, rig.socketJoint(side), offset, lever + hull.radius};
    }
    return *holding.mount;
}

const Animator& Poser::animator() {
    if (!animator_) {
        animator_.emplace(*repertoire_, state());
    }
    return *animator_;
}

Waypoint Poser::waypointAt(double t) const {
    Waypoint point = combatant_->path->at(t);
    point.position += point.velocity * std::max(0.0, t - combatant_->path->points().back().t);
    return point;
}

Vec3 Poser::centreAt(double t) const {
    return waypointAt(t).position + Vec3(0, combatant_->height / 2, 0);
}

Transform Poser::jointAt(int joint, double t) {
    animator().layersAt(t, layers_);
    const Waypoint point = waypointAt(t);
    return Transform{point.position, yawRotation(point.yaw)} * repertoire_->rig().joint(layers_, joint);
}

Transform Poser::bladeAt(Hand hand, double t) {
    Holding& holding = hands_[indexOf(hand)];
    if (holding.placedAt == t) {
        return holding.place;
    }
    const Mount& mount = mountAt(hand, t);
    const Transform place = jointAt(mount.joint, t) * mount.offset;
    if (!holding.placedAt || holding.pacedFrom.value_or(never) + sameTime == t) {
        holding.placedAt = t;
        holding.place = place;
    }
    return place;
}

Capsule Poser::partAt(std::size_t part, double t) {
    if (const HurtZone* hurt = zone(part)) {
        return {jointAt(zones_[part].joint, t) * Segment{hurt->from, hurt->to}, hurt->radius};
    }
    return uprightCapsule(waypointAt(t).position, combatant_->radius, combatant_->height);
}

ChainPace Poser::pathPace(double from, double to) const {
    const std::span<const Waypoint> points = combatant_->path->points();
    ChainPace pace{.until = to};
    for (std::size_t i = 1; i < points.size() && points[i - 1].t < to; ++i) {
        const Waypoint& last = points[i - 1];
        const Waypoint& next = points[i];
        const double time = next.t - last.t;
        if (next.t <= from + sameTime || (next.position == last.position && next.yaw == last.yaw)) {
            continue;
        }
        if (next.leap || time < sameTime) {
            pace.until = std::min(to, next.t);
            return pace;
        }
        pace.speed = std::max(pace.speed, glm::distance(last.position, next.position) / time);
        pace.turn = std::max(pace.turn, glm::radians(std::abs(wrapDegrees(next.yaw - last.yaw))) / time);
    }
    if (to > points.back().t) {
        pace.speed = std::max(pace.speed, glm::length(points.back().velocity));
    }
    return pace;
}

Pace Poser::jointPaceInWorld(int joint, double lever, double from, double to) {
    const ChainPace body = pathPace(from, to);
    const ChainPace chain = animator().paceOf(joint, from, body.until);
    return {body.speed + body.turn * (chain.distance + lever) + chain.speed + chain.turn * lever, chain.until};
}

Pace Poser::bladePace(Hand hand, double from, double to) {
    Holding& holding = hands_[indexOf(hand)];
    if (holding.pacedFrom != from || holding.pacedTo < to || holding.pacedTo - from > 2 * (to - from)) {
        const Mount& mount = mountAt(hand, from + sameTime);
        holding.pace = jointPaceInWorld(mount.joint, mount.lever, from, to);
        holding.pacedFrom = from;
        holding.pacedTo = to;
    }
    return {holding.pace.speed, std::min(to, holding.pace.until)};
}

Pace Poser::partPace(std::size_t part, double from, double to) {
    if (const HurtZone* hurt = zone(part)) {
        return jointPaceInWorld(zones_[part].joint, std::max(glm::length(hurt->from), glm::length(hurt->to)), from, to);
    }
    const ChainPace body = pathPace(from, to);
    return {body.speed, body.until};
}

Bounds Poser::roomOf(const Armament& armament, const Combatant& combatant) {
    constexpr double lookAhead = 0.002;
    Bounds room;
    for (const Waypoint& point : combatant.path->points()) {
        room.include(point.position);
    }
    const Waypoint& last = combatant.path->points().back();
    room.include(last.position + last.velocity * lookAhead);
    Bounds body{room.low - Vec3(combatant.radius, 0, combatant.radius),
                room.high + Vec3(combatant.radius, std::max(combatant.height, 2 * combatant.radius), combatant.radius)};
    if (const Repertoire* repertoire = armament.repertoireOf(*combatant.actor)) {
        const bool holds = combatant.actor->kind == ActorKind::Fighter;
        body.include(room.grown(repertoire->span() + (holds ? armament.longestBlade() : 0)));
    }
    return body;
}

} // namespace tiltyard
