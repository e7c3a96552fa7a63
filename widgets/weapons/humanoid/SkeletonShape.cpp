#include "widgets/weapons/humanoid/SkeletonShape.h"

#include <algorithm>

namespace tiltyard::weapons {

std::vector<SkeletonPoint> skeletonPoints(const Skeleton& skeleton, std::span<const Mat4> joints, const Mat4& toWorld) {
    const bool hasSkin = std::ranges::any_of(skeleton.joints, &Joint::inSkin);
    const auto isDrawn = [&](int joint) { return !hasSkin || skeleton[joint].inSkin; };
    const auto positionOf = [&](int joint) { return Vec3(toWorld * joints[static_cast<std::size_t>(joint)][3]); };
    std::vector<SkeletonPoint> points;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        int parent = skeleton[joint].parent;
        while (parent != noJoint && !isDrawn(parent)) {
            parent = skeleton[parent].parent;
        }
        if (isDrawn(joint)) {
            points.push_back({joint, positionOf(joint), positionOf(parent == noJoint ? joint : parent)});
        }
    }
    return points;
}

} // namespace tiltyard::weapons
