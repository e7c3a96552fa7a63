#include "resources/armoury/Keyframes.h"
#include "resources/armoury/Moves.h"

namespace tiltyard::forge {
namespace {

/// Knees bent behind the weapon, with the trunk turned by `twist`.
Posture braced(double twist, const Transform& right) {
    Posture p = readyPosture();
    p.shift = {0, -0.11, -0.02};
    p.pelvis.y = 0.4 * twist - 12;
    p.chest = {7, twist, 0};
    p.head = {6, 0.3 * twist, 0};
    p.right = right;
    p.left = Transform{Vec3(0), yawRotation(twist)} * otherSide(holding({-0.3, 1.08, 0.16}, {0, 0.8, 1}, {0, -1, 0.6}));
    return p;
}

/// Up fast, held, and down again. `passing` is where the right hand is half way, if it must go round the body.
Parry parry(const std::string& name, const Posture& held, const std::optional<Transform>& passing = {}) {
    constexpr double hold = 0.2;
    Posture ready = readyPosture();
    ready.handGap = held.handGap;
    Keyframes keys(ready);
    if (passing) {
        keys.at(hold / 2, braced(held.chest.y / 2, *passing));
    }
    keys.at(hold, held);
    keys.at(0.4).shift.y -= 0.01;
    if (passing) {
        keys.at(0.55, braced(held.chest.y / 2, *passing));
    }
    keys.at(0.7, ready);
    const std::string clip = clipNameFor("guard " + name);
    return {keys.clip(clip), {.name = name, .clip = clip, .hold = hold}};
}

} // namespace

std::vector<Parry> parries() {
    Posture high = braced(6, holding({-0.36, 1.8, 0.34}, {1, 0.14, 0.12}, {0, 1, 0.6}));
    high.chest.x = -2;
    high.head.x = -10;

    Posture back = braced(-24, holding({-0.2, 1.88, -0.3}, {0.45, -1, -0.36}, {0.3, 0.3, -1}));
    back.chest.x = 10;
    back.head = {14, -60, 0};

    Posture haft = braced(-10, holding({-0.06, 1.3, 0.46}, {-0.62, 0.75, 0.1}, {0, 0, 1}));
    haft.bothHands = 1;
    haft.handGap = 0.26;

    Posture crossed = braced(0, holding({-0.15, 1.3, 0.44}, {0.7, 0.8, 0.25}, {0, 0, 1}));
    crossed.left = otherSide(holding({-0.15, 1.3, 0.4}, {0.7, 0.8, 0.25}, {0, 0, 1}));

    Posture shield = braced(-26, holding({-0.38, 1.12, 0}, {-0.1, 0.7, 1}, {0, -1, 0.5}));
    shield.left = holding({0.02, 1.36, 0.42}, {0, 1, -0.1}, {-1, 0, 0.12});

    return {parry("front", braced(8, holding({-0.36, 1.27, 0.52}, {1, 0.24, 0.04}, {0, 0, 1}))),
            parry("left", braced(44, holding({0.26, 1.56, 0.36}, {0.2, -1, 0.06}, {1, 0, 0.5})),
                  holding({-0.12, 1.32, 0.42}, {1, -0.2, 0.6}, {-0.3, 0.4, 1})),
            parry("right", braced(-28, holding({-0.47, 1.04, 0.3}, {-0.06, 1, 0.08}, {-1, 0, 0.7}))),
            parry("high", high),
            parry("back", back, holding({-0.42, 1.55, 0.2}, {-0.1, 1, -0.5}, {0, 0.4, 1})),
            parry("haft", haft),
            parry("crossed", crossed),
            parry("shield", shield)};
}

} // namespace tiltyard::forge
