#include "core/animation/Clip.h"
#include "core/animation/Pose.h"

#include <cmath>

namespace tiltyard {
namespace {

/// Without a prefix such as `mixamorig:`, which differs from one download to the next.
std::string_view bareJointName(std::string_view name) {
    return name.substr(name.find_last_of(":|") + 1);
}

int counterpartOf(std::string_view name, const Skeleton& skeleton) {
    const int exact = skeleton.find(name);
    for (int joint = 0; exact == noJoint && joint < skeleton.size(); ++joint) {
        if (bareJointName(skeleton[joint].name) == bareJointName(name)) {
            return joint;
        }
    }
    return exact;
}

bool holdsSkeleton(const Skeleton& skeleton, int node) {
    for (int joint = node; !skeleton[node].inSkin && joint < skeleton.size(); ++joint) {
        if (skeleton[joint].inSkin && skeleton.isWithin(joint, node)) {
            return true;
        }
    }
    return false;
}

/// From the space that holds `source` in one file to the space that holds `joint` in the other.
JointPose changeOfSpace(const Skeleton& from, int source, const Skeleton& to, int joint) {
    const int parent = to[joint].parent;
    const Mat4 there = modelMatrix(from, {}, from[source].parent);
    const Mat4 here = modelMatrix(to, {}, parent);
    if (!std::isnormal(glm::determinant(here)) || !std::isnormal(glm::determinant(there))) {
        return {};
    }
    JointPose change{Vec3(0), noRotation, Vec3(glm::length(there[1]) / glm::length(here[1]))};
    // Inside the skeleton the files may rest in different poses, so only the nodes above it tell their axes.
    if (parent == noJoint || holdsSkeleton(to, parent)) {
        change.rotation = glm::conjugate(withoutScale(here).rotation) * withoutScale(there).rotation;
    }
    return change;
}

} // namespace

Clip retargeted(const Clip& clip, const Skeleton& from, const Skeleton& to) {
    Clip result{clip.name, clip.duration, std::vector<Track>(to.joints.size())};
    for (int joint = 0; joint < to.size(); ++joint) {
        const int source = counterpartOf(to[joint].name, from);
        if (source == noJoint || static_cast<std::size_t>(source) >= clip.tracks.size()) {
            continue;
        }
        const JointPose change = changeOfSpace(from, source, to, joint);
        const JointPose& restThere = from[source].rest;
        const JointPose& restHere = to[joint].rest;
        // A node above the skeleton may itself hold the file's units and axes. Its keys then act on this file's own.
        const Quat ownAxes = holdsSkeleton(to, joint)
                                 ? glm::conjugate(change.rotation * restThere.rotation) * restHere.rotation
                                 : noRotation;
        Track& track = result.tracks[static_cast<std::size_t>(joint)] = clip.tracks[static_cast<std::size_t>(source)];
        for (Vec3& position : track.position.values) {
            position = change.rotation * position * change.scale;
        }
        for (Quat& rotation : track.rotation.values) {
            rotation = change.rotation * rotation * ownAxes;
        }
        for (Vec3& scale : track.scale.values) {
            scale *= std::isnormal(restThere.scale.y) ? restHere.scale.y / restThere.scale.y : 1;
        }
    }
    return result;
}

} // namespace tiltyard
