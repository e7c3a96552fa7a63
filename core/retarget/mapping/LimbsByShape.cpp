#include "core/retarget/mapping/Mapping.h"

#include <algorithm>
#include <cmath>
#include <limits>

// Scores are logarithms: each fact that speaks against a reading takes something off.
namespace tiltyard::retarget {
namespace {

enum class LimbKind : std::uint8_t { Arm, Leg };

constexpr double noScore = -std::numeric_limits<double>::infinity();

struct LimbReading {
    std::array<int, 3> joints{noJoint, noJoint, noJoint};
    double length = 0;
    double score = noScore;
};

struct LimbPair {
    std::array<int, 2> roots{};
    std::array<LimbReading, 2> limbs;

    double length() const { return (limbs[0].length + limbs[1].length) / 2; }
    double score() const { return (limbs[0].score + limbs[1].score) / 2; }
};

double squaredLogRatio(double a, double b) {
    return std::pow(std::log(a / b), 2);
}

/// How unlike twist joints those inside one bone are. Twist joints lie on the bone and divide it evenly.
double costOfInnerJoints(const JointTree& tree, std::span<const int> bone) {
    const Vec3 start = tree.position(bone.front());
    const Vec3 along = tree.position(bone.back()) - start;
    double cost = 0;
    for (std::size_t i = 1; i + 1 < bone.size(); ++i) {
        const Vec3 offset = tree.position(bone[i]) - start;
        const double share = glm::dot(offset, along) / lengthSquared(along);
        const double even = static_cast<double>(i) / static_cast<double>(bone.size() - 1);
        const double aside = glm::length(offset - along * share) / glm::length(along);
        const bool atAnEnd = std::min(std::abs(share), std::abs(share - 1)) < 0.02;
        cost += 5 * aside + (atAnEnd ? 0.01 : 0.08 + 2 * std::abs(share - even));
    }
    return cost;
}

LimbReading readLimb(const JointTree& tree, std::span<const int> chain, std::array<std::size_t, 3> at, LimbKind kind) {
    LimbReading limb{{chain[at[0]], chain[at[1]], chain[at[2]]}};
    const Vec3 upper = tree.position(limb.joints[1]) - tree.position(limb.joints[0]);
    const Vec3 lower = tree.position(limb.joints[2]) - tree.position(limb.joints[1]);
    const double upperLength = glm::length(upper);
    const double lowerLength = glm::length(lower);
    if (!(std::min(upperLength, lowerLength) > 0.35 * std::max(upperLength, lowerLength)) ||
        !tree.deforms(limb.joints[1])) {
        return limb;
    }
    limb.length = upperLength + lowerLength;
    const double bend = std::acos(std::clamp(glm::dot(upper, lower) / upperLength / lowerLength, -1.0, 1.0));
    const double lead = tree.distance(chain.front(), limb.joints[0]) / limb.length;
    const bool hasFingers = kind == LimbKind::Arm && tree[limb.joints[2]].children.size() >= 2;
    limb.score = std::log(limb.length) - 1.5 * squaredLogRatio(upperLength, lowerLength) - 0.2 * bend * bend -
                 costOfInnerJoints(tree, chain.subspan(at[0], at[1] - at[0] + 1)) -
                 costOfInnerJoints(tree, chain.subspan(at[1], at[2] - at[1] + 1)) -
                 std::max(0.0, lead - (kind == LimbKind::Arm ? 0.45 : 0.2)) + (hasFingers ? 0.3 : 0) -
                 (tree.isBone(limb.joints[2]) ? 0 : 0.3);
    return limb;
}

LimbReading bestLimbFrom(const JointTree& tree, int root, LimbKind kind) {
    constexpr std::size_t maxJointsOfALimb = 14;
    const std::vector<int> chain = tree.chainFrom(root);
    LimbReading best;
    for (std::size_t end = 2; end < std::min(chain.size(), maxJointsOfALimb); ++end) {
        for (std::size_t middle = 1; middle < end; ++middle) {
            for (std::size_t start = 0; start < middle; ++start) {
                if (const LimbReading limb = readLimb(tree, chain, {start, middle, end}, kind);
                    limb.score > best.score) {
                    best = limb;
                }
            }
        }
    }
    return best;
}

/// The likeliest pairs of sibling chains that are alike.
std::vector<LimbPair> limbPairs(const JointTree& tree, LimbKind kind) {
    static constexpr std::size_t maxPairs = 48;
    const auto keepBest = [](auto& readings, const auto& score) {
        std::ranges::stable_sort(readings, std::greater{}, score);
        readings.resize(std::min(readings.size(), maxPairs));
    };
    std::vector<LimbPair> pairs;
    for (int parent = 0; parent < tree.size(); ++parent) {
        std::vector<std::pair<int, LimbReading>> limbs;
        for (const int child : tree[parent].children) {
            if (tree[parent].children.size() > 1 && tree.deforms(child)) {
                limbs.emplace_back(child, bestLimbFrom(tree, child, kind));
            }
        }
        keepBest(limbs, [](const auto& limb) { return limb.second.score; });
        for (std::size_t a = 0; a < limbs.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                if (limbs[a].second.length > 0 &&
                    squaredLogRatio(limbs[a].second.length, limbs[b].second.length) < 0.04) {
                    pairs.push_back({{limbs[a].first, limbs[b].first}, {limbs[a].second, limbs[b].second}});
                }
            }
        }
    }
    keepBest(pairs, &LimbPair::score);
    return pairs;
}

void setLimb(HumanoidMap& map, HumanBone upper, BodySide side, const LimbReading& limb) {
    for (std::size_t i = 0; i < limb.joints.size(); ++i) {
        map[onSide(static_cast<HumanBone>(static_cast<std::size_t>(upper) + i), side)] = limb.joints[i];
    }
}

Vec3 acrossPair(const JointTree& tree, const LimbPair& pair) {
    return normalisedOr(tree.position(pair.limbs[0].joints[0]) - tree.position(pair.limbs[1].joints[0]), Vec3(0));
}

bool areSeparate(const JointTree& tree, const LimbPair& arms, const LimbPair& legs) {
    return std::ranges::none_of(arms.roots, [&](int arm) {
        return std::ranges::any_of(legs.roots,
                                   [&](int leg) { return tree.isInSubtree(arm, leg) || tree.isInSubtree(leg, arm); });
    });
}

/// Four fingers, or the strands of a wig, may have a body's proportions, but most of the skeleton is far from them.
bool spansSkeleton(const JointTree& tree, const Vec3& centre, double height) {
    int nearby = 0;
    int all = 0;
    for (int joint = 0; joint < tree.size(); ++joint) {
        if (tree.isBone(joint)) {
            nearby += glm::distance(tree.position(joint), centre) < 1.5 * height ? 1 : 0;
            ++all;
        }
    }
    return 2 * nearby > all;
}

/// Legs hang side by side from the root's end of the trunk, and in most files they point down. Wings do none of that.
double likenessToLegs(const JointTree& tree, const LimbPair& legs, const LimbPair& arms) {
    const auto along = [&](const LimbReading& limb) {
        return normalisedOr(tree.position(limb.joints[0]) - tree.position(limb.joints[2]), Vec3(0));
    };
    const int pelvis = tree[legs.roots[0]].parent;
    const int chest = tree[arms.roots[0]].parent;
    return glm::dot(along(legs.limbs[0]), along(legs.limbs[1])) +
           0.25 * (along(legs.limbs[0]) + along(legs.limbs[1])).y - (tree.isInSubtree(pelvis, chest) ? 1 : 0);
}

} // namespace

std::optional<HumanoidMap> limbsByShape(const JointTree& tree) {
    using enum HumanBone;
    std::optional<HumanoidMap> best;
    double bestScore = noScore;
    const std::vector<LimbPair> armPairs = limbPairs(tree, LimbKind::Arm);
    for (const LimbPair& legs : limbPairs(tree, LimbKind::Leg)) {
        for (const LimbPair& arms : armPairs) {
            const double parallel = glm::dot(acrossPair(tree, arms), acrossPair(tree, legs));
            HumanoidMap map;
            setLimb(map, LeftUpperLeg, BodySide::Left, legs.limbs[0]);
            setLimb(map, LeftUpperLeg, BodySide::Right, legs.limbs[1]);
            setLimb(map, LeftUpperArm, BodySide::Left, arms.limbs[parallel > 0 ? 0 : 1]);
            setLimb(map, LeftUpperArm, BodySide::Right, arms.limbs[parallel > 0 ? 1 : 0]);
            if (!areSeparate(tree, arms, legs) || !hasHumanProportions(tree, map)) {
                continue;
            }
            // Wings are longer than arms, and hair is shorter.
            const double height = glm::distance(midpointOf(tree, map, LeftUpperArm), midpointOf(tree, map, LeftFoot));
            const double score = legs.score() + likenessToLegs(tree, legs, arms) + arms.score() -
                                 std::log(arms.length()) - 3 * squaredLogRatio(arms.length(), 0.43 * height) +
                                 2 * std::abs(parallel);
            if (score > bestScore && spansSkeleton(tree, midpointOf(tree, map, LeftUpperArm), height)) {
                best = map;
                bestScore = score;
            }
        }
    }
    return best;
}

} // namespace tiltyard::retarget
