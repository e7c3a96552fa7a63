#pragma once

#include "core/animation/Model.h"

#include <vector>

namespace tiltyard::retarget {

/// The pose in which a model is studied, with every joint in model space: the bind pose or, for a file of clips whose
/// rest pose has its bones folded along one line, the first frame.
std::vector<Mat4> referenceMatrices(const Model& model);

/// A skeleton in its reference pose, with the facts by which its joints are told apart.
class JointTree {
public:
    struct Node {
        Vec3 position{0};
        int parent =
            noJoint; ///< A foot or hand that hangs from the root counts as a child of the limb that ends there.
        std::vector<int> children;
        double weight = 0; ///< The sum of its skin weights, with those of rigid meshes that hang from it.
        double subtreeWeight = 0;
        Vec3 skinCentre{0}; ///< Of the vertices that it moves. Without any, its position.
        double reach = 0;   ///< The length of the longest chain below it.
        int subtreeSize = 1;
    };

    explicit JointTree(const Model& model);

    int size() const { return skeleton_.size(); }
    const Node& operator[](int joint) const { return nodes_[static_cast<std::size_t>(joint)]; }
    const std::string& name(int joint) const { return skeleton_[joint].name; }
    Vec3 position(int joint) const { return (*this)[joint].position; }
    double distance(int a, int b) const { return glm::distance(position(a), position(b)); }

    bool hasSkin() const { return hasSkin_; }

    /// Whether it or a descendant moves the mesh. Where there is no mesh, any joint may.
    bool deforms(int joint) const { return !hasSkin_ || (*this)[joint].subtreeWeight > 0; }

    /// Whether it is a bone, and not an empty, the holder of a mesh or the mark of a bone's end.
    bool isBone(int joint) const;

    bool isInSubtree(int joint, int ancestor) const;
    int commonAncestor(int a, int b) const;

    /// The joint and those below it, along the longest chain that deforms.
    std::vector<int> chainFrom(int joint) const;

private:
    Node& node(int joint) { return nodes_[static_cast<std::size_t>(joint)]; }
    void weigh(const Model& model, const std::vector<Mat4>& matrices);
    void link();
    void attachLooseEnds();

    const Skeleton& skeleton_;
    std::vector<Node> nodes_;
    bool hasSkin_ = false;
    bool marksBones_ = false;
};

} // namespace tiltyard::retarget
