#include "core/retarget/mapping/Mapping.h"

#include <algorithm>

namespace tiltyard::retarget {
namespace {

struct Digit {
    std::vector<int> joints;
    std::optional<Finger> finger;
};

std::optional<Finger> fingerNamedBy(std::string_view name) {
    constexpr std::pair<std::string_view, Finger> names[] = {{"thumb", Finger::Thumb}, {"index", Finger::Index},
                                                             {"mid", Finger::Middle},  {"ring", Finger::Ring},
                                                             {"pink", Finger::Little}, {"little", Finger::Little}};
    for (const auto& [word, finger] : names) {
        if (hasWord(name, {word})) {
            return finger;
        }
    }
    return std::nullopt;
}

/// The chains of bones below a hand, each from where it no longer branches.
void collectDigits(const JointTree& tree, int palm, std::vector<Digit>& digits) {
    for (const int child : tree[palm].children) {
        if (!tree.isBone(child) || hasWord(tree.name(child), {"socket", "slot", "handslot", "weapon", "prop", "ik"})) {
            continue;
        }
        if (std::ranges::count_if(tree[child].children, [&](int each) { return tree[each].reach > 0; }) > 1) {
            collectDigits(tree, child, digits);
            continue;
        }
        Digit digit{tree.chainFrom(child)};
        std::erase_if(digit.joints, [&](int joint) { return !tree.isBone(joint); });
        for (const int joint : digit.joints) {
            digit.finger = digit.finger ? digit.finger : fingerNamedBy(tree.name(joint));
        }
        if (digit.finger || digit.joints.size() > 1) {
            digits.push_back(std::move(digit));
        }
    }
}

/// The thumb starts or ends nearest to the wrist, and the others follow in order of their distance from it.
void nameDigitsByShape(const JointTree& tree, int hand, std::vector<Digit>& digits) {
    const auto extent = [&](const Digit& digit) {
        return tree.distance(digit.joints[std::min<std::size_t>(1, digit.joints.size() - 1)], hand);
    };
    std::ranges::stable_sort(digits, {}, extent);
    const int thumb = digits.front().joints[std::min<std::size_t>(1, digits.front().joints.size() - 1)];
    std::ranges::stable_sort(digits.begin() + 1, digits.end(), {},
                             [&](const Digit& digit) { return tree.distance(digit.joints.front(), thumb); });
    for (std::size_t i = 0; i < digits.size(); ++i) {
        digits[i].finger = digits.size() == 1      ? Finger::Middle
                           : i < allFingers.size() ? std::optional(allFingers[i])
                                                   : std::nullopt;
    }
}

/// A metacarpal starts near the wrist and runs through the palm.
bool startsInPalm(const JointTree& tree, int hand, const Digit& digit) {
    return digit.finger != Finger::Thumb && digit.joints.size() > 1 &&
           tree.distance(digit.joints[0], hand) < 0.52 * tree.distance(digit.joints[1], hand);
}

} // namespace

void mapToes(const JointTree& tree, BodySide side, HumanoidMap& map) {
    const int foot = map[onSide(HumanBone::LeftFoot, side)];
    if (foot == noJoint) {
        return;
    }
    for (const int joint : tree.chainFrom(foot)) {
        const bool isNamed = hasWord(tree.name(joint), {"toe", "ball"});
        if (tree.distance(joint, foot) > 0.3 * tree[foot].reach && (tree.isBone(joint) || isNamed)) {
            fillBone(map, onSide(HumanBone::LeftToes, side), joint);
        }
    }
}

void mapFingers(const JointTree& tree, BodySide side, HumanoidMap& map) {
    const int hand = map[onSide(HumanBone::LeftHand, side)];
    if (hand == noJoint) {
        return;
    }
    std::vector<Digit> digits;
    collectDigits(tree, hand, digits);
    if (!digits.empty() && std::ranges::none_of(digits, [](const Digit& digit) { return digit.finger.has_value(); })) {
        nameDigitsByShape(tree, hand, digits);
    }
    if (const int wrist = tree[hand].parent; wrist != noJoint) {
        std::vector<Digit> beside;
        collectDigits(tree, wrist, beside);
        std::ranges::copy_if(beside, std::back_inserter(digits), [&](const Digit& digit) {
            return digit.finger == Finger::Thumb && !tree.isInSubtree(digit.joints.front(), hand);
        });
    }
    for (const Digit& digit : digits) {
        if (!digit.finger) {
            continue;
        }
        const auto bones = std::span(digit.joints).subspan(startsInPalm(tree, hand, digit) ? 1 : 0);
        for (int segment = 0; segment < std::min(bonesPerFinger, static_cast<int>(bones.size())); ++segment) {
            fillBone(map, fingerBone(side, *digit.finger, segment), bones[static_cast<std::size_t>(segment)]);
        }
    }
}

} // namespace tiltyard::retarget
