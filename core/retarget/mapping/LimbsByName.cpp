#include "core/retarget/mapping/Mapping.h"

#include <algorithm>
#include <tuple>

namespace tiltyard::retarget {
namespace {

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// `mixamorig:LeftForeArm` and `DEF-forearm.L.001` are both `forearm`. Empty for a joint that only helps a bone.
std::string partNamedBy(std::string_view name) {
    std::string part;
    for (const std::string& word : wordsOf(name.substr(name.find_last_of(":|") + 1))) {
        if (isAmong(word, {"ik", "ctrl", "control", "pole", "target", "twist", "roll", "end", "nub", "mch", "tweak",
                           "thumb", "index", "middle", "ring", "pinky", "little", "finger"})) {
            return {};
        }
        const bool isTag = isAmong(word, {"l", "r", "left", "right", "m", "c", "x", "def", "jnt", "joint", "bone", "bn",
                                          "bind", "bend", "stretch", "fk", "skin"});
        if (!isTag && (word.front() < '0' || word.front() > '9')) {
            part += word;
        }
    }
    return part;
}

} // namespace

int findNamedJoint(const JointTree& tree, BodySide side, std::initializer_list<std::string_view> endings,
                   const HumanoidMap& taken) {
    int best = noJoint;
    std::tuple<bool, std::ptrdiff_t, bool> bestRank;
    for (int joint = 0; joint < tree.size(); ++joint) {
        const std::string_view name = tree.name(joint);
        if (sideOf(name.substr(name.find_last_of(":|") + 1)) != side || taken.boneOf(joint)) {
            continue;
        }
        const std::string part = partNamedBy(name);
        const auto* ending = std::ranges::find_if(endings, [&](std::string_view end) { return part.ends_with(end); });
        const std::tuple rank(tree.deforms(joint), endings.end() - ending,
                              tree[joint].weight > 0 || hasWord(name, {"def"}));
        if (ending != endings.end() && (best == noJoint || rank > bestRank)) {
            best = joint;
            bestRank = rank;
        }
    }
    return best;
}

HumanoidMap limbsByName(const JointTree& tree) {
    using enum HumanBone;
    HumanoidMap map;
    for (const BodySide side : bothSides) {
        const auto find = [&](HumanBone bone, std::initializer_list<std::string_view> endings) {
            fillBone(map, onSide(bone, side), findNamedJoint(tree, side, endings, map));
        };
        find(LeftLowerArm, {"forearm", "lowerarm", "armlower", "lowarm", "elbow", "radius"});
        find(LeftUpperArm, {"upperarm", "armupper", "uparm", "humerus", "arm", "shldr", "shoulder"});
        find(LeftHand, {"hand", "wrist", "palm"});
        // A plain `leg` is whichever half has no other name.
        find(LeftUpperLeg, {"thigh", "upperleg", "legupper", "upleg", "femur"});
        find(LeftLowerLeg, {"lowerleg", "leglower", "lowleg", "calf", "shin", "tibia"});
        if (map.has(onSide(LeftUpperLeg, side))) {
            find(LeftLowerLeg, {"leg"});
        }
        find(LeftLowerLeg, {"knee"});
        find(LeftUpperLeg, {"leg", "hip"});
        find(LeftFoot, {"ankle", "foot"});
    }
    return map;
}

} // namespace tiltyard::retarget
