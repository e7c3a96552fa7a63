#include "core/melee/Armament.h"
#include "core/melee/SwingPath.h"
#include "core/melee/contacts/Probe.h"
#include "core/melee/motion/JointPace.h"
#include "core/runtime/Boundary.h"

#include <cmath>

using namespace tiltyard;

namespace {

/// Seconds of clip between the poses of a sweep. In that time a hand strays from an even turn by about a millimetre.
constexpr double sweepPoseInterval = 0.002;

/// A frame of a game is far shorter, and the search takes time in proportion.
constexpr double longestSweep = 60;

Transform between(const Transform& from, const Transform& to, double share) {
    return {glm::mix(from.position, to.position, share), glm::slerp(from.rotation, to.rotation, share)};
}

/// A blade whose socket moves and turns evenly as time goes from 0 to 1, and a capsule that moves evenly too.
class EvenSweep : public Probe {
public:
    EvenSweep(const Blade& blade, const Transform& from, const Transform& to, const Capsule& target, const Vec3& move)
        : blade_(blade), from_(from), to_(to), target_(target), move_(move) {}

    Pace pace(double /*from*/, double to) override {
        double reach = 0;
        for (const Vec3& bone : blade_.bones) {
            reach = std::max(reach, glm::length(blade_.grip * bone));
        }
        return {glm::length(to_.position - from_.position - move_) + reach * angleBound(from_.rotation, to_.rotation),
                to};
    }

    Reading read(double t) override {
        Reading nearest{.t = t, .object = target_.moved(move_ * t)};
        const Transform place = between(from_, to_, t) * blade_.grip;
        for (const Segment& trace : blade_.traces) {
            const ClosestPoints points = closestPoints(place * trace, nearest.object.axis);
            const double gap = points.distance() - blade_.weapon->traceRadius - target_.radius;
            if (gap < nearest.gap) {
                nearest = {t, gap, gap <= 0, place * trace, nearest.object, points.first, points.second};
            }
        }
        return nearest;
    }

private:
    const Blade& blade_;
    Transform from_;
    Transform to_;
    Capsule target_;
    Vec3 move_;
};

std::optional<Transform> checkedTransform(const TiltyardTransform& given) {
    const Quat rotation(given.rotation[3], given.rotation[0], given.rotation[1], given.rotation[2]);
    const double length = glm::length(rotation);
    if (!arePlausible({fromC(given.position), Vec3(length)})) {
        return std::nullopt;
    }
    // A struct that was only zeroed is not turned.
    return Transform{fromC(given.position), length > 0 ? rotation / length : noRotation};
}

/// `socketAt` places the hand at a share of the frame.
TiltyardContact firstContact(const Blade& blade, const TiltyardSweep& sweep, int steps,
                             const std::function<Transform(double)>& socketAt) {
    const Capsule target{{fromC(sweep.target.from), fromC(sweep.target.to)}, sweep.target.radius};
    const Vec3 move = fromC(sweep.targetMove) / static_cast<double>(steps);
    for (int i = 0; i < steps; ++i) {
        const double done = i;
        EvenSweep probe(blade, socketAt(done / steps), socketAt((done + 1) / steps), target.moved(move * done), move);
        if (const auto touch = firstTouch(probe, 0, 1)) {
            return {true, (done + touch->t) / steps, toC(touch->onTrace)};
        }
    }
    return {};
}

} // namespace

TiltyardStatus tiltyard_sweep_blade(const TiltyardBundle* bundle, const TiltyardSweep* sweep, TiltyardContact* contact,
                                    TiltyardError* error) {
    *contact = {};
    return atBoundary(error, [&] {
        const Project& project = bundle->level.project();
        const Blade* blade = bundle->level.armament().blade(fromC(sweep->weapon));
        if (!blade) {
            return failForName(error, "weapon", sweep->weapon);
        }
        const auto from = checkedTransform(sweep->from);
        const auto to = checkedTransform(sweep->to);
        const double played = sweep->clipTo - sweep->clipFrom;
        if (!from || !to || !(std::abs(played) <= longestSweep) ||
            !arePlausible({fromC(sweep->target.from), fromC(sweep->target.to), fromC(sweep->targetMove),
                           Vec3(sweep->target.radius)})) {
            return failForNumbers(error);
        }
        if (!sweep->attack) {
            *contact = firstContact(*blade, *sweep, 1, [&](double share) { return between(*from, *to, share); });
            return TILTYARD_OK;
        }
        const auto rig = bundle->rigs.find(fromC(sweep->character));
        const Attack* attack = project.attacks.find(sweep->attack);
        if (rig == bundle->rigs.end() || !attack) {
            return attack ? failForName(error, "character", sweep->character)
                          : failForName(error, "attack", sweep->attack);
        }
        const Clip* clip = clipOf(rig->second, *attack);
        if (!clip) {
            return failForName(error, "clip of the character", attack->clip.c_str());
        }
        const int steps = 1 + static_cast<int>(std::abs(played) / sweepPoseInterval);
        *contact = firstContact(*blade, *sweep, steps, [&](double share) {
            const Layer layer{clip, sweep->clipFrom + played * share};
            return between(*from, *to, share) *
                   rig->second.socket({&layer, 1}, sweep->leftHand ? Hand::Left : Hand::Right);
        });
        return TILTYARD_OK;
    });
}
