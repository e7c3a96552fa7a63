#include "core/posing/KeyPoses.h"
#include "resources/armoury/MannequinClips.h"

namespace tiltyard::armoury {
namespace {

/// Knees bent behind the weapon, with the trunk turned by `twist`.
ControlPose bracedPose(double twist, const Transform& right) {
    ControlPose p = readyPose();
    p.hipOffset = {0, -0.11, -0.02};
    p.pelvis.y = 0.4 * twist - 12;
    p.chest = {7, twist, 0};
    p.head = {6, 0.3 * twist, 0};
    p.right = right;
    p.left = Transform{Vec3(0), yawRotation(twist)} *
             mirroredHand(handTransform({-0.3, 1.08, 0.16}, {0, 0.8, 1}, {0, -1, 0.6}));
    return p;
}

/// Up fast, held, and down again. `passing` is where the right hand is half way, if it must go round the body.
GuardAsset makeGuard(const std::string& name, const ControlPose& held, const std::optional<Transform>& passing = {}) {
    constexpr double hold = 0.2;
    ControlPose ready = readyPose();
    ready.handSpacing = held.handSpacing;
    Keyframes keys(ready);
    if (passing) {
        keys.at(hold / 2, bracedPose(held.chest.y / 2, *passing));
    }
    keys.at(hold, held);
    keys.at(0.4).hipOffset.y -= 0.01;
    if (passing) {
        keys.at(0.55, bracedPose(held.chest.y / 2, *passing));
    }
    keys.at(0.7, ready);
    const std::string clip = clipNameFor("guard " + name);
    return {keys.clip(clip), {.name = name, .clip = clip, .hold = hold}, keyedClipOf(keys, clip)};
}

} // namespace

std::vector<GuardAsset> guardAssets() {
    ControlPose high = bracedPose(6, handTransform({-0.36, 1.8, 0.34}, {1, 0.14, 0.12}, {0, 1, 0.6}));
    high.chest.x = -2;
    high.head.x = -10;

    ControlPose back = bracedPose(-24, handTransform({-0.2, 1.88, -0.3}, {0.45, -1, -0.36}, {0.3, 0.3, -1}));
    back.chest.x = 10;
    back.head = {14, -60, 0};

    ControlPose haft = bracedPose(-10, handTransform({-0.06, 1.3, 0.46}, {-0.62, 0.75, 0.1}, {0, 0, 1}));
    haft.bothHands = 1;
    haft.handSpacing = 0.26;

    ControlPose crossed = bracedPose(0, handTransform({-0.15, 1.3, 0.44}, {0.7, 0.8, 0.25}, {0, 0, 1}));
    crossed.left = mirroredHand(handTransform({-0.15, 1.3, 0.4}, {0.7, 0.8, 0.25}, {0, 0, 1}));

    ControlPose shield = bracedPose(-26, handTransform({-0.38, 1.12, 0}, {-0.1, 0.7, 1}, {0, -1, 0.5}));
    shield.left = handTransform({0.02, 1.36, 0.42}, {0, 1, -0.1}, {-1, 0, 0.12});

    return {makeGuard("front", bracedPose(8, handTransform({-0.36, 1.27, 0.52}, {1, 0.24, 0.04}, {0, 0, 1}))),
            makeGuard("left", bracedPose(44, handTransform({0.26, 1.56, 0.36}, {0.2, -1, 0.06}, {1, 0, 0.5})),
                      handTransform({-0.12, 1.32, 0.42}, {1, -0.2, 0.6}, {-0.3, 0.4, 1})),
            makeGuard("right", bracedPose(-28, handTransform({-0.47, 1.04, 0.3}, {-0.06, 1, 0.08}, {-1, 0, 0.7}))),
            makeGuard("high", high),
            makeGuard("back", back, handTransform({-0.42, 1.55, 0.2}, {-0.1, 1, -0.5}, {0, 0.4, 1})),
            makeGuard("haft", haft),
            makeGuard("crossed", crossed),
            makeGuard("shield", shield)};
}

} // namespace tiltyard::armoury
