#pragma once

#include "core/geometry/Math.h"

#include <string>
#include <string_view>
#include <vector>

namespace tiltyard::inline animation {

/// A joint's transform in its parent's space: scale, then rotation, then translation.
struct JointPose {
    Vec3 position{0};
    Quat rotation = noRotation;
    Vec3 scale{1};

    Mat4 matrix() const;

    bool operator==(const JointPose&) const = default;
};

inline constexpr int noJoint = -1;

/// Any node of a model file: a bone, a socket, an empty or the holder of a mesh.
struct Joint {
    std::string name;
    int parent = noJoint;
    JointPose rest;
    bool inSkin = false; ///< One of a skin's bones, whether or not it moves a vertex.

    bool operator==(const Joint&) const = default;
};

/// Every node of a model. A parent comes before its children, and names are unique.
struct Skeleton {
    std::vector<Joint> joints;

    int size() const { return static_cast<int>(joints.size()); }
    const Joint& operator[](int joint) const { return joints[static_cast<std::size_t>(joint)]; }

    /// The joint of that name, or `noJoint`.
    int find(std::string_view name) const;

    /// Whether `joint` is `ancestor` or one of its descendants.
    bool isInSubtree(int joint, int ancestor) const {
        while (joint > ancestor) {
            joint = (*this)[joint].parent;
        }
        return joint == ancestor;
    }

    bool operator==(const Skeleton&) const = default;
};

/// The position and rotation of a joint's matrix, with its scale removed. A mirrored matrix keeps its Y and Z axes.
Transform withoutScale(const Mat4& matrix);

/// The nearest position, rotation and scale to a matrix.
JointPose jointPoseOf(const Mat4& matrix);

/// The rotation of a socket whose weapon points along `blade` with its edge toward `edge`: they are its +Y and its -X.
Quat socketRotation(const Vec3& blade, const Vec3& edge);

} // namespace tiltyard::inline animation
