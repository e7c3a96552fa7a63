#include "core/geometry/Elementary.h"
#include "core/posing/Keyframes.h"
#include "core/posing/MannequinSkeleton.h"
#include "resources/armoury/MannequinClips.h"

#include <glm/common.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace tiltyard::armoury {
namespace {

/// A sine that goes round once as `phase` goes from 0 to 1.
double wave(double phase) {
    return elementary::sin(2 * std::numbers::pi * phase);
}

struct Gait {
    double speed;
    double period;  ///< Of two steps.
    double contact; ///< The fraction of that time for which a foot is down.
    double lift;
    double drop;
    double bob; ///< Up at mid-stance if above 0, as in a walk; down if below, as in a run.
    double lean;
    double armSwing;
    double elbowBend; ///< 0 with the hands by the hips, and 1 with them by the ribs.
};

FootControl footInGait(const Gait& gait, Side side, double phase) {
    const double own = glm::fract(phase + (side == Left ? 0 : 0.5));
    const double stride = gait.speed * gait.period * gait.contact;
    FootControl foot{{0.1 * signOf(side), 0, -0.06}, 5.0 * signOf(side)};
    if (own < gait.contact) {
        const double s = own / gait.contact;
        foot.at.z += stride * (0.5 - s);
        foot.heel = 42 * glm::smoothstep(0.55, 1.0, s) - 16 * (1 - glm::smoothstep(0.0, 0.25, s));
        return foot;
    }
    // The foot leaves and meets the ground at nearly the ground's speed, so it swings on beyond both ends of its
    // stride.
    const double s = (own - gait.contact) / (1 - gait.contact);
    const double carried = 0.6 * gait.speed * gait.period * (1 - gait.contact);
    foot.at.z += stride * (s * s * (3 - 2 * s) - 0.5) - carried * s * (1 - s) * (1 - 2 * s);
    foot.at.y = gait.lift * wave(elementary::pow(s, 0.75) / 2);
    foot.heel = glm::mix(42.0, -16.0, glm::smoothstep(0.25, 0.95, s)) + 120 * foot.at.y * (1 - s);
    return foot;
}

ControlPose poseInGait(const Gait& gait, double phase) {
    const double leftAhead = wave(phase + 0.27);
    ControlPose p;
    p.hipOffset = {0.015 * wave(phase), gait.bob * wave(2 * phase - gait.contact + 0.25) - gait.drop,
                   -0.15 * gait.drop};
    p.pelvis = {gait.lean * 0.6, -9 * leftAhead, 2 * wave(phase)};
    p.chest = {gait.lean, 55 * gait.armSwing * leftAhead, 0};
    p.head = {gait.lean * 0.1, 0, 0};
    p.leftFoot = footInGait(gait, Left, phase);
    p.rightFoot = footInGait(gait, Right, phase);
    const auto rightHand = [&](double ahead) {
        const double bend = gait.elbowBend;
        const Vec3 position(-0.31 + 0.15 * ahead * bend, 0.88 + 0.2 * bend + 0.5 * ahead * bend + 0.8 * ahead * ahead,
                            0.06 + 0.12 * bend + 0.004 * gait.lean + ahead);
        return handTransform(position, {-0.28, 0.95 * bend - 0.15 + 1.6 * ahead, 1}, {0, -1, 0.3});
    };
    p.right = rightHand(0.7 * gait.armSwing * leftAhead);
    p.left = mirroredHand(rightHand(-gait.armSwing * leftAhead));
    return p;
}

Clip gaitClip(const std::string& name, const Gait& gait) {
    return bakeClip(name, gait.period, [&](double time) { return poseInGait(gait, time / gait.period); });
}

/// Side steps that pass one behind the other, or backward steps. Each foot is down when the forward gait's is.
FootControl footInDirection(const Gait& gait, Side side, double phase, const Vec3& travel) {
    const double own = glm::fract(phase + (side == Left ? 0 : 0.5));
    const FootControl forward = footInGait(gait, side, phase);
    const double along = forward.at.z + 0.06;
    const double swing = own < gait.contact ? 0 : wave((own - gait.contact) / (1 - gait.contact) / 2);
    const double trails = -travel.x * signOf(side); // 1 for the foot that crosses in front, and -1 for the other.
    const Vec3 home(signOf(side) * (travel.x == 0 ? 0.12 : 0.1), 0.7 * gait.lift * swing, 0.13 * trails - 0.05);
    return {home + travel * along, 5.0 * signOf(side) + 35 * travel.x, 6 + 22 * swing};
}

/// `travel` is a unit vector to the left, right or back. The hips turn towards a side, and the chest stays forward.
Clip directionalClip(const std::string& name, const Gait& gait, const Vec3& travel) {
    return bakeClip(name, gait.period, [&](double time) {
        const double phase = time / gait.period;
        Gait upper = gait;
        upper.armSwing *= travel.x == 0 ? -0.5 : 0.25;
        upper.lean = gait.drop > 0.2 ? gait.lean : 4 + 3 * travel.z;
        ControlPose p = poseInGait(upper, phase);
        p.hipOffset.y -= 0.03;
        p.pelvis.y = travel.x == 0 ? -p.pelvis.y : 32 * travel.x + 0.5 * p.pelvis.y;
        p.chest += Vec3(0, 8, -1.2 * gait.speed) * travel.x;
        p.leftFoot = footInDirection(gait, Left, phase, travel);
        p.rightFoot = footInDirection(gait, Right, phase, travel);
        return p;
    });
}

struct NamedGait {
    std::string name;
    Gait gait;
};

std::array<NamedGait, 3> namedGaits() {
    const Locomotion usual;
    const double slow = usual.runSpeed * usual.walkScale;
    return {{{"walk", {slow, 0.8, 0.52, 0.08, 0.055, 0.02, 4, 0.13, 0.1}},
             {"run", {usual.runSpeed, 0.6, 0.28, 0.3, 0.07, -0.035, 15, 0.22, 0.85}},
             {"crouchWalk", {slow, 22 / 30.0, 0.52, 0.07, 0.4, 0.012, 36, 0.08, 0.55}}}};
}

Clip breathing(const std::string& name, const ControlPose& held) {
    constexpr double period = 2.4;
    return bakeClip(name, period, [&](double time) {
        const double out = (1 - wave(time / period + 0.25)) / 2;
        ControlPose p = held;
        p.hipOffset += Vec3(0.008 * wave(time / period), -0.014 * out, 0);
        p.chest.x += 2.5 * out;
        p.right.position.z += 0.012 * out;
        p.left.position.z += 0.016 * out;
        return p;
    });
}

ControlPose airbornePose() {
    ControlPose p;
    p.pelvis = {-4, -8, 0};
    p.chest = {6, 0, 0};
    p.head = {10, 0, 0};
    p.right = handTransform({-0.53, 1.12, 0.12}, {-0.45, 0.25, 1}, {-1, -1, 0});
    p.left = mirroredHand(handTransform({-0.55, 1.18, 0.08}, {-0.3, 0.4, 1}, {-1, -0.8, 0}));
    p.leftFoot = {{0.14, 0.14, 0.14}, 8, 20};
    p.rightFoot = {{-0.14, 0.1, -0.2}, -12, 45};
    return p;
}

Clip jumpClip() {
    ControlPose push = readyPose();
    push.hipOffset.y = -0.12;
    push.chest.x = 18;
    Keyframes keys(push);
    ControlPose& stretched = keys.at(0.12, airbornePose());
    stretched.chest.x = -4;
    stretched.leftFoot = {{0.12, 0.16, 0.1}, 5, 35};
    stretched.rightFoot = {{-0.12, -0.05, -0.14}, -8, 55};
    ControlPose& tucked = keys.at(0.36, airbornePose());
    tucked.chest.x = 14;
    tucked.leftFoot.at = {0.13, 0.42, 0.16};
    tucked.rightFoot.at = {-0.13, 0.26, -0.22};
    keys.at(0.6, airbornePose());
    return keys.clip("jump");
}

Clip fallClip() {
    constexpr double period = 0.8;
    return bakeClip("fall", period, [](double time) {
        const double sway = wave(time / period);
        ControlPose p = airbornePose();
        p.right.position.y += 0.04 * sway;
        p.left.position.y -= 0.05 * sway;
        p.leftFoot.at += Vec3(0, 0.03, 0.04) * sway;
        p.rightFoot.at -= Vec3(0, 0.02, 0.05) * sway;
        return p;
    });
}

/// Half upright, since the body's capsule is.
Clip swimClip() {
    constexpr double period = 1.4;
    return bakeClip("swim", period, [](double time) {
        const double phase = time / period;
        const double reach = wave(phase + 0.25);
        const double spread = wave(phase);
        ControlPose p;
        p.hipOffset = {0, 0.04 + 0.025 * spread, -0.05};
        p.pelvis = {42, 0, 0};
        p.chest = {34 - 5 * spread, 0, 0};
        p.right = handTransform({-0.36 - 0.2 * spread, 1.18 + 0.06 * reach, 0.5 + 0.2 * reach},
                                {-0.1 - 0.4 * spread, 0.5, 1}, {-0.6, -1, 0.4});
        p.left = mirroredHand(p.right);
        for (const Side side : {Left, Right}) {
            const double kick = signOf(side) * wave(2 * phase);
            FootControl& foot = side == Left ? p.leftFoot : p.rightFoot;
            foot = {{0.13 * signOf(side), 0.27 + 0.1 * kick, -0.7 - 0.12 * kick}, 0, 95 + 15 * kick};
        }
        return p;
    });
}

ControlPose struckPose() {
    ControlPose p = readyPose();
    p.hipOffset += Vec3(0, -0.03, -0.08);
    p.chest = {-17, -20, 5};
    p.head = {-22, -12, 6};
    p.right = handTransform({-0.44, 1.02, 0.1}, {-0.6, 0.15, 1}, {-0.3, -1, 0});
    p.left.position += Vec3(0.1, 0.16, 0.04);
    return p;
}

Clip hitClip() {
    Keyframes keys(readyPose());
    keys.at(0.07, struckPose());
    ControlPose& sagging = keys.at(0.22, readyPose());
    sagging.hipOffset += Vec3(0, -0.05, -0.05);
    sagging.chest.x += 8;
    sagging.head.x += 14;
    keys.at(0.4, readyPose());
    return keys.clip("hit");
}

Clip deathClip() {
    Keyframes keys(readyPose());
    keys.at(0.1, struckPose());
    ControlPose& buckling = keys.at(0.42);
    buckling.hipOffset = {0, -0.3, -0.26};
    buckling.pelvis = {-6, -10, 0};
    buckling.chest = {12, -8, 0};
    buckling.head = {28, 0, 0};
    buckling.right = handTransform({-0.42, 1.0, 0.25}, {-0.7, 0, 1}, {-0.3, -1, 0});
    ControlPose& sitting = keys.at(0.66);
    sitting.hipOffset = {0, -0.8, -0.48};
    sitting.pelvis = {-55, 0, 0};
    sitting.chest = {-32, 0, 0};
    sitting.head = {0, 0, 0};
    sitting.right = handTransform({-0.5, 1.25, 0.02}, {-0.7, 0.5, 0.6}, {-0.6, -0.4, 0});
    sitting.left = mirroredHand(sitting.right);
    sitting.rightFoot = {{-0.2, 0, 0.05}, -20, -15};
    ControlPose& lying = keys.at(0.86);
    lying.hipOffset = {0, -0.86, -0.52};
    lying.pelvis = {-88, 0, 0};
    lying.chest = {-90, 0, 0};
    lying.head = {-75, 0, 0};
    lying.right = handTransform({-0.7, 0.98, -0.35}, {-0.5, 0, -1}, {-1, 0, 0.3});
    lying.left = mirroredHand(handTransform({-0.58, 0.98, -0.06}, {-1, 0, -0.5}, {-0.5, 0, 1}));
    lying.rightFoot = {{-0.24, 0.03, 0.3}, -20, -65};
    ControlPose& bounced = keys.at(0.98);
    bounced.chest.x = -84;
    bounced.head.x = -80;
    bounced.right.position.y = bounced.left.position.y = 0.9;
    ControlPose& still = keys.at(1.3);
    still.chest.x = -90;
    still.head = {-96, 0, 12};
    still.leftFoot = {{0.22, 0.02, 0.24}, 20, -50};
    return keys.clip("death");
}

} // namespace

ControlPose readyPose() {
    ControlPose p;
    p.hipOffset = {0, -0.055, 0};
    p.pelvis = {3, -16, 0};
    p.chest = {6, -8, 0};
    p.right = handTransform({-0.34, 0.93, 0.1}, {-0.32, -0.2, 1}, {0, -1, 0});
    p.left = mirroredHand(handTransform({-0.29, 1.02, 0.24}, {0.1, 0.55, 1}, {0.15, -1, 0.5}));
    p.leftFoot = {{0.17, 0, 0.15}, 6};
    p.rightFoot = {{-0.18, 0, -0.19}, -32};
    return p;
}

ControlPose crouchedPose() {
    ControlPose p = readyPose();
    p.hipOffset = {0, -0.46, -0.1};
    p.pelvis.x = 22;
    p.chest.x = 34;
    p.right = handTransform({-0.38, 1.0, 0.3}, {-0.3, 0.08, 1}, {0, -1, 0});
    p.left.position += Vec3(0, 0.07, 0.17);
    p.rightFoot = {{-0.18, 0, -0.27}, -22, 35};
    return p;
}

std::vector<Clip> directionalClips() {
    std::vector<Clip> clips;
    for (const auto& [name, gait] : namedGaits()) {
        clips.push_back(directionalClip(name + "Left", gait, {1, 0, 0}));
        clips.push_back(directionalClip(name + "Right", gait, {-1, 0, 0}));
        clips.push_back(directionalClip(name + "Back", gait, {0, 0, -1}));
    }
    return clips;
}

Gaits mannequinGaits() {
    const auto clipsOf = [](const std::string& name) {
        return DirectionalClips{name + "Left", name + "Right", name + "Back"};
    };
    const auto [walk, run, crouchWalk] = namedGaits();
    return {clipsOf(walk.name), clipsOf(run.name), clipsOf(crouchWalk.name)};
}

std::vector<Clip> movementClips() {
    const auto [walk, run, crouchWalk] = namedGaits();
    return {breathing("idle", readyPose()),
            gaitClip(walk.name, walk.gait),
            gaitClip(run.name, run.gait),
            breathing("crouch", crouchedPose()),
            gaitClip(crouchWalk.name, crouchWalk.gait),
            jumpClip(),
            fallClip(),
            swimClip(),
            hitClip(),
            deathClip()};
}

} // namespace tiltyard::armoury
