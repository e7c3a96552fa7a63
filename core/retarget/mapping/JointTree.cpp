#include "core/retarget/mapping/JointTree.h"

#include "core/animation/NameWords.h"
#include "core/animation/Pose.h"
#include "core/animation/Skin.h"

#include <algorithm>
#include <tuple>

namespace tiltyard::retarget {

std::vector<Mat4> referenceMatrices(const Model& model) {
    if (model.meshes.empty() && !model.clips.empty()) {
        // Some captures lay every bone along its parent's X axis, and leave it to the keys to make a body of them.
        Vec3 alongAxes(0);
        const std::vector<Mat4> rest = modelMatrices(model.skeleton, restPose(model.skeleton));
        for (std::size_t joint = 0; joint < rest.size(); ++joint) {
            const int parent = model.skeleton.joints[joint].parent;
            if (parent != noJoint && model.skeleton[parent].inSkin) {
                alongAxes += glm::abs(Vec3(rest[joint][3] - rest[static_cast<std::size_t>(parent)][3]));
            }
        }
        if (std::max({alongAxes.x, alongAxes.y, alongAxes.z}) > 0.8 * (alongAxes.x + alongAxes.y + alongAxes.z)) {
            return modelMatrices(model.skeleton, poseOf(model.skeleton, model.clips.front(), 0));
        }
    }
    return bindMatrices(model);
}

JointTree::JointTree(const Model& model)
    : skeleton_(model.skeleton), nodes_(model.skeleton.joints.size()),
      marksBones_(std::ranges::any_of(model.skeleton.joints, &Joint::inSkin)) {
    const std::vector<Mat4> matrices = referenceMatrices(model);
    for (int joint = 0; joint < size(); ++joint) {
        node(joint).position = matrices[static_cast<std::size_t>(joint)][3];
        node(joint).parent = skeleton_[joint].parent;
    }
    weigh(model, matrices);
    link();
    attachLooseEnds();
}

void JointTree::weigh(const Model& model, const std::vector<Mat4>& matrices) {
    for (const Mesh& mesh : model.meshes) {
        const std::vector<Mat4> skin = skinMatrices(mesh, matrices);
        for (const Vertex& vertex : mesh.vertices) {
            for (int i = 0; i < 4 && !skin.empty(); ++i) {
                const double weight = vertex.weights[i];
                if (weight <= 0) {
                    continue;
                }
                const std::size_t binding = vertex.bindings[static_cast<std::size_t>(i)];
                int joint = mesh.bindings[binding].joint;
                while (joint != noJoint && marksBones_ && !skeleton_[joint].inSkin) {
                    joint = skeleton_[joint].parent;
                }
                if (joint != noJoint) {
                    node(joint).weight += weight;
                    node(joint).skinCentre += Vec3(skin[binding] * glm::dvec4(Vec3(vertex.position), 1)) * weight;
                }
            }
        }
    }
    for (Node& each : nodes_) {
        each.skinCentre = each.weight > 0 ? each.skinCentre / each.weight : each.position;
    }
    // A file of clips may hold a prop or a stand-in mesh, which tells nothing of the joints.
    constexpr int fewestWeightedJoints = 8;
    hasSkin_ = std::ranges::count_if(nodes_, [](const Node& each) { return each.weight > 0; }) >= fewestWeightedJoints;
}

void JointTree::link() {
    for (Node& each : nodes_) {
        each.children.clear();
        each.subtreeWeight = each.weight;
        each.reach = 0;
        each.subtreeSize = 1;
    }
    std::vector<int> order;
    for (int joint = 0; joint < size(); ++joint) {
        (node(joint).parent == noJoint ? order : node(node(joint).parent).children).push_back(joint);
    }
    for (std::size_t i = 0; i < order.size(); ++i) {
        const std::vector<int>& children = node(order[i]).children;
        order.insert(order.end(), children.begin(), children.end());
    }
    std::ranges::reverse(order);
    for (const int joint : order) {
        if (const Node& child = node(joint); child.parent != noJoint) {
            Node& parent = node(child.parent);
            parent.subtreeWeight += child.subtreeWeight;
            parent.subtreeSize += child.subtreeSize;
            parent.reach = std::max(parent.reach, child.reach + distance(joint, child.parent));
        }
    }
}

void JointTree::attachLooseEnds() {
    constexpr int maxJointsOfAHand = 25;
    for (int loose = 0; hasSkin_ && loose < size(); ++loose) {
        const int root = node(loose).parent;
        if (root == noJoint || node(loose).weight == 0 || node(root).weight > 0 ||
            2 * node(root).subtreeSize < size() || node(loose).subtreeSize > std::min(maxJointsOfAHand, size() / 3)) {
            continue;
        }
        int best = noJoint;
        double bestError = 0.6;
        for (int end = 0; end < size(); ++end) {
            const Node& lower = node(end);
            if (lower.weight == 0 || lower.subtreeWeight > lower.weight || lower.parent == noJoint ||
                lower.parent == root || isInSubtree(end, loose)) {
                continue;
            }
            const Vec3 upperBone = lower.position - position(lower.parent);
            const double error = glm::distance(lower.position + upperBone, position(loose)) / glm::length(upperBone);
            if (error < bestError) {
                best = end;
                bestError = error;
            }
        }
        if (best != noJoint) {
            node(loose).parent = best;
            link();
        }
    }
}

bool JointTree::isBone(int joint) const {
    if (hasSkin_) {
        return deforms(joint);
    }
    const bool marksEnd = (*this)[joint].children.empty() && hasWord(name(joint), {"end", "nub", "leaf", "tip", "top"});
    return (skeleton_[joint].inSkin || !marksBones_ || !(*this)[joint].children.empty()) && !marksEnd;
}

bool JointTree::isInSubtree(int joint, int ancestor) const {
    while (joint != noJoint && joint != ancestor) {
        joint = (*this)[joint].parent;
    }
    return joint != noJoint;
}

int JointTree::commonAncestor(int a, int b) const {
    while (a != noJoint && !isInSubtree(b, a)) {
        a = (*this)[a].parent;
    }
    return a;
}

std::vector<int> JointTree::chainFrom(int joint) const {
    std::vector<int> chain{joint};
    while (!(*this)[joint].children.empty()) {
        joint = std::ranges::max((*this)[joint].children, {}, [&](int child) {
            return std::tuple(deforms(child), (*this)[child].reach + distance(child, joint));
        });
        chain.push_back(joint);
    }
    return chain;
}

} // namespace tiltyard::retarget
