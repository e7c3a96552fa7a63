#include "core/retarget/body/Frames.h"
#include "core/retarget/fitting/Fitting.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tiltyard::retarget {
namespace {

/// 1 for a sole on the ground, and 0 for one that is well above it or, as a swimmer's, below it.
double plantedWeight(double soleHeight) {
    return 1 - glm::smoothstep(plantedHeight, 2.5 * plantedHeight, soleHeight > 0 ? soleHeight : -soleHeight / 4);
}

/// The sole's height with that of a planted foot taken off, less and less as it rises.
double liftOf(double soleHeight) {
    if (soleHeight < 0) {
        return soleHeight * (1 - plantedWeight(soleHeight));
    }
    return std::max(0.0, soleHeight - plantedHeight * std::exp((plantedHeight - soleHeight) / (3 * plantedHeight)));
}

/// The height at which a foot touches the ground. It stands on its ball, with the toes bent, unless the source's stands
/// on its toes.
double standingHeight(const PosedBody& source, const MeasuredHumanoid& target, BodySide side, const Quat& footTurn) {
    const FootShape& shape = target.feet[side];
    const double onBall = -lowestOf(shape.outline, {Vec3(0), footTurn});
    if (shape.toes.empty()) {
        return onBall;
    }
    const HumanBone toes = onSide(HumanBone::LeftToes, side);
    const Quat toesTurn =
        source.frame(source.body().map.has(toes) ? toes : legOf(side).end) * glm::conjugate(target.frame(toes));
    const Vec3 ball = target.position(toes);
    const double onToes = -lowestOf(shape.toes, {footTurn * ball - toesTurn * ball, toesTurn});
    const double sourceBall = lowestOf(source.body().feet[side].outline, source.motion(legOf(side).end));
    // Toes bend only so far, and not under a foot that is upside down.
    const double pitch = degreesBetween(source.frame(legOf(side).end) * worldUp, worldUp);
    const double rigid = std::max(glm::smoothstep(0.0, plantedHeight, sourceBall - source.soleHeight(side)),
                                  glm::smoothstep(60.0, 100.0, pitch));
    return glm::mix(onBall, std::max(onBall, onToes), rigid);
}

/// The height of the lowest point of the trunk, or of the head.
double clearanceOf(const PosedBody& pose, bool ofHead) {
    double lowest = std::numeric_limits<double>::infinity();
    for (const BodyPart& part : pose.body().parts) {
        if ((part.bone == HumanBone::Head) == ofHead) {
            const Capsule shape = pose.shape(part);
            lowest = std::min(lowest, std::min(shape.axis.from.y, shape.axis.to.y) - shape.radius);
        }
    }
    return lowest;
}

/// The height of a lying body depends on how thick it is, and not on its legs.
void restOnGround(const PosedBody& source, PosedBody& trunk) {
    const double clearance = clearanceOf(source, false);
    const double tilt = degreesBetween(source.frame(source.body().chest()) * worldUp, worldUp);
    const double lying = glm::smoothstep(40.0, 70.0, tilt) * (1 - glm::smoothstep(0.05, 0.25, std::abs(clearance)));
    const double own = clearanceOf(trunk, false);
    const double rise = std::max({lying * (std::max(clearance, 0.0) - own), std::min(2 * clearance, 0.0) - own,
                                  std::min(2 * clearanceOf(source, true), 0.0) - clearanceOf(trunk, true)});
    trunk.transform({worldUp * rise});
}

/// One foot follows the source's, scaled with the legs and shifted sideways for the width of the hips. The shift
/// changes only in the air, and on the ground it takes up whatever would make a foot of another shape slide.
void placeFoot(const SourceMotion& source, std::span<const PosedBody> trunks, BodySide side, EndMotions& feet) {
    constexpr double settlingTime = 0.06;
    const MeasuredHumanoid& from = source.body();
    const MeasuredHumanoid& to = trunks.front().body();
    const Limb leg = legOf(side);
    const double scale = to.legLength() / from.legLength();
    Vec3 shift(0);
    for (int pass = 0; pass < (source.loops ? 2 : 1); ++pass) {
        for (std::size_t i = 0; i < trunks.size(); ++i) {
            const PosedBody& pose = source.poses[i];
            const double sole = pose.soleHeight(side);
            Transform& foot = feet[i][side];
            foot.rotation = pose.frame(leg.end) * glm::conjugate(to.frame(leg.end));
            foot.position = horizontal(scale * pose.position(leg.end) - foot.rotation * to.position(leg.end));
            foot.position.y = scale * liftOf(sole) + standingHeight(pose, to, side, foot.rotation);

            const Vec3 wanted = horizontal(trunks[i].position(leg.upper) - scale * pose.position(leg.upper));
            if (i > 0) {
                const PosedBody& before = source.poses[i - 1];
                const Vec3 travel =
                    scale * contactTravel(from.feet[side], before.motion(leg.end), pose.motion(leg.end));
                const Vec3 own = contactTravel(to.feet[side], feet[i - 1][side], foot);
                // A foot that skids round with a spinning body stays under its hip, and skids no farther than the
                // source's.
                const double turn =
                    glm::radians(degreesBetween(feet[i - 1][side].rotation, foot.rotation) *
                                 std::abs(glm::axis(foot.rotation * glm::conjugate(feet[i - 1][side].rotation)).y));
                const Vec3 skid = atMost(wanted - (travel - own), 2 * turn * glm::length(wanted));
                const Vec3 held = atMost(travel + skid, glm::length(travel)) - own;
                const double settled = 1 - std::exp((source.times[i - 1] - source.times[i]) / settlingTime);
                shift = glm::mix(glm::mix(shift, wanted, settled), held,
                                 plantedWeight(std::min(sole, before.soleHeight(side))));
            } else if (pass == 0) {
                shift = wanted;
            }
            foot.position += shift;
        }
    }
    if (source.loops && trunks.size() > 1) {
        const auto offset = [&](std::size_t i) {
            return horizontal(feet[i][side] * to.position(leg.end) - scale * source.poses[i].position(leg.end));
        };
        const Vec3 drift = offset(trunks.size() - 1) - offset(0);
        for (std::size_t i = 0; i < trunks.size(); ++i) {
            feet[i][side].position -= drift * (source.times[i] / source.times.back());
        }
    }
}

/// How far the hips must sink for a leg to reach its planted foot.
double sinkToReach(const PosedBody& trunk, BodySide side, const Transform& foot) {
    const Limb leg = legOf(side);
    const double length = 0.998 * trunk.body().length(leg);
    const Vec3 span = trunk.position(leg.upper) - foot * trunk.body().position(leg.end);
    const double highest =
        std::sqrt(std::max(length * length - lengthSquared(horizontal(span)), 0.1 * length * length));
    return std::max(0.0, span.y - highest);
}

/// A foot that is out of reach still stays on the ground, and comes nearer along it.
void drawWithinReach(const PosedBody& trunk, BodySide side, double planted, Transform& foot) {
    const Limb leg = legOf(side);
    const double length = trunk.body().length(leg);
    const Vec3 span = trunk.position(leg.upper) - foot * trunk.body().position(leg.end);
    const double farthest = std::sqrt(std::max(length * length - span.y * span.y, 0.1 * length * length));
    const double excess = std::max(0.0, glm::length(horizontal(span)) - farthest);
    foot.position += normalisedOr(horizontal(span), Vec3(0)) * (excess * planted);
}

/// Scaled up from short legs, a high step would bring the foot to the hip, and the knee would flip.
void limitKneeFold(const PosedBody& source, const PosedBody& trunk, BodySide side, Transform& foot) {
    const Limb leg = legOf(side);
    const MeasuredHumanoid& body = trunk.body();
    const Vec3 original =
        (source.position(leg.end) - source.position(leg.upper)) * (body.length(leg) / source.body().length(leg));
    const Vec3 span = foot * body.position(leg.end) - trunk.position(leg.upper);
    const double folded = 1 - glm::smoothstep(0.3, 0.7, glm::length(span) / body.length(leg));
    Vec3 move = (original - span) * (folded * (1 - plantedWeight(source.soleHeight(side))));
    move.y = std::max(move.y, -std::max(0.0, lowestOf(body.feet[side].outline, foot)) / 2);
    foot.position += move;
}

} // namespace

Vec3 contactTravel(const FootShape& foot, const Transform& before, const Transform& after) {
    constexpr double softness = 0.01;
    const double lowest = lowestOf(foot.outline, before) + lowestOf(foot.outline, after);
    Vec3 travel(0);
    double total = 0;
    for (const Vec3& point : foot.outline) {
        const Vec3 from = before * point;
        const Vec3 to = after * point;
        const double weight = 1 / (1 + std::pow((from.y + to.y - lowest) / softness, 2));
        travel += horizontal(to - from) * weight;
        total += weight;
    }
    return travel / total;
}

EndMotions placeFeet(const SourceMotion& source, std::span<PosedBody> trunks) {
    EndMotions feet(trunks.size());
    for (const BodySide side : bothSides) {
        placeFoot(source, trunks, side, feet);
    }
    for (std::size_t i = 0; i < trunks.size(); ++i) {
        restOnGround(source.poses[i], trunks[i]);
        double sink = 0;
        for (const BodySide side : bothSides) {
            sink = std::max(sink, plantedWeight(source.poses[i].soleHeight(side)) *
                                      sinkToReach(trunks[i], side, feet[i][side]));
        }
        trunks[i].transform({-worldUp * std::min(sink, std::max(0.0, clearanceOf(trunks[i], false)))});
        for (const BodySide side : bothSides) {
            limitKneeFold(source.poses[i], trunks[i], side, feet[i][side]);
            drawWithinReach(trunks[i], side, plantedWeight(source.poses[i].soleHeight(side)), feet[i][side]);
        }
    }
    return feet;
}

} // namespace tiltyard::retarget
