#include "core/retarget/body/Frames.h"
#include "core/retarget/fitting/Fitting.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tiltyard::retarget {
namespace {

/// Weapons keep their size in anybody's hands, unless that is a giant or a model in the wrong units.
double weaponScaleOf(const MeasuredHumanoid& body) {
    return body.height / std::clamp(body.height, 1.2, 2.6);
}

/// A direction in which to move the weapon clear of the body, where the source's side is out of reach.
struct AvoidanceDirection {
    Vec3 direction{0};   ///< In the chest's frame.
    bool letsGo = false; ///< The weapon may go where the left hand cannot follow.
};

/// Where a detour takes the right blade in one frame.
struct AvoidanceResult {
    Vec3 shift{0};
    double distance = 0; ///< As asked for. The shift is that, brought within reach.
    double depth = 0;    ///< The penetration that remains.
    double offHandGap = 0;
};

/// The hands of one frame. Each is turned as the source's is, so only the sockets' positions are left to find.
class HandSolver {
public:
    HandSolver(const PosedBody& source, const PosedBody& trunk, double twoHanded)
        : source_(source), trunk_(trunk), twoHanded_(twoHanded) {
        const MeasuredHumanoid& body = trunk.body();
        for (const BodySide side : bothSides) {
            const Limb arm = armOf(side);
            arms_[side] = body.length(arm);
            spans_[side] =
                (source.position(arm.end) - source.position(arm.upper)) * (arms_[side] / source.body().length(arm));
            turns_[side] = source.socket(side).rotation * glm::conjugate(body.grips[side].socket.rotation);
            const Vec3 toSocket = turns_[side] * (body.grips[side].socket.position - body.position(arm.end));
            centres_[side] = trunk.position(arm.upper) + toSocket;
            free_[side] = centres_[side] + spans_[side];
        }
        for (const BodyPart& part : body.parts) {
            shapes_.push_back(trunk.shape(part));
        }
        held_ = {source.socket(BodySide::Left), source.socket(BodySide::Right)};
        const Vec3 spacing = source.socket(BodySide::Right).rotation * offHandPlace(source, body);
        const Vec3 gap = (free_.right + spacing - free_.left) * twoHanded;
        free_.right -= gap / 2.0;
        free_.left += gap / 2.0;
    }

    /// From shifts of the sockets to better ones, with the blades clear of the body and the hands within reach.
    BySide<Vec3> cleared(BySide<Vec3> shifts) const {
        for (int round = 0; round < 8; ++round) {
            const BySide<Vec3> before = shifts;
            const Vec3 right = pushOut(BodySide::Right, free_.right + shifts.right);
            const Vec3 left = pushOut(BodySide::Left, free_.left + shifts.left);
            shifts.right += right + left * twoHanded_;
            shifts.left += left + right * twoHanded_;
            shifts = withinReach(shifts);
            // They are clear, or as far out as the arms reach.
            if (lengthSquared(shifts.left - before.left) + lengthSquared(shifts.right - before.right) < 4e-6) {
                break;
            }
        }
        return shifts;
    }

    BySide<Transform> motions(const BySide<Vec3>& wanted) const {
        const BySide<Vec3> shifts = withinReach(wanted);
        BySide<Transform> hands;
        for (const BodySide side : bothSides) {
            hands[side] = {free_[side] + shifts[side] - turns_[side] * trunk_.body().grips[side].socket.position,
                           turns_[side]};
        }
        return hands;
    }

    /// How deep the right blade is in the body with those shifts.
    double depth(const BySide<Vec3>& shifts) const {
        return glm::length(pushOut(BodySide::Right, free_.right + shifts.right));
    }

    /// The weapon moved along a direction of the chest's frame until it is clear, or to where it is least deep.
    AvoidanceResult escape(const Vec3& direction) const {
        const Vec3 way = inChestFrame(direction);
        const double arm = arms_.right;
        AvoidanceResult best{.depth = std::numeric_limits<double>::infinity()};
        for (double distance = 0; distance < 2 * arm && best.depth > 0;) {
            const BySide<Vec3> shifts = withinReach({way * (distance * twoHanded_), way * distance});
            const double left = depth(shifts);
            if (left < best.depth) {
                best = {shifts.right, distance, left, twoHanded_ * glm::distance(shifts.left, shifts.right)};
            }
            distance += std::max(left, 0.1 * arm);
        }
        return best;
    }

    Vec3 inChestFrame(const Vec3& direction) const { return trunk_.frame(trunk_.body().chest()) * direction; }

    /// Uses the detour with the weight `share`, unless another has a greater weight.
    void take(const AvoidanceDirection& detour, double share) {
        if (share >= detourShare_) {
            detour_ = detour;
            detourShare_ = share;
        }
    }

    double twoHanded() const { return twoHanded_; }

    /// Where one arm is too short for a two-handed grip, the weapon comes to it.
    BySide<Vec3> withinReach(BySide<Vec3> shifts) const {
        for (int round = 0; round < 30; ++round) {
            double moved = 0;
            for (const BodySide side : bothSides) {
                const Vec3 span = free_[side] + shifts[side] - centres_[side];
                const Vec3 back = span - reachable(side, span);
                if (const double excess = glm::length(back); excess > 1e-9) {
                    shifts[side] -= back;
                    shifts[side == BodySide::Left ? BodySide::Right : BodySide::Left] -=
                        back * twoHanded_ * (side == BodySide::Left && detour_.letsGo ? 1 - detourShare_ : 1);
                    moved += excess;
                }
            }
            if (moved < 1e-3) {
                break;
            }
        }
        return shifts;
    }

private:
    /// The nearest that the wrist may be, from the shoulder. Close to that or beyond it, the elbow would flip.
    Vec3 reachable(BodySide side, const Vec3& span) const {
        const Vec3 along = normalisedOr(spans_[side], -worldUp);
        const Vec3 ahead = span - along * std::min(0.0, glm::dot(span, along));
        const double arm = 0.998 * arms_[side];
        const double shortest = std::min(0.5 * arm, 0.8 * glm::length(spans_[side]));
        const Vec3 aside = squareTo(ahead, along);
        return lengthSquared(ahead) < shortest * shortest
                   ? aside + along * std::sqrt(shortest * shortest - lengthSquared(aside))
                   : atMost(ahead, arm);
    }

    /// The blade leaves the part that it is deepest in, on the side where the source's passed.
    Vec3 pushOut(BodySide side, const Vec3& socket) const {
        const MeasuredHumanoid& body = trunk_.body();
        const Transform& held = held_[side];
        const Segment blade = bladeOf(body, side, {socket, held.rotation});
        const double margin = 0.035 * weaponScaleOf(body);
        Vec3 push(0);
        for (std::size_t i = 0; i < body.parts.size(); ++i) {
            const Separation own = separationFrom(shapes_[i], blade);
            if (own.distance >= margin) {
                continue;
            }
            const Separation original =
                separationFrom(source_.shape(source_.body().parts[i]), bladeOf(source_.body(), side, held));
            const double depth = std::min(margin, 3 * original.distance + margin / 2) - own.distance;
            if (depth > glm::length(push)) {
                const Vec3 way = glm::mix(0.7 * original.normal, 1.5 * inChestFrame(detour_.direction), detourShare_);
                push = normalisedOr(own.normal + way, original.normal) * depth;
            }
        }
        return push;
    }

    const PosedBody& source_;
    const PosedBody& trunk_;
    double twoHanded_;
    AvoidanceDirection detour_;
    double detourShare_ = 0;
    std::vector<Capsule> shapes_; ///< Of the body's parts.
    BySide<Transform> held_;      ///< The source's sockets.
    BySide<Quat> turns_;
    BySide<double> arms_;
    BySide<Vec3> spans_;   ///< From the shoulder to the wrist, as the source has it.
    BySide<Vec3> centres_; ///< Of the spheres that the sockets can reach.
    BySide<Vec3> free_;    ///< The sockets' positions before collision avoidance.
};

std::vector<BySide<Vec3>> smoothed(const std::vector<BySide<Vec3>>& shifts, std::span<const double> times,
                                   double radius) {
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

using Shifts = std::vector<BySide<Vec3>>;

/// Spreading each frame's shift over its neighbours makes the hands move aside in good time.
Shifts settled(std::span<const HandSolver> solvers, std::span<const double> times, Shifts shifts) {
    for (const double radius : {0.12, 0.06, 0.04}) {
        for (std::size_t i = 0; i < shifts.size(); ++i) {
            shifts[i] = solvers[i].cleared(shifts[i]);
        }
        shifts = smoothed(shifts, times, radius);
    }
    // Metres. A larger correction after smoothing would make the hands jump.
    constexpr double lastCorrection = 0.04;
    for (std::size_t i = 0; i < shifts.size(); ++i) {
        const BySide<Vec3> reached = solvers[i].withinReach(shifts[i]);
        const BySide<Vec3> cleared = solvers[i].cleared(reached);
        for (const BodySide side : bothSides) {
            shifts[i][side] = reached[side] + atMost(cleared[side] - reached[side], lastCorrection);
        }
    }
    return shifts;
}

/// The one direction that best clears the blade in all these frames. The off hand lets go only if that helps.
AvoidanceDirection bestDetour(std::span<const HandSolver> frames) {
    constexpr std::size_t maxSamples = 6;
    const std::size_t stride = 1 + frames.size() / maxSamples;
    AvoidanceDirection best;
    double leastCost = std::numeric_limits<double>::infinity();
    // Outward and forward only: any other way would take the hand through the trunk.
    constexpr Vec3 ways[] = {{-1, 0, 0}, {-1, 0, 1}, {0, 0, 1},  {-1, -1, 0}, {-1, -1, 1},
                             {0, -1, 1}, {-1, 1, 0}, {-1, 1, 1}, {0, 1, 1}};
    for (std::size_t code = 0; code < 2 * std::size(ways); ++code) {
        const AvoidanceDirection detour{glm::normalize(ways[code / 2]), code % 2 == 1};
        double cost = 0;
        for (std::size_t i = stride / 2; i < frames.size() && cost < leastCost; i += stride) {
            HandSolver solver = frames[i];
            solver.take(detour, 1);
            const AvoidanceResult escape = solver.escape(detour.direction);
            cost += glm::length(escape.shift) + 10 * escape.depth + escape.offHandGap + (detour.letsGo ? 0.05 : 0);
        }
        if (cost < leastCost) {
            best = detour;
            leastCost = cost;
        }
    }
    return best;
}

/// The nearest way out of a very large head may be beyond the arm's reach. Wherever `tried` has left the blade inside,
/// this takes it round another way. It returns no shifts if there is no such place.
Shifts detours(std::span<HandSolver> solvers, std::span<const double> times, const Shifts& tried) {
    constexpr double tolerated = 0.05;
    constexpr double leadTime = 0.15;
    const auto isStuck = [&](std::size_t i) { return solvers[i].depth(tried[i]) > tolerated; };
    Shifts shifts;
    for (std::size_t first = 0, end = 0; first < solvers.size(); first = std::max(end, first + 1)) {
        if (!isStuck(first)) {
            continue;
        }
        end = first + 1;
        for (std::size_t i = end; i < solvers.size() && times[i] < times[end - 1] + 2 * leadTime; ++i) {
            end = isStuck(i) ? i + 1 : end;
        }
        const AvoidanceDirection detour = bestDetour(solvers.subspan(first, end - first));
        std::vector<double> distances(solvers.size());
        for (std::size_t i = first; i < end; ++i) {
            solvers[i].take(detour, 1);
            const double distance = solvers[i].escape(detour.direction).distance;
            const auto from =
                static_cast<std::size_t>(std::ranges::upper_bound(times, times[i] - leadTime) - times.begin());
            for (std::size_t k = from; k < times.size() && times[k] < times[i] + leadTime; ++k) {
                const double share = 1 - glm::smoothstep(0.0, leadTime, std::abs(times[k] - times[i]));
                distances[k] = std::max(distances[k], distance * share);
                solvers[k].take(detour, share);
            }
        }
        shifts.resize(solvers.size());
        for (std::size_t i = 0; i < shifts.size(); ++i) {
            shifts[i].right += solvers[i].inChestFrame(detour.direction) * distances[i];
        }
    }
    for (std::size_t i = 0; i < shifts.size(); ++i) {
        shifts[i] = solvers[i].withinReach({shifts[i].right * solvers[i].twoHanded(), shifts[i].right});
    }
    return shifts;
}

} // namespace

Vec3 offHandPlace(const PosedBody& source, const MeasuredHumanoid& target) {
    return source.socket(BodySide::Right).inverse() * source.socket(BodySide::Left).position * weaponScaleOf(target);
}

Segment bladeOf(const MeasuredHumanoid& body, BodySide side, const Transform& socket) {
    return socket * Segment{Vec3(0), worldUp * ((side == BodySide::Right ? 1.1 : 0.35) * weaponScaleOf(body))};
}

EndMotions placeHands(const SourceMotion& source, std::span<const PosedBody> trunks) {
    std::vector<HandSolver> solvers;
    solvers.reserve(trunks.size());
    for (std::size_t i = 0; i < trunks.size(); ++i) {
        solvers.emplace_back(source.poses[i], trunks[i], source.twoHanded[i]);
    }
    Shifts shifts = settled(solvers, source.times, Shifts(trunks.size()));
    if (Shifts around = detours(solvers, source.times, shifts); !around.empty()) {
        shifts = settled(solvers, source.times, std::move(around));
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
