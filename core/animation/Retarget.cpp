#include "core/animation/Clip.h"
#include "core/animation/Pose.h"

#include <cmath>

namespace tiltyard::inline animation {
namespace {

/// Without a prefix such as `mixamorig:`, which differs from one download to the next.
std::string_view bareJointName(std::string_view name) {
    return name.substr(name.find_last_of(":|") + 1);
}

int findMatchingJoint(std::string_view name, const Skeleton& skeleton) {
    const int exact = skeleton.find(name);
    for (int joint = 0; exact == noJoint && joint < skeleton.size(); ++joint) {
        if (bareJointName(skeleton[joint].name) == bareJointName(name)) {
            return joint;
        }
    }
    return exact;
}

bool isAboveSkeleton(const Skeleton& skeleton, int node) {
    for (int joint = node; !skeleton[node].inSkin && joint < skeleton.size(); ++joint) {
        if (skeleton[joint].inSkin && skeleton.isInSubtree(joint, node)) {
            return true;
        }
    }
    return false;
}

/// From the space that holds `source` in one file to the space that holds `joint` in the other.
JointPose changeOfSpace(const Skeleton& from, int source, const Skeleton& to, int joint) {
    const int parent = to[joint].parent;
    const Mat4 sourceMatrix = modelMatrix(from, {}, from[source].parent);
    const Mat4 targetMatrix = modelMatrix(to, {}, parent);
    if (!std::isnormal(glm::determinant(targetMatrix)) || !std::isnormal(glm::determinant(sourceMatrix))) {
        return {};
    }
    JointPose change{Vec3(0), noRotation, Vec3(glm::length(sourceMatrix[1]) / glm::length(targetMatrix[1]))};
    // Inside the skeleton the files may rest in different poses, so only the nodes above it give their axes.
    if (parent == noJoint || isAboveSkeleton(to, parent)) {
        change.rotation = glm::conjugate(withoutScale(targetMatrix).rotation) * withoutScale(sourceMatrix).rotation;
    }
    return change;
}

} // namespace

Clip retargeted(const Clip& clip, const Skeleton& from, const Skeleton& to) {
    Clip result{clip.name, clip.duration, std::vector<Track>(to.joints.size())};
    for (int joint = 0; joint < to.size(); ++joint) {
        const int source = findMatchingJoint(to[joint].name, from);
        if (source == noJoint || static_cast<std::size_t>(source) >= clip.tracks.size()) {
            continue;
        }
        const JointPose change = changeOfSpace(from, source, to, joint);
        const JointPose& sourceRest = from[source].rest;
        const JointPose& targetRest = to[joint].rest;
        // A node above the skeleton may itself hold the file's units and axes. Its keys then act on this file's own.
        const Quat axisCorrection = isAboveSkeleton(to, joint)
                                        ? glm::conjugate(change.rotation * sourceRest.rotation) * targetRest.rotation
                                        : noRotation;
        Track& track = result.tracks[static_cast<std::size_t>(joint)] = clip.tracks[static_cast<std::size_t>(source)];
        for (Vec3& position : track.position.values) {
            position = change.rotation * position * change.scale;
        }
        for (Quat& rotation : track.rotation.values) {
            rotation = change.rotation * rotation * axisCorrection;
        }
        for (Vec3& scale : track.scale.values) {
            scale *= std::isnormal(sourceRest.scale.y) ? targetRest.scale.y / sourceRest.scale.y : 1;
        }
    }
    return result;
}

} // namespace tiltyard::inline animation
