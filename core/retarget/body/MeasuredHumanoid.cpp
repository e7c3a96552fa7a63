#include "core/retarget/body/MeasuredHumanoid.h"

#include "core/animation/Pose.h"
#include "core/animation/Skin.h"
#include "core/retarget/body/Frames.h"
#include "core/retarget/body/Measuring.h"
#include "core/retarget/mapping/JointTree.h"

#include <algorithm>
#include <limits>

namespace tiltyard::retarget {
namespace {

/// Where the left side and the top of a body are, by its joints alone. Neither has length 1.
struct BodyAxes {
    Vec3 hipLine{0};
    Vec3 shoulderLine{0};
    Vec3 up{0};

    BodyAxes(const HumanoidMap& map, std::span<const Mat4> joints) {
        using enum HumanBone;
        const auto at = [&](HumanBone bone) { return Vec3(joints[static_cast<std::size_t>(map[bone])][3]); };
        hipLine = at(LeftUpperLeg) - at(RightUpperLeg);
        shoulderLine = at(LeftUpperArm) - at(RightUpperArm);
        up = at(LeftUpperArm) + at(RightUpperArm) - at(LeftFoot) - at(RightFoot);
    }

    Vec3 left() const { return hipLine + shoulderLine; }
};

/// A body leans a little as it stands, so the axes that it was modelled along say best where up is.
Quat uprightFrameOf(const MeasuredHumanoid& body) {
    const std::vector<Mesh>& meshes = body.model->meshes;
    const auto largest =
        std::ranges::max_element(meshes, {}, [](const Mesh& mesh) { return mesh.skinned ? mesh.bindings.size() : 0; });
    const bool skinned = largest != meshes.end() && largest->skinned && !largest->bindings.empty();
    const glm::dmat3 modelled(skinned ? skinMatrices(*largest, body.reference).back() : body.modelToActor);
    const BodyAxes axes(body.map, body.reference);
    const Vec3 nearest = nearestAxis(modelled, axes.up);
    const Vec3 up = degreesBetween(nearest, axes.up) < 15 ? nearest : normalisedOr(axes.up, worldUp);
    return frameOf(squareTo(axes.left(), up), glm::cross(axes.left(), up));
}

/// `axis` and `hinge` are those of the limb in a T-pose, in the trunk's frame.
void measureLimb(MeasuredHumanoid& body, const Limb& limb, const Vec3& axis, const Vec3& hinge) {
    const Vec3 upper = body.position(limb.lower) - body.position(limb.upper);
    const Vec3 lower = body.position(limb.end) - body.position(limb.lower);
    const Vec3 ofStraightLimb = turnBetween(body.upright * axis, upper) * body.upright * hinge;
    const Vec3 ofBend = normalisedOr(glm::cross(upper, lower), ofStraightLimb);
    const double bent =
        glm::dot(ofBend, ofStraightLimb) > 0 ? glm::smoothstep(10.0, 30.0, degreesBetween(upper, lower)) : 0;
    const Vec3 found = glm::mix(ofStraightLimb, ofBend, bent);
    body.frames[static_cast<std::size_t>(limb.upper)] = frameOf(upper, found);
    body.frames[static_cast<std::size_t>(limb.lower)] = frameOf(lower, found);
}

/// A skin is bound with its soles flat. The feet of a capture's rest pose tilt with its spread legs.
void tiltFootWithLeg(MeasuredHumanoid& body, BodySide side) {
    const Limb leg = legOf(side);
    const Vec3 along = squareTo(body.position(leg.end) - body.position(leg.upper), body.upright * Vec3(0, 0, 1));
    for (const HumanBone bone : {leg.end, onSide(HumanBone::LeftToes, side)}) {
        body.frames[static_cast<std::size_t>(bone)] = turnBetween(body.upright * -worldUp, along) * body.upright;
    }
}

} // namespace

Limb armOf(BodySide side) {
    using enum HumanBone;
    return {onSide(LeftUpperArm, side), onSide(LeftLowerArm, side), onSide(LeftHand, side)};
}

Limb legOf(BodySide side) {
    using enum HumanBone;
    return {onSide(LeftUpperLeg, side), onSide(LeftLowerLeg, side), onSide(LeftFoot, side)};
}

double MeasuredHumanoid::length(const Limb& limb) const {
    return glm::distance(position(limb.upper), position(limb.lower)) +
           glm::distance(position(limb.lower), position(limb.end));
}

double MeasuredHumanoid::legLength() const {
    return (length(legOf(BodySide::Left)) + length(legOf(BodySide::Right))) / 2;
}

Vec3 MeasuredHumanoid::pelvis() const {
    return (position(HumanBone::LeftUpperLeg) + position(HumanBone::RightUpperLeg)) / 2.0;
}

HumanBone MeasuredHumanoid::chest() const {
    return map.mappedParentOf(HumanBone::Neck).value_or(HumanBone::Hips);
}

MeasuredHumanoid measureBody(const Model& model, const HumanoidMap& map, const Mat4& modelToActor) {
    MeasuredHumanoid body{&model, map, modelToActor, referenceMatrices(model)};
    for (Mat4& joint : body.reference) {
        joint = modelToActor * joint;
    }
    body.upright = uprightFrameOf(body);
    body.frames.fill(body.upright);
    for (const BodySide side : bothSides) {
        const Vec3 outward(side == BodySide::Left ? 1 : -1, 0, 0);
        measureLimb(body, armOf(side), outward, glm::cross(outward, Vec3(0, 0, 1)));
        measureLimb(body, legOf(side), -worldUp, {1, 0, 0});
        if (model.meshes.empty()) {
            tiltFootWithLeg(body, side);
        }
    }
    measureSkin(body);
    measureHands(body);
    return body;
}

Mat4 naturalPlacement(const Model& model, const HumanoidMap& map) {
    const Skeleton& skeleton = model.skeleton;
    const BodyAxes atRest(map, modelMatrices(skeleton, restPose(skeleton)));
    BodyAxes inClips = atRest;
    for (const Clip& clip : model.clips) {
        // The very first frame of a capture is often a T-pose that was put in front of it, and in a long take the
        // performer first turns to the target, so it is sampled once a second.
        const int samples = clip.duration > 5 ? static_cast<int>(std::min(clip.duration, 60.0)) : 1;
        for (int second = 0; second < samples; ++second) {
            const BodyAxes axes(map, modelMatrices(skeleton, poseOf(skeleton, clip, second + 0.05)));
            inClips.up += 2.0 / samples * axes.up;
            inClips.hipLine += 2.0 / samples * axes.hipLine;
            inClips.shoulderLine += 2.0 / samples * axes.shoulderLine;
        }
    }
    // A file's only clip may be a swim or a fall, so it takes the rest pose as well to say that up is not Y.
    const bool isYUp = degreesBetween(atRest.up, worldUp) < 45 || degreesBetween(inClips.up, worldUp) < 45;
    const Quat tilt = isYUp ? noRotation : turnBetween(nearestAxis(glm::dmat3(1), inClips.up), worldUp);

    // A fighting stance is side-on, so a rest pose that stands square says best where forward is. A capture's rest
    // pose says nothing of where its actor faced, and neither does one that was saved in mid-clip.
    const auto yawOfLeft = [&](const Vec3& left) { return yawOf(glm::cross(tilt * left, worldUp)); };
    const auto quarterTurns = [](double degrees) { return 90 * std::round(degrees / 90); };
    const std::vector<Mat4> rest = modelMatrices(skeleton, restPose(skeleton));
    const bool standsOnGround = (tilt * Vec3(rest[static_cast<std::size_t>(map[HumanBone::LeftFoot])][3])).y >= 0;
    const bool isCapture = model.meshes.empty() && !standsOnGround;
    const double restYaw = yawOfLeft(atRest.left());
    const double clipsYaw = yawOfLeft(inClips.left());
    const bool isSquare = !isCapture && degreesBetween(atRest.hipLine, atRest.shoulderLine) < 3;
    double yaw = quarterTurns(clipsYaw);
    if (isSquare && std::abs(restYaw - quarterTurns(restYaw)) <= 5) {
        yaw = quarterTurns(restYaw);
    } else if (isSquare && std::abs(wrapDegrees(clipsYaw - restYaw)) < 25) {
        yaw = restYaw;
    }

    constexpr double humanHeight = 1.8;
    const double height = measureBody(model, map, Mat4(1)).height;
    const bool isLifeSize = height > humanHeight / 1.2 && height < humanHeight * 1.2;
    return JointPose{Vec3(0), yawRotation(-yaw) * tilt, Vec3(isLifeSize || !(height > 0) ? 1 : humanHeight / height)}
        .matrix();
}

Vec3 PosedBody::pelvis() const {
    return (position(HumanBone::LeftUpperLeg) + position(HumanBone::RightUpperLeg)) / 2.0;
}

double lowestOf(std::span<const Vec3> points, const Transform& motion) {
    const Vec3 up = glm::conjugate(motion.rotation) * worldUp;
    double lowest = std::numeric_limits<double>::infinity();
    for (const Vec3& point : points) {
        lowest = std::min(lowest, glm::dot(point, up));
    }
    return lowest + motion.position.y;
}

double PosedBody::soleHeight(BodySide side) const {
    const FootShape& foot = body_->feet[side];
    const double sole = lowestOf(foot.outline, motion(legOf(side).end));
    return foot.toes.empty()
               ? sole
               : std::min(sole, std::max(0.0, lowestOf(foot.toes, motion(onSide(HumanBone::LeftToes, side)))));
}

void PosedBody::transform(const Transform& by) {
    for (Transform& each : motions_) {
        each = by * each;
    }
}

double widestTurn(const PosedBody& a, const PosedBody& b) {
    double turn = 0;
    for (const HumanBone bone : allHumanBones()) {
        if (isRequired(bone)) {
            turn = std::max(turn, degreesBetween(a.motion(bone).rotation, b.motion(bone).rotation));
        }
    }
    return turn;
}

std::vector<PosedBody> posesOf(const MeasuredHumanoid& body, const Clip& clip, std::span<const double> times) {
    const Skeleton& skeleton = body.model->skeleton;
    std::vector<Mat4> fromReference;
    for (const Mat4& joint : body.reference) {
        fromReference.push_back(glm::inverse(joint));
    }
    std::vector<PosedBody> poses;
    poses.reserve(times.size());
    std::vector<Mat4> posed(body.reference.size());
    for (const double time : times) {
        JointMotions motions(posed.size());
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            const auto i = static_cast<std::size_t>(joint);
            const int parent = skeleton[joint].parent;
            posed[i] = (parent == noJoint ? body.modelToActor : posed[static_cast<std::size_t>(parent)]) *
                       sampleJoint(skeleton, clip, joint, time).matrix();
            // A clip may hide a joint by scaling it to nothing.
            const Mat4 change = posed[i] * fromReference[i];
            const bool hasSize = std::isnormal(glm::determinant(glm::dmat3(change)));
            const Quat turn = hasSize ? withoutScale(change).rotation : noRotation;
            motions[i] = {Vec3(posed[i][3]) - turn * body.position(joint), turn};
        }
        poses.emplace_back(body, std::move(motions));
    }
    return poses;
}

} // namespace tiltyard::retarget
