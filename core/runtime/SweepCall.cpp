#include "core/geometry/Elementary.h"
#include "core/geometry/Slerp.h"
#include "core/melee/CombatAssets.h"
#include "core/melee/SwingPath.h"
#include "core/melee/contacts/DistanceQuery.h"
#include "core/melee/motion/JointMotionBound.h"
#include "core/runtime/Boundary.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <vector>

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

/// Seconds of clip between the poses of a sweep. In that time a hand strays about a millimetre from a uniform rotation.
constexpr double sweepPoseInterval = 0.002;

/// A frame of a game is far shorter, and the search takes time in proportion.
constexpr double maxSweepSeconds = 60;

Transform interpolateTransform(const Transform& from, const Transform& to, double fraction) {
    return {glm::mix(from.position, to.position, fraction), tiltyard::slerp(from.rotation, to.rotation, fraction)};
}

/// A weapon whose socket moves and rotates at a constant rate from time 0 to 1, against a linearly moving capsule.
class LinearSweepQuery : public melee::DistanceQuery {
public:
    LinearSweepQuery(const melee::WeaponCollider& collider, const Transform& from, const Transform& to,
                     const Capsule& target, const Vec3& move)
        : collider_(collider), from_(from), to_(to), target_(target), move_(move) {}

    melee::MotionBound motionBound(double /*from*/, double to) override {
        double reach = 0;
        for (const Vec3& bone : collider_.bones) {
            reach = std::max(reach, glm::length(collider_.grip * bone));
        }
        return {glm::length(to_.position - from_.position - move_) +
                    reach * melee::angleBound(from_.rotation, to_.rotation),
                to};
    }

    melee::DistanceSample sampleAt(double t) override {
        melee::DistanceSample nearest{.t = t, .object = target_.moved(move_ * t)};
        const Transform transform = interpolateTransform(from_, to_, t) * collider_.grip;
        for (const Segment& trace : collider_.traces) {
            const ClosestPoints points = closestPoints(transform * trace, nearest.object.axis);
            const double distance = points.distance() - collider_.weapon->traceRadius - target_.radius;
            if (distance < nearest.distance) {
                nearest = {t, distance, distance <= 0, transform * trace, nearest.object, points.first, points.second};
            }
        }
        return nearest;
    }

private:
    const melee::WeaponCollider& collider_;
    Transform from_;
    Transform to_;
    Capsule target_;
    Vec3 move_;
};

/// A part of the frame, in fractions of it, through which the socket moves uniformly.
struct SweepInterval {
    double from = 0;
    double to = 1;
};

/// Short intervals that cover the frame, but for the instants at which a stepped key makes the joint jump.
std::vector<SweepInterval> intervalsOf(const Skeleton& skeleton, const Clip& clip, int joint,
                                       const TiltyardSweep& sweep) {
    constexpr double jumpMargin = 1e-7;
    const double played = sweep.clipTo - sweep.clipFrom;
    const double step = 1 / (1 + std::floor(std::abs(played) / sweepPoseInterval));
    std::vector<SweepInterval> intervals;
    for (double from = 0; from < 1;) {
        const double to = std::min(1.0, from + step);
        std::optional<double> jump;
        for (int link = joint; link != noJoint && played != 0; link = skeleton[link].parent) {
            if (const auto at = melee::firstDiscontinuity(&clip, link, sweep.clipFrom + played * from,
                                                          sweep.clipFrom + played * to)) {
                jump = std::min(jump.value_or(to), std::max(from, (*at - sweep.clipFrom) / played));
            }
        }
        intervals.push_back({from, jump ? std::max(from, *jump - jumpMargin) : to});
        from = jump ? *jump + jumpMargin : to;
    }
    return intervals;
}

/// `socketAt` gives the hand's transform at a fraction of the frame.
TiltyardContact firstContact(const melee::WeaponCollider& collider, const TiltyardSweep& sweep,
                             const std::vector<SweepInterval>& intervals,
                             const std::function<Transform(double)>& socketAt) {
    const Capsule target{{fromC(sweep.target.from), fromC(sweep.target.to)}, sweep.target.radius};
    const Vec3 move = fromC(sweep.targetMove);
    for (const auto& [from, to] : intervals) {
        LinearSweepQuery query(collider, socketAt(from), socketAt(to), target.moved(move * from), move * (to - from));
        if (const auto touch = melee::timeOfImpact(query, 0, 1)) {
            return {true, elementary::lerp(from, to, touch->t), toC(touch->onTrace)};
        }
    }
    return {};
}

} // namespace

TiltyardStatus tiltyard_sweep_blade(const TiltyardBundle* bundle, const TiltyardSweep* sweep, TiltyardContact* contact,
                                    TiltyardError* error) {
    *contact = {};
    return catchExceptions(error, [&] {
        const Project& project = bundle->level.project();
        const melee::WeaponCollider* collider = bundle->level.combatAssets().collider(fromC(sweep->weapon));
        if (!collider) {
            return failUnknownName(error, "weapon", sweep->weapon);
        }
        const auto from = checkedTransform(sweep->from);
        const auto to = checkedTransform(sweep->to);
        const double played = sweep->clipTo - sweep->clipFrom;
        if (!from || !to || !(std::abs(played) <= maxSweepSeconds) ||
            !areInRange({fromC(sweep->target.from), fromC(sweep->target.to), fromC(sweep->targetMove),
                         Vec3(sweep->target.radius)})) {
            return failOutOfRange(error);
        }
        if (!sweep->attack) {
            *contact = firstContact(*collider, *sweep, {SweepInterval{}},
                                    [&](double fraction) { return interpolateTransform(*from, *to, fraction); });
            return TILTYARD_OK;
        }
        const auto rig = bundle->rigs.find(fromC(sweep->character));
        const Attack* attack = project.attacks.find(sweep->attack);
        if (rig == bundle->rigs.end() || !attack) {
            return attack ? failUnknownName(error, "character", sweep->character)
                          : failUnknownName(error, "attack", sweep->attack);
        }
        const auto shaped = bundle->shapedAttacks.find({rig->first, attack->name});
        const Clip* clip =
            shaped != bundle->shapedAttacks.end() ? shaped->second.clip : melee::sourceClipOf(rig->second, *attack);
        if (!clip) {
            return failUnknownName(error, "clip of the character", attack->clip.c_str());
        }
        const WeaponAttachment socket =
            rig->second.attachment(sweep->leftHand ? Hand::Left : Hand::Right, attack->mirror, {});
        const auto socketAt = [&](double fraction) {
            const Layer layer{clip, sweep->clipFrom + played * fraction};
            return interpolateTransform(*from, *to, fraction) * rig->second.joint({&layer, 1}, socket.joint) *
                   socket.offset;
        };
        *contact =
            firstContact(*collider, *sweep, intervalsOf(rig->second.skeleton(), *clip, socket.joint, *sweep), socketAt);
        return TILTYARD_OK;
    });
}
