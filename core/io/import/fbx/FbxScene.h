#pragma once

#include "core/io/import/fbx/FbxCurve.h"

#include <array>
#include <map>
#include <set>

// What an FBX file says of its nodes' transforms and keys.
namespace tiltyard::io {

/// The parts of a node's transform, from the outermost.
enum class FbxPart : std::uint8_t {
    Translation,
    RotationOffset,
    RotationPivot,
    PreRotation,
    Rotation,
    PostRotation,
    ScalingOffset,
    ScalingPivot,
    Scaling
};

using FbxParts = std::array<Vec3, 9>;

/// How a node takes its parent's scale, in the order of the file's `InheritType`.
enum class FbxInheritance : std::uint8_t { AlongOwnAxes, Plain, CompensateParent };

struct FbxNode {
    int parent = -1;
    FbxParts parts{};
    int rotationOrder = 0;
    bool rotationActive = true; ///< If not, the order and the pre- and post-rotation do nothing.
    FbxInheritance inheritance = FbxInheritance::Plain;
    Mat4 geometric{1};                ///< Moves its mesh and not the nodes under it.
    std::map<int, Mat4> inverseBinds; ///< Of its skin, by the bone's node.
    bool constrained = false;

    JointPose poseOf(const FbxParts& values) const;
};

/// The keys of one part. An axis with no curve has its value in `constant`.
struct FbxChannel {
    Vec3 constant{0};
    std::array<FbxCurve, 3> curves;
};

struct FbxTake {
    std::string name;
    double start = 0;
    double end = 0;
    std::map<int, std::map<FbxPart, FbxChannel>> channels; ///< By node. Each is from the first layer that has it.
    std::set<int> layeredNodes;                            ///< Those with keys in a further layer.
};

struct FbxScene {
    std::vector<FbxNode> nodes; ///< The first is the root.
    std::vector<FbxTake> takes;
    std::set<std::string> otherKeyedProperties;
};

FbxScene fbxSceneOf(const FbxRecord& file);

} // namespace tiltyard::io
