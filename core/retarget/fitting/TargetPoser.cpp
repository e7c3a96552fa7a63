#include "core/retarget/fitting/TargetPoser.h"

#include "core/animation/TwoBoneIk.h"
#include "core/geometry/Slerp.h"
#include "core/retarget/body/Frames.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::retarget {
namespace {

std::size_t slotOf(int joint) {
    return static_cast<std::size_t>(joint);
}

std::vector<HumanBone> spineOf(const MeasuredHumanoid& body) {
    std::vector<HumanBone> spine{HumanBone::Spine, HumanBone::Chest, HumanBone::UpperChest};
    std::erase_if(spine, [&](HumanBone bone) { return !body.map.has(bone); });
    return spine;
}

/// A rig may turn its legs on a pelvis joint of their own, so that a swing that is played from the spine up keeps its
/// aim over any gait. The target keeps that too: its hips follow such a pelvis only through large turns.
Quat hipsFrameOf(const PosedBody& source) {
    const MeasuredHumanoid& body = source.body();
    const Skeleton& skeleton = body.model->skeleton;
    const int pelvis = skeleton[body.map[HumanBone::LeftUpperLeg]].parent;
    const Quat hips = source.frame(HumanBone::Hips);
    if (pelvis == noJoint || pelvis != skeleton[body.map[HumanBone::RightUpperLeg]].parent || body.map.boneOf(pelvis) ||
        !skeleton.isInSubtree(pelvis, body.map[HumanBone::Hips])) {
        return hips;
    }
    const Quat legs = source.motion(pelvis).rotation * body.upright;
    return slerp(hips, legs, glm::smoothstep(40.0, 80.0, degreesBetween(hips, legs)));
}

} // namespace

TargetPoser::TargetPoser(const MeasuredHumanoid& body) : body_(body), curls_(body.reference.size(), noRotation) {
    findLeaders();
    for (const BodySide side : bothSides) {
        findTwistJoints(side);
        closeFist(side);
    }
}

void TargetPoser::findLeaders() {
    const Skeleton& skeleton = body_.model->skeleton;
    const HumanoidMap& map = body_.map;
    std::vector<bool> carriesBone(body_.reference.size());
    std::vector<bool> isWeighted(body_.reference.size());
    for (const HumanBone bone : allHumanBones()) {
        for (int joint = map[bone]; joint != noJoint; joint = skeleton[joint].parent) {
            carriesBone[slotOf(joint)] = true;
        }
    }
    for (const Mesh& mesh : body_.model->meshes) {
        for (std::size_t i = 0; mesh.skinned && i < mesh.vertices.size(); ++i) {
            const std::size_t binding = mesh.vertices[i].bindings[0];
            isWeighted[slotOf(mesh.bindings[binding].joint)] = mesh.bindings[binding].joint != mesh.joint;
        }
    }
    std::vector<bool> followsBone;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        int leader = skeleton[joint].parent;
        bool follows = leader != noJoint && followsBone[slotOf(leader)];
        if (const std::optional<HumanBone> bone = map.boneOf(joint)) {
            const std::optional<HumanBone> parent = map.mappedParentOf(*bone);
            const bool isLoose = parent && !skeleton.isInSubtree(joint, map[*parent]);
            leader = isLoose ? map[*parent] : leader;
            follows = true;
        } else if (!follows && isWeighted[slotOf(joint)] && !carriesBone[slotOf(joint)]) {
            // Skin that hangs from a control rig moves with the nearest bone.
            leader = map[std::ranges::min(allHumanBones(), {}, [&](HumanBone each) {
                return std::pair(!map.has(each),
                                 map.has(each) ? glm::distance(body_.position(each), body_.position(joint)) : 0);
            })];
            follows = true;
        }
        leaders_.push_back(leader);
        followsBone.push_back(follows);
    }
    // A joint in a circle of leaders, which a wrong map can make, is left out and stays at rest.
    std::vector<std::vector<int>> followers(leaders_.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        (leaders_[slotOf(joint)] == noJoint ? order_ : followers[slotOf(leaders_[slotOf(joint)])]).push_back(joint);
    }
    for (std::size_t i = 0; i < order_.size(); ++i) {
        const std::vector<int>& next = followers[slotOf(order_[i])];
        order_.insert(order_.end(), next.begin(), next.end());
    }
}

void TargetPoser::findTwistJoints(BodySide side) {
    const Skeleton& skeleton = body_.model->skeleton;
    const Limb arm = armOf(side);
    const Segment forearm{body_.position(arm.lower), body_.position(arm.end)};
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const Vec3 at = body_.position(joint);
        if (skeleton[joint].inSkin && !body_.map.boneOf(joint) && skeleton.isInSubtree(joint, body_.map[arm.lower]) &&
            !skeleton.isInSubtree(joint, body_.map[arm.end]) &&
            glm::distance(at, closestPoint(forearm, at)) < 0.1 * forearm.length()) {
            twistJoints_[side].push_back({joint, closestFraction(forearm, at)});
        }
    }
    if (twistJoints_[side].empty()) {
        twistJoints_[side].push_back({body_.map[arm.lower], 0.5});
    }
}

void TargetPoser::closeFist(BodySide side) {
    // Each bone's direction around a hilt: along the open fingers, toward the thumb's side and out of the palm.
    constexpr Vec3 ofFingers[] = {{0.55, 0, 0.84}, {-0.7, 0, 0.71}, {-0.97, 0, -0.25}};
    constexpr Vec3 ofThumb[] = {{0.5, 0.5, 0.7}, {0.7, 0.05, 0.7}, {0.8, -0.5, 0.3}};
    const Vec3 toPalmFrame(-1, 1, side == BodySide::Right ? 1 : -1);
    // Thumbs differ most in length and set, so each is drawn toward the far side of the hilt.
    const Vec3 thumbRest = body_.grips[side].socket.position +
                           body_.palms[side] * (Vec3(0.025, 0.025, 0.035) * toPalmFrame) * (body_.height / 1.8);
    for (const Finger finger : allFingers) {
        Quat before = noRotation;
        Vec3 moved(0);
        Vec3 open = body_.palms[side] * Vec3(-1, 0, 0);
        for (int segment = 0; segment < bonesPerFinger && body_.map.has(fingerBone(side, finger, segment)); ++segment) {
            const HumanBone bone = fingerBone(side, finger, segment);
            if (segment + 1 < bonesPerFinger && body_.map.has(fingerBone(side, finger, segment + 1))) {
                open = body_.position(fingerBone(side, finger, segment + 1)) - body_.position(bone);
            }
            Vec3 closed = body_.palms[side] * ((finger == Finger::Thumb ? ofThumb : ofFingers)[segment] * toPalmFrame);
            if (finger == Finger::Thumb && segment > 0) {
                closed += 2.0 * normalisedOr(thumbRest - body_.position(bone) - moved, Vec3(0));
            }
            const Quat turn = turnBetween(before * open, closed) * before;
            curls_[slotOf(body_.map[bone])] = glm::conjugate(before) * turn;
            moved += turn * open - open;
            before = turn;
        }
    }
}

PosedBody TargetPoser::solve(const Turns& turns, const Vec3& hips) const {
    JointMotions motions(turns.size());
    for (const int joint : order_) {
        const int leader = leaders_[slotOf(joint)];
        const Transform led = leader == noJoint ? Transform() : motions[slotOf(leader)];
        const Quat turn = turns[slotOf(joint)].value_or(led.rotation * curls_[slotOf(joint)]);
        const Vec3 at = joint == body_.map[HumanBone::Hips] ? hips : led * body_.position(joint);
        motions[slotOf(joint)] = {at - turn * body_.position(joint), turn};
    }
    return {body_, std::move(motions)};
}

PosedBody TargetPoser::between(const PosedBody& a, const PosedBody& b, double share) const {
    Turns turns(leaders_.size());
    for (const int joint : order_) {
        turns[slotOf(joint)] = slerp(a.motion(joint).rotation, b.motion(joint).rotation, share);
    }
    return solve(turns, glm::mix(a.position(HumanBone::Hips), b.position(HumanBone::Hips), share));
}

PosedBody TargetPoser::poseTrunk(const PosedBody& source) const {
    using enum HumanBone;
    const MeasuredHumanoid& from = source.body();
    const Skeleton& skeleton = body_.model->skeleton;
    Turns turns(leaders_.size());
    const auto set = [&](HumanBone bone, const Quat& frame) {
        turns[slotOf(body_.map[bone])] = frame * glm::conjugate(body_.frame(bone));
    };
    const auto carries = [&](HumanBone bone, HumanBone limb) {
        return skeleton.isInSubtree(body_.map[limb], body_.map[bone]);
    };

    // Each bone of the spine takes the source's turn at the same share of the way up.
    std::vector<Quat> frames{hipsFrameOf(source)};
    for (const HumanBone bone : spineOf(from)) {
        frames.push_back(source.frame(bone));
    }
    set(Hips, frames.front());
    std::vector<HumanBone> spine = spineOf(body_);
    std::erase_if(spine, [&](HumanBone bone) { return carries(bone, LeftUpperLeg); });
    for (std::size_t i = 0; i < spine.size(); ++i) {
        const double place = static_cast<double>((i + 1) * (frames.size() - 1)) / static_cast<double>(spine.size());
        const auto below = static_cast<std::size_t>(place);
        set(spine[i], slerp(frames[below], frames[std::min(below + 1, frames.size() - 1)], place - std::floor(place)));
    }
    if (body_.map.has(Neck) && !carries(Neck, LeftUpperArm)) {
        set(Neck, slerp(frames.back(), source.frame(Head), 0.5));
    }
    set(Head, source.frame(Head));
    for (const HumanBone shoulder : {LeftShoulder, RightShoulder}) {
        if (body_.map.has(shoulder) && from.map.has(shoulder)) {
            set(shoulder, source.frame(shoulder));
        }
    }
    PosedBody trunk = solve(turns, Vec3(0));
    const auto ankleHeightOf = [](const MeasuredHumanoid& body) {
        return worldUp * ((body.feet.left.ankleHeight + body.feet.right.ankleHeight) / 2);
    };
    const double scale = body_.legLength() / from.legLength();
    trunk.transform({(source.pelvis() - ankleHeightOf(from)) * scale + ankleHeightOf(body_) - trunk.pelvis()});
    return trunk;
}

void TargetPoser::reach(const Limb& limb, const PosedBody& source, const PosedBody& trunk, const Transform& end,
                        Turns& turns) const {
    const Vec3 sourceUpper = source.position(limb.lower) - source.position(limb.upper);
    const Vec3 sourceLower = source.position(limb.end) - source.position(limb.lower);
    // A nearly straight limb has no plane of its own.
    const Vec3 sourceHinge = glm::cross(normalisedOr(sourceUpper, worldUp), normalisedOr(sourceLower, worldUp)) +
                             0.5 * (source.frame(limb.upper) * Vec3(0, 0, 1));

    const double upper = glm::distance(body_.position(limb.upper), body_.position(limb.lower));
    const double lower = body_.length(limb) - upper;
    const Vec3 toEnd = end * body_.position(limb.end) - trunk.position(limb.upper);
    const Quat plane = frameOf(toEnd, turnBetween(sourceUpper + sourceLower, toEnd) * sourceHinge);
    const TwoBoneChain chain{upper, lower, std::abs(upper - lower) + 0.02 * upper};
    const double span = chain.reachableSpan(glm::length(toEnd));
    const Vec3 middle(chain.middleAt(span) * Vec2(1, -1), 0);
    const auto set = [&](HumanBone bone, const Vec3& direction) {
        turns[slotOf(body_.map[bone])] = plane * frameOf(direction, {0, 0, 1}) * glm::conjugate(body_.frame(bone));
    };
    set(limb.upper, middle);
    set(limb.lower, Vec3(span, 0, 0) - middle);
    turns[slotOf(body_.map[limb.end])] = end.rotation;
}

void TargetPoser::spreadTwist(BodySide side, Turns& turns) const {
    const Limb arm = armOf(side);
    const Quat forearm = turns[slotOf(body_.map[arm.lower])].value_or(noRotation);
    const Quat wrist = glm::conjugate(forearm) * turns[slotOf(body_.map[arm.end])].value_or(noRotation);
    const Vec3 axis = body_.frame(arm.lower) * Vec3(1, 0, 0);
    const double along = glm::dot(Vec3(wrist.x, wrist.y, wrist.z), axis);
    const double roll = wrapDegrees(glm::degrees(2 * std::atan2(along, wrist.w)));
    // Near half a turn, and at a wrist bent double, the roll could change its sign from one frame to the next.
    const double shared = roll * (1 - glm::smoothstep(120.0, 180.0, std::abs(roll))) *
                          glm::smoothstep(0.1, 0.5, std::hypot(along, wrist.w));
    for (const TwistJoint& twist : twistJoints_[side]) {
        turns[slotOf(twist.joint)] = forearm * glm::angleAxis(glm::radians(shared * twist.share), axis);
    }
}

Quat TargetPoser::toesTurn(BodySide side, const PosedBody& source, const Transform& foot) const {
    const HumanBone toes = onSide(HumanBone::LeftToes, side);
    const Quat turn =
        source.body().map.has(toes) ? source.frame(toes) * glm::conjugate(body_.frame(toes)) : foot.rotation;
    // They bend rather than go into the ground.
    const Vec3 toTip = turn * (body_.feet[side].toeTip - body_.position(toes));
    const double lowest = -(foot * body_.position(toes)).y;
    if (toTip.y >= lowest || lowest > 0) {
        return turn;
    }
    const Vec3 ahead = normalisedOr(horizontal(toTip) + 0.5 * glm::length(toTip) *
                                                            horizontal(foot.rotation * body_.frame(toes) * worldUp),
                                    Vec3(0));
    return turnBetween(toTip, ahead * std::sqrt(lengthSquared(toTip) - lowest * lowest) + worldUp * lowest) * turn;
}

PosedBody TargetPoser::poseLimbs(const PosedBody& source, const PosedBody& trunk, const BySide<Transform>& feet,
                                 const BySide<Transform>& hands) const {
    using enum HumanBone;
    Turns turns(leaders_.size());
    for (const HumanBone bone : {Hips, Spine, Chest, UpperChest, Neck, Head, LeftShoulder, RightShoulder}) {
        if (body_.map.has(bone)) {
            turns[slotOf(body_.map[bone])] = trunk.motion(bone).rotation;
        }
    }
    for (const BodySide side : bothSides) {
        reach(legOf(side), source, trunk, feet[side], turns);
        reach(armOf(side), source, trunk, hands[side], turns);
        spreadTwist(side, turns);
        if (const HumanBone toes = onSide(LeftToes, side); body_.map.has(toes)) {
            turns[slotOf(body_.map[toes])] = toesTurn(side, source, feet[side]);
        }
    }
    return solve(turns, trunk.position(Hips));
}

} // namespace tiltyard::retarget
