#include "core/retarget/mapping/Mapping.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace tiltyard::retarget {
namespace {

/// Finds the hips, the spine, the head and the shoulders between four known limbs.
class TrunkMapper {
public:
    TrunkMapper(const JointTree& tree, HumanoidMap& map)
        : tree_(tree), map_(map), pelvis_(midpointOf(tree, map, HumanBone::LeftUpperLeg)),
          trunk_(midpointOf(tree, map, HumanBone::LeftUpperArm) - pelvis_),
          armsRoot_(tree.commonAncestor(map[HumanBone::LeftUpperArm], map[HumanBone::RightUpperArm])) {}

    void run() {
        using enum HumanBone;
        const int named = findNamedJoint(tree_, BodySide::Middle, {"head"}, map_);
        const bool isHead = named != noJoint && heightOf(named) > 0.85 && tree_.isBone(named) && !carriesLimb(named) &&
                            !hangsFromLimb(named);
        fillBone(map_, Head, isHead ? named : headByShape());
        fillBone(map_, Hips, hips());
        if (map_.has(Head) && map_.has(Hips)) {
            mapSpine();
        }
        for (const BodySide side : bothSides) {
            fillBone(map_, onSide(LeftShoulder, side), shoulder(side));
            mapFacePart(onSide(LeftEye, side), "eye");
        }
        mapFacePart(Jaw, "jaw");
    }

private:
    /// 0 at the hip joints and 1 at the shoulder joints.
    double heightOf(int joint) const {
        return glm::dot(tree_.position(joint) - pelvis_, trunk_) / lengthSquared(trunk_);
    }

    /// From the line of the trunk, in lengths of the trunk.
    double distanceAside(int joint) const {
        return glm::distance(tree_.position(joint), pelvis_ + trunk_ * heightOf(joint)) / glm::length(trunk_);
    }

    static constexpr std::array limbRoots{HumanBone::LeftUpperArm, HumanBone::RightUpperArm, HumanBone::LeftUpperLeg,
                                          HumanBone::RightUpperLeg};

    bool carriesLimb(int joint) const {
        return std::ranges::any_of(limbRoots, [&](HumanBone bone) { return tree_.isInSubtree(map_[bone], joint); });
    }

    bool hangsFromLimb(int joint) const {
        return std::ranges::any_of(limbRoots, [&](HumanBone bone) { return tree_.isInSubtree(joint, map_[bone]); });
    }

    /// Above the shoulders: the joint with most skin or, without a mesh, the one where the neck branches or ends.
    int headByShape() const {
        int best = noJoint;
        std::tuple<double, std::size_t, double> bestRank;
        for (int joint = 0; joint < tree_.size(); ++joint) {
            const int parent = tree_[joint].parent;
            if (heightOf(joint) < 0.85 || distanceAside(joint) > 0.6 || !tree_.isBone(joint) || carriesLimb(joint) ||
                hangsFromLimb(joint) || parent == noJoint) {
                continue;
            }
            const int above = tree_[parent].parent;
            const bool marksCrown = tree_[joint].children.empty() && !carriesLimb(parent) && !carriesLimb(above) &&
                                    tree_.distance(joint, parent) > 1.3 * tree_.distance(parent, above);
            const bool isInHead = best != noJoint && tree_[best].children.size() > 1 && tree_.isInSubtree(joint, best);
            const std::tuple rank(tree_.hasSkin() ? tree_[joint].weight : 0,
                                  std::max<std::size_t>(tree_[joint].children.size(), 1), heightOf(joint));
            if (best == noJoint || (rank > bestRank && !isInHead && (tree_.hasSkin() || !marksCrown))) {
                best = joint;
                bestRank = rank;
            }
        }
        // A joint inside the skull may have been given more of the skin than the head itself.
        const int parent = best == noJoint ? noJoint : tree_[best].parent;
        const bool isInSkull = parent != noJoint && tree_[best].children.empty() && !carriesLimb(parent) &&
                               tree_[parent].parent != noJoint && !carriesLimb(tree_[parent].parent) &&
                               heightOf(tree_[parent].parent) > 0.9 &&
                               tree_.distance(best, parent) < 0.9 * tree_.distance(parent, tree_[parent].parent);
        return isInSkull ? parent : best;
    }

    int hips() const {
        const auto fromPelvis = [&](int joint) { return glm::distance(tree_.position(joint), pelvis_); };
        const int top = map_.has(HumanBone::Head) ? map_[HumanBone::Head] : armsRoot_;
        const int legsRoot = tree_.commonAncestor(map_[HumanBone::LeftUpperLeg], map_[HumanBone::RightUpperLeg]);
        int joint = top == noJoint || legsRoot == noJoint ? noJoint : tree_.commonAncestor(legsRoot, top);
        if (joint != noJoint && fromPelvis(joint) < 0.5 * glm::length(trunk_)) {
            // A Biped's thighs hang from its first spine joint.
            const int parent = tree_[joint].parent;
            const bool parentIsNearer = parent != noJoint && tree_.isBone(parent) && heightOf(joint) > 0.1 &&
                                        fromPelvis(parent) < 0.5 * fromPelvis(joint);
            return parentIsNearer ? parent : joint;
        }
        // The legs hang from a root on the floor, as Rigify's may, so the spine begins by itself.
        joint = noJoint;
        for (int below = top; below != noJoint; below = tree_[below].parent) {
            if (!map_.boneOf(below) && (joint == noJoint || fromPelvis(below) < fromPelvis(joint))) {
                joint = below;
            }
        }
        return joint;
    }

    void mapSpine() {
        using enum HumanBone;
        std::vector<int> chain;
        for (int joint = tree_[map_[Head]].parent; joint != map_[Hips]; joint = tree_[joint].parent) {
            if (joint == noJoint) {
                return;
            }
            const bool isPelvis = heightOf(joint) < heightOf(map_[Hips]) - 0.02 ||
                                  (heightOf(joint) < 0.2 && hasWord(tree_.name(joint), {"hip", "pelvis"}));
            if (!isPelvis) {
                chain.insert(chain.begin(), joint);
            }
        }
        // A Biped's clavicles hang from its neck.
        const bool armsOnChain = std::ranges::count(chain, armsRoot_) > 0;
        const auto neck = std::ranges::find_if(chain, [&](int joint) {
            return (heightOf(joint) > 1 && joint != chain.front()) || (armsOnChain && !carriesLimb(joint));
        });
        if (neck != chain.end()) {
            fillBone(map_, Neck, *neck);
        }
        chain.erase(neck, chain.end());
        if (!chain.empty()) {
            fillBone(map_, Spine, chain.front());
            fillBone(map_, Chest, chain[chain.size() / 2]);
            fillBone(map_, UpperChest, chain.back());
        }
    }

    int shoulder(BodySide side) const {
        const int upperArm = map_[onSide(HumanBone::LeftUpperArm, side)];
        int topmost = noJoint;
        for (int joint = tree_[upperArm].parent; joint != armsRoot_ && joint != noJoint; joint = tree_[joint].parent) {
            topmost = heightOf(joint) > 0.5 ? joint : topmost;
        }
        const int named = findNamedJoint(tree_, side, {"clavicle", "collar", "shoulder"}, map_);
        const bool isNamedWell = named != noJoint && tree_[named].weight > 0 && !hangsFromLimb(named) &&
                                 tree_.distance(named, upperArm) < 0.6 * glm::length(trunk_) &&
                                 (topmost == noJoint || hasWord(tree_.name(named), {"def"}));
        return isNamedWell ? named : topmost;
    }

    void mapFacePart(HumanBone bone, std::string_view name) {
        const int joint = findNamedJoint(tree_, sideOfBone(bone), {name}, map_);
        if (joint != noJoint && tree_.isInSubtree(joint, map_[HumanBone::Head])) {
            fillBone(map_, bone, joint);
        }
    }

    const JointTree& tree_;
    HumanoidMap& map_;
    Vec3 pelvis_;
    Vec3 trunk_;
    int armsRoot_;
};

} // namespace

void mapTrunk(const JointTree& tree, HumanoidMap& map) {
    if (hasAllLimbs(map)) {
        TrunkMapper(tree, map).run();
    } else {
        fillBone(map, HumanBone::Hips, findNamedJoint(tree, BodySide::Middle, {"hips", "hip", "pelvis"}, map));
        fillBone(map, HumanBone::Head, findNamedJoint(tree, BodySide::Middle, {"head"}, map));
    }
}

} // namespace tiltyard::retarget
