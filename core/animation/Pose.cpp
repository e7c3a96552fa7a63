#include "core/animation/Pose.h"

#include "core/animation/ChannelValue.h"

namespace tiltyard::inline animation {
namespace {

bool affects(const Layer& layer, const Skeleton& skeleton, int joint) {
    return !(layer.weight <= 0) && (layer.maskRoot == noJoint || skeleton.isInSubtree(joint, layer.maskRoot));
}

[[gnu::always_inline]] inline JointPose sampleLayer(const Skeleton& skeleton, const Layer& layer, int joint) {
    JointPose pose = skeleton[joint].rest;
    if (layer.clip && static_cast<std::size_t>(joint) < layer.clip->tracks.size()) {
        applyTrack(layer.clip->tracks[static_cast<std::size_t>(joint)], layer.time, pose);
    }
    return pose;
}

JointPose blendedJoint(const Skeleton& skeleton, std::span<const Layer> layers, int joint) {
    while (!layers.empty() && !affects(layers.back(), skeleton, joint)) {
        layers = layers.first(layers.size() - 1);
    }
    if (layers.empty()) {
        return skeleton[joint].rest;
    }
    const Layer& top = layers.back();
    JointPose pose = sampleLayer(skeleton, top, joint);
    if (!(top.weight >= 1)) {
        pose = blend(blendedJoint(skeleton, layers.first(layers.size() - 1), joint), pose, top.weight);
    }
    return pose;
}

/// As `blendedJoint`, with no call where the top layer hides the others.
[[gnu::always_inline]] inline JointPose layeredJoint(const Skeleton& skeleton, std::span<const Layer> layers,
                                                     int joint) {
    if (layers.empty() || !(layers.back().weight >= 1) || layers.back().maskRoot != noJoint) {
        return blendedJoint(skeleton, layers, joint);
    }
    return sampleLayer(skeleton, layers.back(), joint);
}

/// `matrix * local.matrix()`, in place.
inline void appendJoint(Mat4& matrix, const JointPose& local) {
    const auto rotated = [&matrix](const Vec3& v) { return matrix[0] * v.x + matrix[1] * v.y + matrix[2] * v.z; };
    matrix[3] = rotated(local.position) + matrix[3];
    if (local.rotation != noRotation || local.scale != Vec3(1)) {
        glm::dmat3 axes = glm::mat3_cast(local.rotation);
        if (local.scale != Vec3(1)) {
            axes = {axes[0] * local.scale.x, axes[1] * local.scale.y, axes[2] * local.scale.z};
        }
        const glm::dvec4 x = rotated(axes[0]);
        const glm::dvec4 y = rotated(axes[1]);
        matrix[2] = rotated(axes[2]);
        matrix[0] = x;
        matrix[1] = y;
    }
}

/// Sets `matrix` to that of a joint which has the pose `local` below `parent`.
void chainMatrix(const Skeleton& skeleton, std::span<const Layer> layers, int parent, const JointPose& local,
                 Mat4& matrix) {
    if (parent == noJoint) {
        matrix = local.matrix();
    } else {
        chainMatrix(skeleton, layers, skeleton[parent].parent, layeredJoint(skeleton, layers, parent), matrix);
        appendJoint(matrix, local);
    }
}

} // namespace

Pose restPose(const Skeleton& skeleton) {
    return poseOf(skeleton, {});
}

Pose poseOf(const Skeleton& skeleton, std::span<const Layer> layers) {
    Pose pose;
    pose.reserve(skeleton.joints.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        pose.push_back(blendedJoint(skeleton, layers, joint));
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
        matrices.push_back(parent == noJoint ? pose[joint].matrix() : matrices[static_cast<std::size_t>(parent)]);
        if (parent != noJoint) {
            appendJoint(matrices.back(), pose[joint]);
        }
    }
    return matrices;
}

Mat4 modelMatrix(const Skeleton& skeleton, std::span<const Layer> layers, int joint) {
    Mat4 matrix(1);
    if (joint != noJoint) {
        chainMatrix(skeleton, layers, skeleton[joint].parent, blendedJoint(skeleton, layers, joint), matrix);
    }
    return matrix;
}

Transform modelTransform(const Skeleton& skeleton, std::span<const Layer> layers, int joint) {
    Transform transform;
    for (int link = joint; link != noJoint; link = skeleton[link].parent) {
        const JointPose local = layeredJoint(skeleton, layers, link);
        if (!(local.scale.x > 0 && local.scale.x == local.scale.y && local.scale.x == local.scale.z)) {
            Mat4 matrix;
            chainMatrix(skeleton, layers, skeleton[link].parent, local, matrix);
            if (link != joint) {
                appendJoint(matrix, {transform.position, transform.rotation});
            }
            return withoutScale(matrix);
        }
        transform = {local.position + local.rotation * (transform.position * local.scale.x),
                     local.rotation * transform.rotation};
    }
    return {transform.position, glm::normalize(transform.rotation)};
}

} // namespace tiltyard::inline animation
