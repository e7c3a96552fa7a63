#include "core/gltf/GlbWriter.h"

#include "core/animation/Model.h"
#include "core/gltf/GlbBuilder.h"
#include "core/gltf/GlbMaterials.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <functional>
#include <set>

namespace tiltyard::gltf {
namespace {

/// How many UV sets the material's textures need.
std::size_t uvSetsUsedBy(const Material& material) {
    int count = material.texture == noTexture ? 0 : material.forExport.colourMapping.uvSet + 1;
    for (const MaterialMap& map : material.forExport.maps) {
        count = std::max(count, map.mapping.uvSet + 1);
    }
    return static_cast<std::size_t>(count);
}

glm::vec4 linearColourOf(const Vertex& vertex) {
    const glm::vec4 colour = glm::vec4(vertex.colour[0], vertex.colour[1], vertex.colour[2], vertex.colour[3]) / 255.0F;
    return {glm::pow(glm::vec3(colour), glm::vec3(2.2F)), colour.a};
}

class GlbDocument {
public:
    GlbDocument(const Model& model, const GlbAnnotations& annotations) : model_(model), annotations_(annotations) {
        for (const Joint& joint : model.skeleton.joints) {
            addNode(joint);
        }
        for (const Mesh& mesh : model.meshes) {
            if (mesh.skinned) {
                skinnedNodes_.insert(mesh.joint);
            }
        }
        for (const Mesh& mesh : model.meshes) {
            addMesh(mesh);
        }
        addMaterials(glb_, model);
        for (const Clip& clip : model.clips) {
            addClip(clip);
        }
        for (const auto& [joint, original] : annotations.instances) {
            if (node(original).contains("mesh")) {
                node(joint)["mesh"] = node(original)["mesh"];
            }
        }
        for (const auto& [joint, extras] : annotations.jointExtras) {
            node(joint)["extras"] = nlohmann::json::parse(extras);
        }
    }

    std::string bytes() { return glb_.bytes(); }

private:
    nlohmann::json& node(int joint) { return glb_.json["nodes"][static_cast<std::size_t>(joint)]; }

    void addNode(const Joint& joint) {
        const std::size_t index = glb_.add("nodes", {{"name", joint.name},
                                                     {"translation", floatsOf(joint.rest.position)},
                                                     {"rotation", floatsOf(joint.rest.rotation)},
                                                     {"scale", floatsOf(joint.rest.scale)}});
        (joint.parent == noJoint ? glb_.json["scenes"][0]["nodes"] : node(joint.parent)["children"]).push_back(index);
    }

    /// A node has one skin, so its meshes pool their bindings. Returns the pool index of each of this mesh's.
    std::vector<std::uint16_t> pooledBindings(const Mesh& mesh) {
        const auto [entry, isNew] = skinJoints_.try_emplace(mesh.joint);
        std::vector<int>& joints = entry->second;
        if (isNew) {
            std::vector<float> matrices;
            for (const Mesh& other : model_.meshes) {
                for (const Binding& binding : other.bindings) {
                    if (other.joint == mesh.joint && std::ranges::find(joints, binding.joint) == joints.end()) {
                        joints.push_back(binding.joint);
                        for (int column = 0; column < 4; ++column) {
                            appendFloats(matrices, binding.inverseBind[column]);
                        }
                    }
                }
            }
            const auto [skin, isNewSkin] = skins_.try_emplace({joints, matrices});
            if (isNewSkin) {
                skin->second =
                    glb_.add("skins", {{"joints", joints}, {"inverseBindMatrices", glb_.addAccessor(matrices, 16)}});
            }
            node(mesh.joint)["skin"] = skin->second;
        }
        std::vector<std::uint16_t> poolIndices;
        for (const Binding& binding : mesh.bindings) {
            poolIndices.push_back(
                static_cast<std::uint16_t>(std::ranges::find(joints, binding.joint) - joints.begin()));
        }
        return poolIndices;
    }

    void addSurfaceAttributes(const Mesh& mesh, nlohmann::json& attributes) {
        const ExportAttributes& more = mesh.forExport;
        const bool hasUvs = std::ranges::any_of(mesh.vertices, [](const Vertex& v) { return v.uv != glm::vec2(0); });
        const std::size_t uvSets = std::max({more.uvSets.size(), static_cast<std::size_t>(hasUvs),
                                             uvSetsUsedBy(model_.materials[static_cast<std::size_t>(mesh.material)])});
        for (std::size_t set = 0; set < uvSets; ++set) {
            attributes["TEXCOORD_" + std::to_string(set)] = set < more.uvSets.size()
                                                                ? glb_.addVectors(more.uvSets[set], std::identity())
                                                                : glb_.addVectors(mesh.vertices, &Vertex::uv);
        }
        if (!more.tangents.empty()) {
            attributes["TANGENT"] = glb_.addVectors(more.tangents, std::identity());
        }
        if (std::ranges::any_of(mesh.vertices, [](const Vertex& v) { return v.colour != Vertex().colour; })) {
            attributes["COLOR_0"] = glb_.addVectors(mesh.vertices, linearColourOf);
        }
    }

    void addMesh(const Mesh& mesh) {
        nlohmann::json attributes;
        attributes["POSITION"] = glb_.addVectors(mesh.vertices, &Vertex::position, true);
        attributes["NORMAL"] = glb_.addVectors(mesh.vertices, &Vertex::normal);
        addSurfaceAttributes(mesh, attributes);
        if (skinnedNodes_.contains(mesh.joint)) {
            const std::vector<std::uint16_t> poolIndices = pooledBindings(mesh);
            std::vector<std::uint16_t> joints;
            for (const Vertex& vertex : mesh.vertices) {
                for (int i = 0; i < 4; ++i) {
                    joints.push_back(vertex.weights[i] > 0 ? poolIndices[vertex.bindings[static_cast<std::size_t>(i)]]
                                                           : 0);
                }
            }
            attributes["JOINTS_0"] = glb_.addAccessor(joints, 4);
            attributes["WEIGHTS_0"] = glb_.addVectors(mesh.vertices, &Vertex::weights);
        }
        if (!node(mesh.joint).contains("mesh")) {
            node(mesh.joint)["mesh"] = glb_.add("meshes", {{"name", mesh.name}});
        }
        const std::size_t indices = glb_.addAccessor(mesh.indices, 1);
        glb_.json["meshes"][node(mesh.joint)["mesh"].get<std::size_t>()]["primitives"].push_back(
            {{"attributes", attributes}, {"indices", indices}, {"material", mesh.material}});
    }

    template <class Value>
    void addChannel(nlohmann::json& animation, std::size_t joint, const char* path, const Channel<Value>& keys) {
        if (keys.empty()) {
            return;
        }
        const auto [input, isNew] = keyTimes_.try_emplace(keys.times);
        if (isNew) {
            input->second = glb_.addAccessor(std::vector<float>(keys.times.begin(), keys.times.end()), 1, true);
        }
        constexpr const char* modes[] = {"LINEAR", "STEP", "CUBICSPLINE"};
        nlohmann::json& samplers = animation["samplers"];
        samplers.push_back({{"input", input->second},
                            {"output", glb_.addVectors(keys.values, std::identity())},
                            {"interpolation", modes[static_cast<std::size_t>(keys.interpolation)]}});
        animation["channels"].push_back(
            {{"sampler", samplers.size() - 1}, {"target", {{"node", joint}, {"path", path}}}});
    }

    void addClip(const Clip& clip) {
        nlohmann::json animation = {{"name", clip.name}};
        for (std::size_t joint = 0; joint < clip.tracks.size(); ++joint) {
            addChannel(animation, joint, "translation", clip.tracks[joint].position);
            addChannel(animation, joint, "rotation", clip.tracks[joint].rotation);
            addChannel(animation, joint, "scale", clip.tracks[joint].scale);
        }
        if (const auto extras = annotations_.clipExtras.find(clip.name); extras != annotations_.clipExtras.end()) {
            animation["extras"] = nlohmann::json::parse(extras->second);
        }
        if (animation.contains("channels")) {
            glb_.add("animations", std::move(animation));
        }
    }

    const Model& model_;
    const GlbAnnotations& annotations_;
    GlbBuilder glb_;
    std::set<int> skinnedNodes_;
    std::map<int, std::vector<int>> skinJoints_;
    std::map<std::pair<std::vector<int>, std::vector<float>>, std::size_t> skins_;
    std::map<std::vector<double>, std::size_t> keyTimes_;
};

} // namespace

std::string writeGlb(const Model& model, const GlbAnnotations& annotations) {
    return GlbDocument(model, annotations).bytes();
}

} // namespace tiltyard::gltf
