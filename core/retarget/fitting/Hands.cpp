#include "core/retarget/body/Frames.h"
#include "core/retarget/fitting/Fitting.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::retarget {
namespace {

/// Weapons keep their size in anybody's hands, unless that is a giant or a model in the wrong units.
double weaponScaleOf(const Body& body) {
    return body.height / std::clamp(body.height, 1.2, 2.6);
}

/// The hands of one frame. Each is turned as the source's is, so only the sockets' positions are left to find.
class HandSolver {
public:
    HandSolver(const PosedBody& source, const PosedBody& trunk, double twoHanded)
        : source_(source), trunk_(trunk), twoHanded_(twoHanded) {
        const Body& body = trunk.body();
        for (const BodySide side : bothSides) {
            const Limb arm = armOf(side);
            const double scale = body.length(arm) / source.body().length(arm);
            turns_[side] = source.socket(side).rotation * glm::conjugate(body.grips[side].socket.rotation);
            const Vec3 toSocket = turns_[side] * (body.grips[side].socket.position - body.position(arm.end));
            centres_[side] = trunk.position(arm.upper) + toSocket;
            free_[side] = centres_[side] + (source.position(arm.end) - source.position(arm.upper)) * scale;
        }
        const Vec3 spacing = source.socket(BodySide::Right).rotation * offHandPlace(source, body);
        const Vec3 gap = (free_.right + spacing - free_.left) * twoHanded;
        free_.right -= gap / 2.0;
        free_.left += gap / 2.0;
    }

    /// From shifts of the sockets to better ones, with the blades clear of the body and the hands within reach.
    BySide<Vec3> cleared(BySide<Vec3> shifts) const {
        for (int round = 0; round < 8; ++round) {
            const Vec3 right = pushOut(BodySide::Right, free_.right + shifts.right);
            const Vec3 left = pushOut(BodySide::Left, free_.left + shifts.left);
            shifts.right += right + left * twoHanded_;
            shifts.left += left + right * twoHanded_;
            shifts = withinReach(shifts);
            if (lengthSquared(left) + lengthSquared(right) < 1e-6) {
                break;
            }
        }
        return shifts;
    }

    BySide<Transform> motions(const BySide<Vec3>& wanted) const {
        const BySide<Vec3> shifts = withinReach(wanted);
        BySide<Transform> hands;
        for (const BodySide side : bothSides) {
            hands[side] = {free_[side] + shifts[side] - turns_[side] * trunk_.body().grips[side].socket.position, turns_[side]};
        }
        return hands;
    }

private:
    /// Where one arm is too short for a two-handed grip, the weapon comes to it.
    BySide<Vec3> withinReach(BySide<Vec3> shifts) const {
        for (int round = 0; round < 30; ++round) {
            double moved = 0;
            for (const BodySide side : bothSides) {
                const Vec3 span = free_[side] + shifts[side] - centres_[side];
                const double excess = glm::length(span) - 0.998 * trunk_.body().length(armOf(side));
                if (excess > 0) {
                    const Vec3 back = glm::normalize(span) * excess;
                    shifts[side] -= back;
                    shifts[side == BodySide::Left ? BodySide::Right : BodySide::Left] -= back * twoHanded_;
                    moved += excess;
                }
            }
            if (moved < 1e-3) {
                break;
            }
        }
        return shifts;
    }

    /// The blade leaves the part that it is deepest in, on the side where the source's passed.
    Vec3 pushOut(BodySide side, const Vec3& socket) const {
        const Body& body = trunk_.body();
        const Transform held = source_.socket(side);
        const Segment blade = bladeOf(body, side, {socket, held.rotation});
        const double margin = 0.035 * weaponScaleOf(body);
        Vec3 push(0);
        for (std::size_t i = 0; i < body.parts.size(); ++i) {
            const Separation own = separationFrom(trunk_.shape(body.parts[i]), blade);
            if (own.distance >= margin) {
                continue;
            }
            const Separation original = separationFrom(source_.shape(source_.body().parts[i]), bladeOf(source_.body(), side, held));
            const double depth = std::min(margin, 3 * original.distance + margin / 2) - own.distance;
            if (depth > glm::length(push)) {
                push = normalisedOr(own.normal + 0.7 * original.normal, original.normal) * depth;
            }
        }
        return push;
    }

    const PosedBody& source_;
    const PosedBody& trunk_;
    double twoHanded_;
    BySide<Quat> turns_;
    BySide<Vec3> centres_; ///< Of the balls that the sockets can reach.
    BySide<Vec3> free_;    ///< The sockets, were nothing in their way.
};

std::vector<BySide<Vec3>> smoothed(const std::vector<BySide<Vec3>>& shifts, std::span<const double> times, double radius) {
    std::vector<BySide<Vec3>> result(shifts.size());
    for (std::size_t i = 0, first = 0; i < shifts.size(); ++i) {
        while (times[first] <= times[i] - radius) {
            ++first;
        }
        double total = 0;
        for (std::size_t k = first; k < shifts.size() && times[k] < times[i] + radius; ++k) {
            const double weight = 1 - std::abs(times[k] - times[i]) / radius;
            result[i].left += shifts[k].left * weight;
            result[i].right += shifts[k].right * weight;
            total += weight;
        }
        result[i] = {result[i].left / total, result[i].right / total};
    }
    return result;
}

} // namespace

Vec3 offHandPlace(const PosedBody& source, const Body& target) {
    return source.socket(BodySide::Right).inverse() * source.socket(BodySide::Left).position * weaponScaleOf(target);
}

Segment bladeOf(const Body& body, BodySide side, const Transform& socket) {
    return socket * Segment{Vec3(0), worldUp * ((side == BodySide::Right ? 1.1 : 0.35) * weaponScaleOf(body))};
}

EndMotions placeHands(const SourceMotion& source, std::span<const PosedBody> trunks) {
    std::vector<HandSolver> solvers;
    solvers.reserve(trunks.size());
    for (std::size_t i = 0; i < trunks.size(); ++i) {
        solvers.emplace_back(source.poses[i], trunks[i], source.twoHanded[i]);
    }
    // Spreading each frame's shift over its neighbours makes the hands move aside in good time.
    std::vector<BySide<Vec3>> shifts(trunks.size());
    for (const double radius : {0.12, 0.06, 0.03, 0.0}) {
        for (std::size_t i = 0; i < shifts.size(); ++i) {
            shifts[i] = solvers[i].cleared(shifts[i]);
        }
        if (radius > 0) {
            shifts = smoothed(shifts, source.times, radius);
        }
    }
    EndMotions hands;
    for (std::size_t i = 0; i < shifts.size(); ++i) {
        // Smoothing may have parted hands that have only just met.
        shifts[i].left = glm::mix(shifts[i].left, shifts[i].right, source.twoHanded[i]);
        hands.push_back(solvers[i].motions(shifts[i]));
    }
    return hands;
}

} // namespace tiltyard::retarget
