#include "core/io/import/fbx/FbxTransforms.h"

#include "core/io/import/Limits.h"
#include "core/io/import/ModelBuilding.h"
#include "core/io/import/TrackBaking.h"
#include "core/io/import/fbx/FbxScene.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

// A node's index is its joint's: Assimp makes one joint of each, and walks the tree in the same order.
namespace tiltyard::io {
namespace {

template <class Matrix>
bool matricesAgree(const Matrix& a, const Matrix& b, double tolerance) {
    double size = 0;
    double difference = 0;
    for (int i = 0; i < Matrix::length(); ++i) {
        size += glm::length(a[i]);
        difference += glm::distance(a[i], b[i]);
    }
    return difference <= tolerance * size;
}

bool isUniformScale(const Vec3& scale) {
    return glm::distance(scale, Vec3(scale.x)) <= 1e-5 * std::abs(scale.x);
}

/// The nodes' poses through one take, or at rest in an empty one.
class FbxPoser {
public:
    FbxPoser(const FbxScene& scene, const FbxTake& take) : scene_(scene), take_(take) {}

    /// Adds the node to `sheared` if no position, rotation and scale make its transform.
    JointPose poseAt(int index, double time, std::set<int>& sheared) const {
        const FbxNode& node = nodeAt(index);
        JointPose pose = node.poseOf(partsAt(index, time));
        if (node.inheritance == FbxInheritance::Plain) {
            return pose;
        }
        const Vec3 above = totalScale(node.parent, time);
        if (above.x * above.y * above.z == 0) {
            return pose;
        }
        // It turns before it takes the scale of the nodes above, so that scale is undone and then done again.
        const Vec3 own = ownTotalScale(index, time, above);
        if (isUniformScale(above)) {
            return {pose.position, pose.rotation, own / above};
        }
        Mat4 matrix =
            JointPose{.scale = 1.0 / above}.matrix() * JointPose{.rotation = pose.rotation, .scale = own}.matrix();
        matrix[3] = {pose.position, 1};
        pose = jointPoseOf(matrix);
        if (!matricesAgree(glm::dmat3(matrix), glm::dmat3(pose.matrix()), 2e-3)) {
            sheared.insert(index);
        }
        return pose;
    }

    /// The times at which the keys that bear on a node change course.
    std::vector<double> breaksOf(int index) const {
        std::vector<double> times;
        const bool dependsOnScaleAbove = nodeAt(index).inheritance != FbxInheritance::Plain;
        for (int node = index; node == index || (node > 0 && dependsOnScaleAbove); node = nodeAt(node).parent) {
            for (const auto& [part, channel] : channelsOf(node)) {
                for (const FbxCurve& curve : channel.curves) {
                    if (node == index || (part == FbxPart::Scaling && curve.varies())) {
                        std::ranges::copy(curve.breaks(), std::back_inserter(times));
                    }
                }
            }
        }
        return times;
    }

    bool isApproximate(int index) const {
        return std::ranges::any_of(channelsOf(index), [](const auto& entry) {
            return std::ranges::any_of(entry.second.curves, &FbxCurve::isApproximate);
        });
    }

private:
    const FbxNode& nodeAt(int index) const { return scene_.nodes[static_cast<std::size_t>(index)]; }

    const std::map<FbxPart, FbxChannel>& channelsOf(int index) const {
        static const std::map<FbxPart, FbxChannel> none;
        const auto found = take_.channels.find(index);
        return found == take_.channels.end() ? none : found->second;
    }

    Vec3 partAt(int index, FbxPart part, double time) const {
        const std::map<FbxPart, FbxChannel>& channels = channelsOf(index);
        const auto found = channels.find(part);
        if (found == channels.end()) {
            return nodeAt(index).parts[static_cast<std::size_t>(part)];
        }
        Vec3 value = found->second.constant;
        for (int axis = 0; axis < 3; ++axis) {
            const FbxCurve& curve = found->second.curves[static_cast<std::size_t>(axis)];
            value[axis] = curve.empty() ? value[axis] : curve.valueAt(time);
        }
        return value;
    }

    FbxParts partsAt(int index, double time) const {
        FbxParts parts = nodeAt(index).parts;
        for (const auto& [part, channel] : channelsOf(index)) {
            parts[static_cast<std::size_t>(part)] = partAt(index, part, time);
        }
        return parts;
    }

    Vec3 totalScale(int index, double time) const {
        return index <= 0 ? Vec3(1) : ownTotalScale(index, time, totalScale(nodeAt(index).parent, time));
    }

    Vec3 ownTotalScale(int index, double time, const Vec3& above) const {
        const FbxNode& node = nodeAt(index);
        const bool compensates =
            node.inheritance == FbxInheritance::CompensateParent && above.x * above.y * above.z != 0;
        return above * partAt(index, FbxPart::Scaling, time) /
               (compensates ? partAt(node.parent, FbxPart::Scaling, time) : Vec3(1));
    }

    const FbxScene& scene_;
    const FbxTake& take_;
};

void transformMesh(Mesh& mesh, const Mat4& matrix) {
    const glm::dmat3 forNormals = glm::transpose(glm::inverse(glm::dmat3(matrix)));
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = Vec3(matrix * glm::dvec4(Vec3(vertex.position), 1));
        vertex.normal = forNormals * Vec3(vertex.normal);
    }
    for (std::size_t i = 0; i < mesh.indices.size() && glm::determinant(matrix) < 0; i += 3) {
        std::swap(mesh.indices[i], mesh.indices[i + 1]);
    }
}

class FbxCorrector {
public:
    FbxCorrector(const FbxScene& scene, Model& model) : scene_(scene), model_(model) {}

    void correct() {
        correctRestPose();
        correctMeshes();
        std::vector<Clip> fromAssimp = std::exchange(model_.clips, {});
        for (const FbxTake& take : scene_.takes) {
            if (const auto clip = std::ranges::find(fromAssimp, take.name, &Clip::name); clip != fromAssimp.end()) {
                addClip(take, std::move(*clip));
                fromAssimp.erase(clip);
            } else if (!take.channels.empty()) {
                addClip(take, {take.name, 0, std::vector<Track>(scene_.nodes.size())});
            }
        }
        addWarnings();
    }

private:
    void correctRestPose() {
        const FbxTake atRest;
        for (int joint = 1; joint < model_.skeleton.size(); ++joint) {
            JointPose& rest = model_.skeleton.joints[static_cast<std::size_t>(joint)].rest;
            const JointPose right = FbxPoser(scene_, atRest).poseAt(joint, 0, sheared_);
            rest = posesAgree(right, rest) ? rest : right;
            if (scene_.nodes[static_cast<std::size_t>(joint)].constrained) {
                constrained_.insert(joint);
            }
        }
    }

    void correctMeshes() {
        for (Mesh& mesh : model_.meshes) {
            const FbxNode& node = scene_.nodes[static_cast<std::size_t>(mesh.joint)];
            if (node.geometric != Mat4(1)) {
                transformMesh(mesh, node.geometric);
            }
            for (Binding& binding : mesh.bindings) {
                const auto right = node.inverseBinds.find(binding.joint);
                if (right != node.inverseBinds.end() && !matricesAgree(right->second, binding.inverseBind, 1e-4)) {
                    binding.inverseBind = right->second;
                }
            }
        }
    }

    void addClip(const FbxTake& take, Clip clip) {
        const double duration = take.end - take.start;
        clip.duration = std::abs(clip.duration - duration) < 1e-4 ? clip.duration : duration;
        const FbxPoser poser(scene_, take);
        for (int joint = 1; joint < model_.skeleton.size() && duration <= importLimits::clipSeconds; ++joint) {
            const auto poseAt = [&](double time) { return poser.poseAt(joint, time, sheared_); };
            Track right = bakeTrack(poseAt, poser.breaksOf(joint), take.start, take.end);
            Track& track = clip.tracks[static_cast<std::size_t>(joint)];
            const auto agreesAt = [&](double time) {
                return posesAgree(poseAt(take.start + time), sampleJoint(model_.skeleton, clip, joint, time));
            };
            if (!std::ranges::all_of(right.position.times, agreesAt) ||
                !std::ranges::all_of(track.rotation.times, agreesAt)) {
                track = std::move(right);
            }
            if (poser.isApproximate(joint)) {
                approximate_.insert(joint);
            }
        }
        layered_.insert(take.layeredNodes.begin(), take.layeredNodes.end());
        model_.clips.push_back(std::move(clip));
    }

    void addWarnings() {
        warnOfJoints(model_, approximate_,
                     TY_TEXT("Import", "Keys with automatic tangents or repeats play only roughly as authored, on %1. "
                                       "Bake the animation on export."));
        warnOfJoints(
            model_, layered_,
            TY_TEXT("Import",
                    "Animation layers are not blended, on %1. Merge the layers, or bake the animation on export."));
        warnOfJoints(model_, constrained_,
                     TY_TEXT("Import", "Constraints are left out, on %1. Bake the animation on export."));
        warnOfJoints(model_, sheared_,
                     TY_TEXT("Import", "A parent's uneven scale cannot be compensated exactly, on %1. Scale the parent "
                                       "evenly, or turn scale compensation off."));
        for (const std::string& property : scene_.otherKeyedProperties) {
            warnOfPropertyKeys(model_, property);
        }
    }

    const FbxScene& scene_;
    Model& model_;
    std::set<int> approximate_;
    std::set<int> layered_;
    std::set<int> constrained_;
    std::set<int> sheared_;
};

} // namespace

void rejectOldFbx(std::string_view bytes) {
    constexpr int oldestVersion = 7100;
    if (const int version = fbxVersionOf(bytes); version > 0 && version < oldestVersion) {
        throw ImportError{
            say(TY_TEXT("Import",
                        "It is FBX %1, which is too old to be read. Export it again as FBX 2011 or later, or as glTF."),
                QString::number(version / 1000.0, 'f', 1).toStdString())};
    }
}

void correctFbxTransforms(std::string_view bytes, Model& model) {
    const FbxScene scene = fbxSceneOf(readFbxRecords(bytes));
    if (!std::ranges::equal(scene.nodes, model.skeleton.joints, {}, &FbxNode::parent, &Joint::parent)) {
        model.warnings.push_back(say(TY_TEXT("Import", "Some of its nodes cannot be read, so pivots and eased keys may "
                                                       "play wrongly. Export it again, as glTF if you can.")));
        return;
    }
    FbxCorrector(scene, model).correct();
}

} // namespace tiltyard::io
