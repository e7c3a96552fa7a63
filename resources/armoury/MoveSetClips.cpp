#include "core/animation/Skin.h"
#include "core/geometry/Elementary.h"
#include "core/posing/Keyframes.h"
#include "core/posing/MannequinSkeleton.h"
#include "resources/armoury/MannequinClips.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace tiltyard::armoury {
namespace {

/// Raises or lowers the hips in each frame between the first and the last, so that the mesh rests on the ground.
Clip grounded(Clip clip, const Model& body) {
    Channel<Vec3>& hips = clip.tracks[Hips].position;
    for (std::size_t i = 1; i + 1 < hips.times.size(); ++i) {
        const Pose pose = poseOf(body.skeleton, clip, hips.times[i]);
        hips.values[i].y -= skinOf(body, modelMatrices(body.skeleton, pose)).low.y;
    }
    return clip;
}

/// The root speeds up quickly, and has slowed to a stop at `travel` by the time `until`.
Clip withRootMotion(Clip clip, const Vec3& travel, double until) {
    Channel<Vec3>& root = clip.tracks[Root].position;
    root.times = clip.tracks[Hips].position.times;
    for (const double time : root.times) {
        root.values.push_back(travel * glm::smoothstep(0.0, 1.0, elementary::pow(std::min(1.0, time / until), 0.8)));
    }
    return clip;
}

/// Curled up, with the weapon out to the side, where it stays clear of the ground as the body turns over.
ControlPose tuckedPose(double tumble, double spin) {
    ControlPose p;
    p.hipOffset = {0, -0.6, -0.16};
    p.pelvis = {22, 0, 0};
    p.chest = {78, 0, 0};
    p.head = {128, 0, 0};
    p.right = handTransform({-0.4, 0.98, 0.34}, {-1, 0.05, 0.15}, {0, -0.8, 0.6});
    p.left = mirroredHand(handTransform({-0.3, 0.94, 0.42}, {-0.2, 0.6, 0.8}, {0, -0.8, 0.6}));
    p.leftFoot = {{0.13, 0, -0.1}, 4, 35};
    p.rightFoot = {{-0.13, 0, -0.14}, -4, 35};
    p.tumble = tumble;
    p.spin = spin;
    return p;
}

/// On its feet again after a whole turn.
ControlPose landedPose(double tumble, double spin) {
    ControlPose p = crouchedPose();
    p.head.x = 20;
    p.right = handTransform({-0.44, 1.02, 0.26}, {-0.9, 0.15, 0.6}, {0, -1, 0.2});
    p.tumble = tumble;
    p.spin = spin;
    return p;
}

/// A dive over the shoulders toward `heading`, in degrees to the left. It ends facing the way it began.
Clip divingRoll(const std::string& name, double heading, const Model& body) {
    Keyframes keys(readyPose());
    ControlPose& diving = keys.at(0.1, tuckedPose(12, 0.8 * heading));
    diving.hipOffset = {0, -0.26, 0.04};
    diving.pelvis.x = 30;
    diving.chest.x = 58;
    diving.head.x = 60;
    diving.right = handTransform({-0.44, 1.04, 0.4}, {-1, 0.25, 0.5}, {0, -1, 0.4});
    diving.left.position = {0.24, 1.0, 0.62};
    diving.leftFoot = {{0.13, 0, 0.1}, 4, 15};
    diving.rightFoot = {{-0.13, 0, -0.34}, -8, 45};
    ControlPose& over = keys.at(0.21, tuckedPose(95, heading));
    over.leftFoot.at = {0.13, -0.22, -0.2};
    over.rightFoot.at = {-0.13, -0.28, -0.34};
    keys.at(0.33, tuckedPose(205, heading));
    keys.at(0.45, tuckedPose(315, heading));
    keys.at(0.57, landedPose(360, 0.7 * heading));
    keys.at(0.8, readyPose()).tumble = 360;
    return withRootMotion(grounded(keys.clip(name), body), yawRotation(heading) * Vec3(0, 0, 2.6), 0.66);
}

Clip backwardRoll(const Model& body) {
    Keyframes keys(readyPose());
    ControlPose& sitting = keys.at(0.12, tuckedPose(-14, 0));
    sitting.hipOffset.y = -0.46;
    sitting.chest.x = 52;
    sitting.head.x = 70;
    sitting.right = landedPose(0, 0).right;
    sitting.leftFoot = {{0.14, 0, 0.12}, 4};
    sitting.rightFoot = {{-0.14, 0, 0}, -10};
    keys.at(0.23, tuckedPose(-105, 0));
    keys.at(0.35, tuckedPose(-215, 0));
    keys.at(0.47, tuckedPose(-322, 0));
    keys.at(0.58, landedPose(-360, 0));
    keys.at(0.8, readyPose()).tumble = -360;
    return withRootMotion(grounded(keys.clip("rollBack"), body), {0, 0, -2.2}, 0.66);
}

/// The upright blade meets the blow on the left and beats it out to the right, which leaves the body open.
Clip parryClip() {
    Keyframes keys(readyPose());
    ControlPose& meeting = keys.at(0.1);
    meeting.hipOffset = {0, -0.11, -0.03};
    meeting.pelvis.y = -4;
    meeting.chest = {8, 22, 0};
    meeting.right = handTransform({0, 1.2, 0.44}, {0.45, 1, 0.35}, {0, -0.3, 1});
    meeting.left = mirroredHand(handTransform({-0.34, 1.08, 0.02}, {0, 0.8, 1}, {0, -1, 0.6}));
    ControlPose& beating = keys.at(0.26);
    beating.hipOffset = {-0.03, -0.09, -0.06};
    beating.pelvis.y = -24;
    beating.chest = {0, -28, 0};
    beating.right = handTransform({-0.52, 1.38, 0.34}, {-0.3, 1, 0.3}, {-0.7, -0.3, 0.7});
    beating.left.position = {0.22, 1.12, 0.28};
    ControlPose& open = keys.at(0.4);
    open.chest.y = -33;
    open.right = handTransform({-0.58, 1.32, 0.24}, {-0.5, 0.9, 0.35}, {-0.7, -0.5, 0.5});
    keys.at(0.7, readyPose());
    return keys.clip("parry");
}

/// Thrown back from the waist, with both arms flung out.
ControlPose reelingPose() {
    ControlPose p = readyPose();
    p.hipOffset = {0, -0.07, -0.12};
    p.pelvis.x = -8;
    p.chest = {-26, -16, 5};
    p.head = {-32, -10, 6};
    p.right = handTransform({-0.54, 1.2, 0.06}, {-0.7, 0.6, 0.7}, {-0.5, -1, 0.2});
    p.left = mirroredHand(handTransform({-0.48, 1.3, 0.14}, {-0.2, 0.9, 0.6}, {-0.5, -0.5, 0.8}));
    p.leftFoot.heel = -18;
    return p;
}

/// Two steps back, doubled over, and up to where it stood.
Clip staggerClip() {
    Keyframes keys(readyPose());
    keys.at(0.1, reelingPose());
    ControlPose& stumbling = keys.at(0.3);
    stumbling.hipOffset = {0.04, -0.12, -0.34};
    stumbling.pelvis.y = 8;
    stumbling.chest = {-12, 10, -6};
    stumbling.head = {-6, 6, -4};
    stumbling.leftFoot = {{0.2, 0, -0.54}, 26};
    ControlPose& doubled = keys.at(0.52, readyPose());
    doubled.hipOffset = {0, -0.24, -0.46};
    doubled.pelvis = {16, 4, 0};
    doubled.chest = {36, 4, 3};
    doubled.head = {44, 0, 0};
    doubled.right = handTransform({-0.42, 0.94, 0.24}, {-0.5, -0.1, 1}, {0, -1, 0});
    doubled.leftFoot = {{0.2, 0, -0.54}, 26};
    ControlPose& rising = keys.at(0.7);
    rising.hipOffset = {-0.02, -0.19, -0.38};
    rising.chest.x = 27;
    rising.head.x = 16;
    keys.at(1, readyPose());
    return keys.clip("stagger");
}

/// Falls on its back, lies for a moment, sits up and rises through a crouch.
Clip knockDownClip(const Model& body) {
    Keyframes keys(readyPose());
    keys.at(0.1, reelingPose());
    ControlPose& falling = keys.at(0.27);
    falling.hipOffset = {0, -0.48, -0.42};
    falling.pelvis = {-48, 0, 0};
    falling.chest = {-48, 0, 0};
    falling.head = {-25, 0, 0};
    falling.right = handTransform({-0.55, 1.3, -0.08}, {-0.7, 0.6, 0.4}, {-0.6, -0.4, 0.2});
    falling.left = mirroredHand(falling.right);
    falling.rightFoot = {{-0.2, 0, 0.02}, -16, -25};
    falling.leftFoot = {{0.17, 0.25, 0.25}, 6, -40};
    ControlPose& landing = keys.at(0.43);
    landing.hipOffset = {0, -0.85, -0.54};
    landing.pelvis.x = -92;
    landing.chest.x = -86;
    landing.head.x = -66;
    landing.right = handTransform({-0.76, 1.14, -0.36}, {-1, 0.25, -0.3}, {-0.4, 0, 0.9});
    landing.left = mirroredHand(landing.right);
    landing.rightFoot = {{-0.2, 0.2, 0.16}, -16, -55};
    landing.leftFoot = {{0.17, 0.36, 0.16}, 6, -60};
    ControlPose& lying = keys.at(0.63);
    lying.pelvis.x = -88;
    lying.chest.x = -89;
    lying.head.x = -88;
    lying.right = handTransform({-0.8, 0.98, -0.32}, {-1, 0.08, -0.3}, {-0.4, 0, 0.9});
    lying.left = mirroredHand(lying.right);
    lying.rightFoot = {{-0.22, 0.02, 0.2}, -20, -50};
    lying.leftFoot = {{0.18, 0, 0.02}, 10, -10};
    keys.at(0.9).head.x = -76;
    ControlPose& sitting = keys.at(1.2);
    sitting.hipOffset = {0, -0.8, -0.48};
    sitting.pelvis.x = -42;
    sitting.chest = {8, 12, 0};
    sitting.head = {16, 0, 0};
    sitting.right = handTransform({-0.44, 1.2, 0.26}, {-0.7, 0.4, 0.7}, {-0.2, -1, 0.3});
    sitting.left = mirroredHand(handTransform({-0.36, 0.92, -0.08}, {-0.3, 0.1, 1}, {-0.3, -1, 0}));
    sitting.rightFoot = {{-0.2, 0, -0.1}, -24};
    sitting.leftFoot = {{0.17, 0, 0.1}, 6};
    ControlPose& crouching = keys.at(1.47, crouchedPose());
    crouching.hipOffset = {0, -0.54, -0.2};
    crouching.chest.x = 46;
    crouching.head.x = 22;
    keys.at(1.8, readyPose());
    return grounded(keys.clip("knockDown"), body);
}

/// A push kick with the sole of the rear foot, at the height of the belt.
Clip kickClip() {
    Keyframes keys(readyPose());
    ControlPose& chambered = keys.at(0.24);
    chambered.hipOffset = {0.07, -0.05, 0.12};
    chambered.pelvis = {-12, 4, 0};
    chambered.chest = {8, -6, 0};
    chambered.head.x = 8;
    chambered.right = handTransform({-0.46, 1.08, 0.04}, {-0.6, 0.35, 0.8}, {-0.2, -1, 0.2});
    chambered.left.position = {0.26, 1.24, 0.3};
    chambered.rightFoot = {{-0.08, 0.48, 0.36}, -4, -12};
    ControlPose& extended = keys.at(0.36);
    extended.hipOffset = {0.06, -0.09, 0.3};
    extended.pelvis = {-32, 16, 0};
    extended.chest = {-16, -12, 0};
    extended.right = handTransform({-0.52, 1.06, -0.18}, {-0.8, 0.2, 0.6}, {-0.3, -1, -0.1});
    extended.left.position = {0.24, 1.28, 0.16};
    extended.rightFoot = {{-0.02, 0.84, 1.24}, 0, -72};
    keys.at(0.44).rightFoot.at.z -= 0.03;
    ControlPose& withdrawn = keys.at(0.6);
    withdrawn.hipOffset = {0.06, -0.07, 0.14};
    withdrawn.pelvis = {-10, 0, 0};
    withdrawn.chest = {4, -8, 0};
    withdrawn.rightFoot = {{-0.1, 0.3, 0.34}, -10, 0};
    keys.at(0.9, readyPose());
    return keys.clip("kick");
}

} // namespace

std::vector<Clip> moveSetClips(const Model& body) {
    return {divingRoll("roll", 0, body),
            backwardRoll(body),
            divingRoll("rollLeft", 90, body),
            divingRoll("rollRight", -90, body),
            parryClip(),
            staggerClip(),
            knockDownClip(body),
            kickClip()};
}

} // namespace tiltyard::armoury
