#include "core/geometry/Elementary.h"
#include "core/posing/KeyPoses.h"
#include "resources/armoury/MannequinClips.h"

#include <cctype>
#include <cmath>

namespace tiltyard::armoury {
namespace {

double toHundredths(double seconds) {
    return std::round(seconds * 100) / 100;
}

AttackAsset makeAttack(const std::string& name, const Keyframes& keys, std::vector<HitWindow> windows,
                       double damageScale) {
    for (HitWindow& window : windows) {
        window.from = toHundredths(window.from);
        window.to = toHundredths(window.to);
    }
    return {keys.clip(clipNameFor(name)),
            {.name = name, .clip = clipNameFor(name), .windows = windows, .damageScale = damageScale},
            keyedClipOf(keys, clipNameFor(name))};
}

/// The plane of a cut, through the shoulders. Angles in it are 0 straight ahead and grow toward where the cut starts.
struct Arc {
    double from = 0; ///< Seen from behind: 0 is from above, 90 from the right and -90 from the left.
    double dip = 0;  ///< How far below level "straight ahead" is.
    Vec3 pivot{-0.13, 1.37, 0.06};

    double sideways() const { return elementary::sin(glm::radians(from)); }
    double downward() const { return elementary::cos(glm::radians(from)); }

    Vec3 toward(double angle) const {
        const double a = glm::radians(angle);
        return rotationFromDegrees({dip, 0, from}) * Vec3(0, elementary::sin(a), elementary::cos(a));
    }

    /// The right hand `reach` from the pivot at the angle `arm`, with the edge leading. `raise` tips the blade upward.
    Transform hand(double arm, double reach, double blade, double raise = 0) const {
        return handTransform(pivot + toward(arm) * reach, toward(blade) + worldUp * raise, toward(blade - 90));
    }
};

struct Cut {
    Arc arc;
    double windUp = 0.32;
    double strike = 0.2;
    double recovery = 0.48;
    double follow = 1;      ///< How far the blade runs on past the target.
    double step = 0.24;     ///< Of the front foot.
    double sink = 0.08;     ///< Of the hips, into the blow.
    double handSpacing = 0; ///< Above 0, both hands hold the weapon.
    double damageScale = 1;
};

/// Wind-up, then a strike led by the hips, chest, arm and blade in turn, then follow-through, a pause and recovery.
AttackAsset cut(const std::string& name, const Cut& c) {
    const Arc& arc = c.arc;
    const bool both = c.handSpacing > 0;
    const double twist = arc.sideways();
    const double forwardBend = arc.downward();
    const double lead =
        both ? 0 : 20 * (1 - 0.6 * std::abs(twist)); // One arm reaches farther with its shoulder forward.
    const double coiled = 0.43 + 0.07 * std::max(forwardBend, 0.0);
    const double struck = c.windUp + c.strike;
    ControlPose ready = readyPose();
    ready.handSpacing = both ? c.handSpacing : ready.handSpacing;
    Keyframes keys(ready);

    // `body` runs from -1 at full wind-up to 1 at full follow-through; `hips` likewise, ahead of it.
    const auto key = [&](double time, double body, double hips, const Transform& hand) -> ControlPose& {
        ControlPose& p = keys.at(time, ready);
        const double weight = (hips + 1) / 2;
        p.hipOffset += Vec3(0.04 * twist * hips, -c.sink * weight, -0.06 + (0.06 + 0.7 * c.step) * weight);
        p.chest = {8 + 30 * c.sink + body * (5 + 15 * forwardBend), body * (48 * twist + lead),
                   -7 * body * twist * forwardBend};
        // In a backhand the sword shoulder stays forward until the blade has passed.
        p.chest.y += both ? 0 : 34 * std::max(-twist, 0.0) * std::max(0.0, 1 - std::abs(body - 0.35) / 0.8);
        p.pelvis = {4 + 6 * weight, -8 + hips * (26 * twist + 0.6 * lead), 0};
        p.head = {4, 0.15 * p.chest.y, 0};
        p.right = hand;
        p.bothHands = both ? 1 : 0;
        // The free hand balances the blade: out in front in the coil, and drawn back by the ribs in the blow.
        const Transform trunk{{0, 0, 0.006 * p.chest.x}, yawRotation(0.85 * p.chest.y)};
        p.left = trunk *
                 mirroredHand(handTransform({-0.36, 1.1 - 0.06 * body, 0.14 - 0.16 * body}, {0, 0.8, 1}, {0, -1, 0.6}));
        p.leftFoot.at.z += hips > 0.5 ? c.step : hips > -0.5 ? 0.7 * c.step : 0;
        p.rightFoot.heel = 26 * std::max(hips, 0.0);
        p.rightFoot.yaw += 14 * twist * std::max(hips, 0.0);
        return p;
    };
    key(0.5 * c.windUp, -0.55, -0.6, arc.hand(48, 0.42, 85, forwardBend < -0.3 ? 0.3 : 0.9));
    key(c.windUp, -1, -1, arc.hand(88, coiled, 158, 0.3 * std::abs(twist)));
    key(c.windUp + 0.36 * c.strike, -0.45, 0.1, arc.hand(56, 0.53, 108));
    key(c.windUp + 0.68 * c.strike, 0.35, 0.75, arc.hand(8, 0.66, 24));
    key(struck, 0.8, 0.95, arc.hand(-36 * c.follow, 0.65, -42 * c.follow));
    key(struck + 0.22 * c.recovery, 1, 1, arc.hand(-56 * c.follow, 0.56, -76 * c.follow));
    key(struck + 0.42 * c.recovery, 0.85, 0.85, arc.hand(-52 * c.follow, 0.52, -70 * c.follow));
    keys.at(struck + c.recovery, ready);
    return makeAttack(name, keys, {{c.windUp + 0.3 * c.strike, struck + 0.03}}, c.damageScale);
}

struct Thrust {
    double windUp;
    double strike;
    double recovery;
    double step; ///< Of the right foot, which passes the left in a long thrust.
    double damageScale;
};

AttackAsset thrust(const std::string& name, const Thrust& t) {
    const double struck = t.windUp + t.strike;
    const Vec3 aim(0, 1.3 + 0.2 * t.step, 1.7); // Hands sink with the hips, so a deep lunge aims higher.
    const auto pointing = [&](const Vec3& hand) { return handTransform(hand, aim - hand, {-0.5, -1, 0}); };
    Keyframes keys(readyPose());
    ControlPose& drawn = keys.at(t.windUp);
    drawn.hipOffset += Vec3(-0.02, -0.03, -0.05 - 0.04 * t.step);
    drawn.pelvis.y = -30;
    drawn.chest = {2, -42, 0};
    drawn.right = pointing({-0.3, 1.16, -0.1});
    drawn.left.position = {0.12, 1.25, 0.42};
    ControlPose& out = keys.at(struck);
    out.hipOffset = {0, -0.08 - 0.17 * t.step, 0.08 + 0.36 * t.step};
    out.pelvis = {6, 5 + 40 * t.step, 0};
    out.chest = {10 + 10 * t.step, 26 + 32 * t.step, 0};
    out.head.y = 8;
    out.right = pointing({-0.05, 1.34 + 0.14 * t.step, 0.62 + 0.28 * t.step});
    out.left = mirroredHand(handTransform({-0.32, 1.12, -0.12 - 0.25 * t.step}, {-0.8, 0.4, 0.6}, {0, -1, -0.4}));
    out.rightFoot = {{-0.15, 0, -0.19 + t.step}, -20 + 20 * t.step, t.step > 0 ? 0.0 : 22.0};
    out.leftFoot.at.z -= 0.3 * t.step;
    out.leftFoot.yaw += 45 * t.step;
    ControlPose& held = keys.at(struck + 0.25 * t.recovery);
    held.hipOffset.y -= 0.02;
    held.right.position -= Vec3(0, 0.02, 0.05);
    keys.at(struck + t.recovery, readyPose());
    return makeAttack(name, keys, {{t.windUp + 0.25 * t.strike, struck + 0.04}}, t.damageScale);
}

/// A full turn to the left with the blade trailing at arm's length, which whips round as the body comes to the front.
AttackAsset spinningCut() {
    const Arc arc{90, 8};
    Keyframes keys(readyPose());
    ControlPose& coiled = keys.at(0.24);
    coiled.hipOffset.y = -0.16;
    coiled.pelvis.y = -32;
    coiled.chest = {14, -52, 0};
    coiled.right = arc.hand(100, 0.5, 130, 0.2);
    ControlPose& turning = keys.at(0.42);
    turning.spin = 130;
    turning.hipOffset.y = -0.03;
    turning.pelvis.y = 0;
    turning.chest = {4, -18, 0};
    turning.head.y = 30;
    turning.right = arc.hand(100, 0.5, 150, 0.7);
    turning.left = mirroredHand(handTransform({-0.42, 1.2, 0.1}, {0, 1, 1}, {-1, -1, 0}));
    turning.leftFoot = {{0.07, 0, 0}, 10, 20};
    turning.rightFoot = {{-0.16, 0.1, -0.14}, -10, 35};
    ControlPose& landing = keys.at(0.57);
    landing.spin = 300;
    landing.right = arc.hand(50, 0.62, 85);
    ControlPose& through = keys.at(0.66, readyPose());
    through.spin = 360;
    through.hipOffset = {0, -0.15, 0.1};
    through.pelvis.y = 10;
    through.chest = {14, 18, 0};
    through.right = arc.hand(4, 0.7, 12);
    through.left = mirroredHand(handTransform({-0.48, 1.15, -0.1}, {-0.5, 1, 1}, {-1, -1, 0}));
    through.leftFoot.at = {0.24, 0, 0.26};
    ControlPose& past = keys.at(0.74);
    past.chest.y = 46;
    past.right = arc.hand(-42, 0.64, -55);
    ControlPose& spent = keys.at(0.88);
    spent.hipOffset.y = -0.2;
    spent.pelvis.y = 24;
    spent.chest = {18, 58, 0};
    spent.right = arc.hand(-60, 0.56, -88);
    keys.at(1.3, readyPose()).spin = 360;
    return makeAttack("spin", keys, {{0.56, 0.77}}, 1.3);
}

/// Daggers work from a boxer's guard, a step in.
ControlPose daggerPose(double twist, const Transform& right, const Transform& leftAsRight) {
    ControlPose p = readyPose();
    p.hipOffset = {0, -0.12, 0.16};
    p.pelvis = {8, 0.45 * twist - 8, 0};
    p.chest = {15, twist, 0};
    p.right = right;
    p.left = mirroredHand(leftAsRight);
    p.leftFoot.at.z += 0.22;
    p.rightFoot.heel = 18;
    return p;
}

/// The right hand, and then the left, goes from `drawn` through `middle` to `spent`.
AttackAsset daggerPair(const std::string& name, const Transform& drawn, const Transform& middle,
                       const Transform& spent) {
    const Transform close = handTransform({-0.24, 1.2, 0.3}, {0, 0.6, 1}, {0, -1, 0.5});
    Keyframes keys(readyPose());
    ControlPose& gathered = keys.at(0.17, daggerPose(-36, drawn, close));
    gathered.hipOffset = {0, -0.09, -0.02};
    gathered.leftFoot = readyPose().leftFoot;
    keys.at(0.25, daggerPose(8, middle, close));
    keys.at(0.33, daggerPose(38, spent, drawn));
    keys.at(0.39, daggerPose(32, spent, drawn));
    keys.at(0.48, daggerPose(-8, close, middle));
    keys.at(0.56, daggerPose(-38, close, spent));
    keys.at(0.63, daggerPose(-32, close, spent));
    keys.at(0.9, readyPose());
    return makeAttack(name, keys, {{0.2, 0.34, Hand::Right}, {0.43, 0.57, Hand::Left}}, 1);
}

AttackAsset daggerScissors() {
    const Arc arc{55, 6, {-0.16, 1.37, 0.12}};
    Keyframes keys(readyPose());
    const auto key = [&](double time, double lean, const Transform& hand) -> ControlPose& {
        ControlPose& p = keys.at(time, daggerPose(0, hand, {hand.position + Vec3(0, -0.07, 0), hand.rotation}));
        p.chest.x = lean;
        return p;
    };
    ControlPose& raised = key(0.27, -8, arc.hand(82, 0.46, 125));
    raised.hipOffset = {0, -0.04, -0.04};
    raised.leftFoot = readyPose().leftFoot;
    key(0.37, 14, arc.hand(20, 0.62, 35));
    key(0.45, 26, arc.hand(-26, 0.6, -40));
    key(0.56, 29, arc.hand(-36, 0.54, -62));
    keys.at(0.9, readyPose());
    return makeAttack("scissors", keys, {{0.31, 0.47, Hand::Both}}, 1.8);
}

} // namespace

std::string clipNameFor(std::string_view item) {
    std::string name;
    for (std::size_t i = 0; i < item.size(); ++i) {
        if (item[i] != ' ') {
            name += i > 0 && item[i - 1] == ' ' ? static_cast<char>(std::toupper(item[i])) : item[i];
        }
    }
    return name;
}

std::vector<AttackAsset> attackAssets() {
    const Vec3 midline{0, 1.36, 0.08};
    const Arc slashing{72, 10};
    const auto stabbing = [](const Vec3& hand) { return handTransform(hand, {0.12, 0.1, 1}, {-0.6, -1, 0}); };
    return {
        cut("slash", {.arc = {88, 1}}),
        cut("backhand", {.arc = {-88, 4, {-0.02, 1.37, 0.06}}, .windUp = 0.34, .follow = 1.2}),
        cut("cleave", {.arc = {42, 4}, .windUp = 0.36, .follow = 0.9, .sink = 0.11, .damageScale = 1.1}),
        cut("back cleave", {.arc = {-42, 4}, .windUp = 0.36, .follow = 0.88, .sink = 0.11, .damageScale = 1.1}),
        cut("chop", {.arc = {8, 0, {-0.15, 1.37, 0.04}},
                     .windUp = 0.38,
                     .follow = 0.62,
                     .step = 0.3,
                     .sink = 0.13,
                     .damageScale = 1.2}),
        cut("rising cut", {.arc = {138, 8}, .windUp = 0.34, .follow = 1.1, .sink = 0.02}),
        cut("leg sweep", {.arc = {90, 22, {-0.13, 1.3, 0.12}},
                          .windUp = 0.34,
                          .recovery = 0.54,
                          .step = 0.36,
                          .sink = 0.3,
                          .damageScale = 0.8}),
        thrust("short thrust", {0.2, 0.12, 0.35, 0, 0.7}),
        thrust("lunge", {0.34, 0.2, 0.56, 1, 1.2}),
        cut("overhead", {{0, 0, midline}, 0.46, 0.2, 0.6, 0.55, 0.34, 0.2, 0.11, 1.4}),
        spinningCut(),

        cut("heavy chop", {{12, 0, midline}, 0.55, 0.24, 0.71, 0.5, 0.34, 0.22, 0.22, 1.2}),
        cut("heavy sweep", {{82, 10, midline}, 0.5, 0.28, 0.68, 1.15, 0.28, 0.14, 0.22}),
        cut("heavy backhand", {{-72, 10, midline}, 0.5, 0.28, 0.68, 1.1, 0.28, 0.14, 0.22}),
        cut("heavy upswing", {{124, 10, midline}, 0.5, 0.28, 0.68, 1.15, 0.26, 0.05, 0.22}),

        daggerPair("double stab", stabbing({-0.3, 1.14, 0}), stabbing({-0.16, 1.26, 0.55}),
                   stabbing({-0.04, 1.32, 0.8})),
        daggerPair("double slash", slashing.hand(75, 0.42, 115), slashing.hand(14, 0.66, 30),
                   slashing.hand(-34, 0.64, -55)),
        daggerScissors(),
    };
}

} // namespace tiltyard::armoury
