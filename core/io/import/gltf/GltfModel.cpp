#include "core/io/import/gltf/GltfModel.h"

#include "core/io/import/Limits.h"
#include "core/io/import/ModelBuilding.h"
#include "core/io/import/UniqueNames.h"
#include "core/io/import/gltf/GltfAccessors.h"
#include "core/io/import/gltf/GltfDocument.h"
#include "core/io/import/gltf/GltfMaterials.h"
#include "core/io/import/gltf/GltfMeshes.h"
#include "core/io/import/gltf/VrmHumanoid.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace tiltyard::io {
namespace {

/// Single precision, as the format stores it. The logs of released projects depend on this rounding.
Mat4 matrixOfNode(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return glm::mat4(glm::make_mat4(node.matrix.data()));
    }
    glm::mat4 matrix(1);
    if (node.translation.size() == 3) {
        matrix = glm::translate(matrix, glm::vec3(glm::make_vec3(node.translation.data())));
    }
    if (const std::vector<double>& q = node.rotation; q.size() == 4) {
        matrix *= glm::mat4_cast(glm::quat(Quat(q[3], q[0], q[1], q[2])));
    }
    if (node.scale.size() == 3) {
        matrix *= glm::scale(glm::mat4(1), glm::vec3(glm::make_vec3(node.scale.data())));
    }
    return matrix;
}

std::vector<int> rootNodesOf(const tinygltf::Model& gltf) {
    if (!gltf.scenes.empty()) {
        return gltfEntry(gltf.scenes, "scenes", std::max(gltf.defaultScene, 0)).nodes;
    }
    std::vector<char> isChild(gltf.nodes.size());
    for (const tinygltf::Node& node : gltf.nodes) {
        for (const int child : node.children) {
            gltfEntry(isChild, "nodes", child) = 1;
        }
    }
    std::vector<int> roots;
    for (std::size_t node = 0; node < isChild.size(); ++node) {
        if (isChild[node] == 0) {
            roots.push_back(static_cast<int>(node));
        }
    }
    return roots;
}

class GltfConverter {
public:
    explicit GltfConverter(const tinygltf::Model& gltf) : gltf_(gltf), jointOfNode_(gltf.nodes.size(), noJoint) {}

    Model convert(ModelFiles& files) {
        nameNodes();
        addSkeleton();
        for (const tinygltf::Skin& skin : gltf_.skins) {
            for (const int node : skin.joints) {
                if (const int joint = gltfEntry(jointOfNode_, "nodes", node); joint != noJoint) {
                    model_.skeleton.joints[static_cast<std::size_t>(joint)].inSkin = true;
                }
            }
        }
        addGltfMaterials(gltf_, files, model_);
        addGltfMeshes(gltf_, jointOfNode_, model_);
        addVrmHumanoid(gltf_, jointOfNode_, model_);
        for (const tinygltf::Animation& animation : gltf_.animations) {
            addClip(animation);
        }
        return std::move(model_);
    }

private:
    void nameNodes() {
        constexpr std::size_t maxNameLength = 1000;
        UniqueNames names;
        for (const tinygltf::Node& node : gltf_.nodes) {
            const std::string& name =
                node.name.empty() && node.mesh >= 0 ? gltfEntry(gltf_.meshes, "meshes", node.mesh).name : node.name;
            nodeNames_.push_back(names.take(
                name.empty() || name.size() > maxNameLength ? "node" + std::to_string(nodeNames_.size()) : name));
        }
    }

    /// A scene of several roots gets one above them.
    void addSkeleton() {
        const std::vector<int> roots = rootNodesOf(gltf_);
        if (roots.size() != 1) {
            const bool nameClashes = std::ranges::find(nodeNames_, "ROOT") != nodeNames_.end();
            model_.skeleton.joints.push_back({nameClashes ? "ROOT (scene)" : "ROOT"});
        }
        for (const int root : roots) {
            addJoints(root, roots.size() == 1 ? noJoint : 0, 0);
        }
    }

    void addJoints(int index, int parent, int depth) {
        const tinygltf::Node& node = gltfEntry(gltf_.nodes, "nodes", index);
        const std::string& name = nodeNames_[static_cast<std::size_t>(index)];
        int& joint = jointOfNode_[static_cast<std::size_t>(index)];
        if (joint != noJoint) {
            if (model_.skeleton.isInSubtree(parent, joint)) {
                throw ImportError{
                    say(TY_TEXT("Import", "This node is its own ancestor, so the file is damaged. Export it again.")),
                    say(TY_TEXT("Import", "node \"%1\""), name)};
            }
            return;
        }
        joint = model_.skeleton.size();
        checkNodeLimits(joint, depth);
        model_.skeleton.joints.push_back({name, parent, jointPoseOf(matrixOfNode(node))});
        for (const int child : node.children) {
            addJoints(child, joint, depth + 1);
        }
    }

    void addClip(const tinygltf::Animation& animation) {
        Clip clip{animation.name, 0, std::vector<Track>(model_.skeleton.joints.size())};
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const tinygltf::AnimationSampler& sampler = gltfEntry(animation.samplers, "samplers", channel.sampler);
            const std::vector<double> times = readAccessor(gltf_, sampler.input).values;
            clip.duration = std::max(clip.duration, times.empty() ? 0 : times.back());
            const std::string& path = channel.target_path;
            if (channel.target_node < 0 || (path != "translation" && path != "rotation" && path != "scale")) {
                warnOfPropertyKeys(model_, path);
            } else if (const int joint = gltfEntry(jointOfNode_, "nodes", channel.target_node); joint == noJoint) {
                warnOfStrayKeys(model_, nodeNames_[static_cast<std::size_t>(channel.target_node)]);
            } else {
                setKeys(clip.tracks[static_cast<std::size_t>(joint)], path, sampler, times);
            }
        }
        model_.clips.push_back(std::move(clip));
    }

    void setKeys(Track& track, const std::string& path, const tinygltf::AnimationSampler& sampler,
                 const std::vector<double>& times) const {
        const Interpolation interpolation = sampler.interpolation == "STEP"          ? Interpolation::Step
                                            : sampler.interpolation == "CUBICSPLINE" ? Interpolation::Cubic
                                                                                     : Interpolation::Linear;
        const AccessorData output = readAccessor(gltf_, sampler.output);
        if (output.width != (path == "rotation" ? 4 : 3) ||
            output.count() != times.size() * (interpolation == Interpolation::Cubic ? 3 : 1)) {
            rejectGltfEntry("accessors", sampler.output);
        }
        if (path == "rotation") {
            track.rotation = {interpolation, times, {}};
            for (std::size_t i = 0; i < output.count(); ++i) {
                track.rotation.values.emplace_back(output[i][3], output[i][0], output[i][1], output[i][2]);
            }
        } else {
            Channel<Vec3>& keys = (path == "scale" ? track.scale : track.position) = {interpolation, times, {}};
            for (std::size_t i = 0; i < output.count(); ++i) {
                keys.values.push_back(glm::make_vec3(output[i]));
            }
        }
    }

    const tinygltf::Model& gltf_;
    Model model_;
    std::vector<std::string> nodeNames_;
    std::vector<int> jointOfNode_;
};

} // namespace

Model readGltfModel(const QByteArray& bytes, ModelFiles& files) {
    return GltfConverter(readGltfDocument(bytes, files)).convert(files);
}

} // namespace tiltyard::io
