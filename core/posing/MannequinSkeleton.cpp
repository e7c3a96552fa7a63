#include "core/posing/MannequinSkeleton.h"

namespace tiltyard::posing {

const Skeleton& mannequinSkeleton() {
    static const Skeleton skeleton = [] {
        Skeleton made;
        const auto add = [&](const std::string& name, int parent, const Vec3& offset,
                             const Quat& rotation = noRotation) {
            made.joints.push_back({name, parent, {offset, rotation}, true});
            return made.size() - 1;
        };
        add("root", noJoint, {0, 0, 0});
        add("hips", Root, {0, 0.98, 0});
        add("pelvis", Hips, {0, 0, 0});
        add("spine", Hips, {0, 0.04, 0});
        add("chest", Spine, {0, 0.2, 0});
        add("neck", Chest, {0, 0.26, 0});
        add("head", Neck, {0, 0.07, 0});
        for (const Side side : {Left, Right}) {
            const std::string end = side == Left ? ".l" : ".r";
            const double x = signOf(side);
            int joint = add("shoulder" + end, Chest, {0.05 * x, 0.2, 0});
            joint = add("upperArm" + end, joint, {0.16 * x, 0, 0});
            joint = add("forearm" + end, joint, {0.29 * x, 0, 0});
            joint = add("hand" + end, joint, {0.26 * x, 0, 0});
            // A hilt lies slantwise in the palm, so that a straight arm needs little bend of the wrist.
            add("socket" + end, joint, {0.07 * x, -0.012, 0}, socketRotation({0.42 * x, 0, 1}, {x, 0, 0}));
            joint = add("thigh" + end, Pelvis, {0.098 * x, -0.05, 0});
            joint = add("shin" + end, joint, {0, -0.43, 0});
            add("foot" + end, joint, {0, -0.41, 0});
        }
        made.joints.push_back({"body"});
        return made;
    }();
    return skeleton;
}

Vec3 restPosition(int joint) {
    const Skeleton& skeleton = mannequinSkeleton();
    return joint == noJoint ? Vec3(0) : restPosition(skeleton[joint].parent) + skeleton[joint].rest.position;
}

} // namespace tiltyard::posing
