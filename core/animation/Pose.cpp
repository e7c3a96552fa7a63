#include "core/animation/Pose.h"

#include "core/geometry/Slerp.h"

namespace tiltyard::inline animation {
namespace {

JointPose layeredJoint(const Skeleton& skeleton, std::span<const Layer> layers, int joint) {
    if (layers.empty()) {
        return skeleton[joint].rest;
    }
    const Layer& top = layers.back();
    const std::span<const Layer> below = layers.first(layers.size() - 1);
    if (top.weight <= 0 || (top.maskRoot != noJoint && !skeleton.isInSubtree(joint, top.maskRoot))) {
        return layeredJoint(skeleton, below, joint);
    }
    const JointPose local = top.clip ? sampleJoint(skeleton, *top.clip, joint, top.time) : skeleton[joint].rest;
    return top.weight >= 1 ? local : blend(layeredJoint(skeleton, below, joint), local, top.weight);
}

/// `outer * inner`, for matrices whose last row is (0, 0, 0, 1).
Mat4 affineProduct(const Mat4& outer, const Mat4& inner) {
    const auto rotatedColumn = [&](int column) {
        return outer[0] * inner[column].x + outer[1] * inner[column].y + outer[2] * inner[column].z;
    };
    return {rotatedColumn(0), rotatedColumn(1), rotatedColumn(2), rotatedColumn(3) + outer[3]};
}

} // namespace

Pose restPose(const Skeleton& skeleton) {
    return poseOf(skeleton, {});
}

Pose poseOf(const Skeleton& skeleton, std::span<const Layer> layers) {
    Pose pose;
    pose.reserve(skeleton.joints.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        pose.push_back(layeredJoint(skeleton, layers, joint));
    }
    return pose;
}

Pose poseOf(const Skeleton& skeleton, const Clip& clip, double time) {
    const Layer layers[] = {{&clip, time}};
    return poseOf(skeleton, layers);
}

JointPose blend(const JointPose& a, const JointPose& b, double weight) {
    return {a.position + (b.position - a.position) * weight, slerp(a.rotation, b.rotation, weight),
            a.scale + (b.scale - a.scale) * weight};
}

std::vector<Mat4> modelMatrices(const Skeleton& skeleton, const Pose& pose) {
    std::vector<Mat4> matrices;
    matrices.reserve(pose.size());
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        const int parent = skeleton.joints[joint].parent;
        const Mat4 local = pose[joint].matrix();
        matrices.push_back(parent == noJoint ? local
                                             : affineProduct(matrices[static_cast<std::size_t>(parent)], local));
    }
    return matrices;
}

Mat4 modelMatrix(const Skeleton& skeleton, std::span<const Layer> layers, int joint) {
    if (joint == noJoint) {
        return Mat4(1);
    }
    const int parent = skeleton[joint].parent;
    const Mat4 local = layeredJoint(skeleton, layers, joint).matrix();
    return parent == noJoint ? local : affineProduct(modelMatrix(skeleton, layers, parent), local);
}

Transform modelTransform(const Skeleton& skeleton, std::span<const Layer> layers, int joint) {
    Transform transform;
    for (int link = joint; link != noJoint; link = skeleton[link].parent) {
        const JointPose local = layeredJoint(skeleton, layers, link);
        if (!(local.scale.x > 0 && local.scale.x == local.scale.y && local.scale.x == local.scale.z)) {
            return withoutScale(
                affineProduct(affineProduct(modelMatrix(skeleton, layers, skeleton[link].parent), local.matrix()),
                              transform.matrix()));
        }
        transform = {local.position + local.rotation * (transform.position * local.scale.x),
                     local.rotation * transform.rotation};
    }
    return {transform.position, glm::normalize(transform.rotation)};
}

} // namespace tiltyard::inline animation
