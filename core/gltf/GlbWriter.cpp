#include "core/gltf/GlbWriter.h"

#include "core/animation/Model.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace tiltyard::gltf {
namespace {

template <class Vector>
std::vector<float> glbFloats(const Vector& vector) {
    std::vector<float> floats(Vector::length());
    for (std::size_t i = 0; i < floats.size(); ++i) {
        floats[i] = static_cast<float>(vector[static_cast<int>(i)]);
    }
    return floats;
}

std::vector<float> glbFloats(const Quat& q) {
    return glbFloats(glm::dvec4(q.x, q.y, q.z, q.w));
}

template <class Vector>
void appendGlbFloats(std::vector<float>& floats, const Vector& vector) {
    const std::vector<float> more = glbFloats(vector);
    floats.insert(floats.end(), more.begin(), more.end());
}

class GlbDocument {
public:
    explicit GlbDocument(const Model& model) : model_(model) {
        gltf_["asset"] = {{"version", "2.0"}, {"generator", "Tiltyard"}};
        gltf_["scene"] = 0;
        gltf_["scenes"][0] = nlohmann::json::object();
        for (const Joint& joint : model.skeleton.joints) {
            addNode(joint);
        }
        for (const Mesh& mesh : model.meshes) {
            addMesh(mesh);
        }
        for (const Material& material : model.materials) {
            addMaterial(material);
        }
        for (const Clip& clip : model.clips) {
            addClip(clip);
        }
    }

    std::string bytes() {
        if (!binary_.empty()) {
            gltf_["buffers"][0]["byteLength"] = binary_.size();
        }
        std::string text = gltf_.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t value) {
            return std::string{static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
                               static_cast<char>(value >> 24)};
        };
        const std::string chunks =
            word(text.size()) + "JSON" + text + (binary_.empty() ? "" : word(binary_.size()) + "BIN" + '\0' + binary_);
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

private:
    std::size_t add(const char* list, nlohmann::json entry) {
        gltf_[list].push_back(std::move(entry));
        return gltf_[list].size() - 1;
    }

    nlohmann::json& node(int joint) { return gltf_["nodes"][static_cast<std::size_t>(joint)]; }

    std::size_t addView(std::string_view data) {
        const std::size_t start = binary_.size();
        binary_ += data;
        binary_.resize((binary_.size() + 3) / 4 * 4);
        return add("bufferViews", {{"buffer", 0}, {"byteOffset", start}, {"byteLength", data.size()}});
    }

    /// `bounded` adds the `min` and `max` that glTF asks of positions and key times.
    template <class Number>
    std::size_t addAccessor(const std::vector<Number>& numbers, std::size_t width, bool bounded = false) {
        const int component = std::is_same_v<Number, float> ? 5126 : sizeof(Number) == 2 ? 5123 : 5125;
        nlohmann::json accessor = {
            {"bufferView", addView({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)})},
            {"componentType", component},
            {"count", numbers.size() / width},
            {"type", width == 1    ? "SCALAR"
                     : width == 16 ? "MAT4"
                                   : "VEC" + std::to_string(width)}};
        if (bounded && !numbers.empty()) {
            std::vector<Number> low(numbers.data(), numbers.data() + width);
            std::vector<Number> high = low;
            for (std::size_t i = 0; i < numbers.size(); ++i) {
                low[i % width] = std::min(low[i % width], numbers[i]);
                high[i % width] = std::max(high[i % width], numbers[i]);
            }
            accessor["min"] = low;
            accessor["max"] = high;
        }
        return add("accessors", std::move(accessor));
    }

    void addNode(const Joint& joint) {
        const std::size_t index = add("nodes", {{"name", joint.name},
                                                {"translation", glbFloats(joint.rest.position)},
                                                {"rotation", glbFloats(joint.rest.rotation)},
                                                {"scale", glbFloats(joint.rest.scale)}});
        (joint.parent == noJoint ? gltf_["scenes"][0]["nodes"] : node(joint.parent)["children"]).push_back(index);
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
                            appendGlbFloats(matrices, binding.inverseBind[column]);
                        }
                    }
                }
            }
            node(mesh.joint)["skin"] =
                add("skins", {{"joints", joints}, {"inverseBindMatrices", addAccessor(matrices, 16)}});
        }
        std::vector<std::uint16_t> poolIndices;
        for (const Binding& binding : mesh.bindings) {
            poolIndices.push_back(
                static_cast<std::uint16_t>(std::ranges::find(joints, binding.joint) - joints.begin()));
        }
        return poolIndices;
    }

    void addMesh(const Mesh& mesh) {
        const auto attribute = [&](auto member, bool bounded = false) {
            std::vector<float> floats;
            for (const Vertex& vertex : mesh.vertices) {
                appendGlbFloats(floats, vertex.*member);
            }
            return addAccessor(floats, glbFloats(Vertex{}.*member).size(), bounded);
        };
        nlohmann::json attributes = {{"POSITION", attribute(&Vertex::position, true)},
                                     {"NORMAL", attribute(&Vertex::normal)}};
        if (model_.materials[static_cast<std::size_t>(mesh.material)].texture != noTexture) {
            attributes["TEXCOORD_0"] = attribute(&Vertex::uv);
        }
        if (std::ranges::any_of(model_.meshes, [&](const Mesh& m) { return m.joint == mesh.joint && m.skinned; })) {
            const std::vector<std::uint16_t> poolIndices = pooledBindings(mesh);
            std::vector<std::uint16_t> joints;
            for (const Vertex& vertex : mesh.vertices) {
                for (int i = 0; i < 4; ++i) {
                    joints.push_back(vertex.weights[i] > 0 ? poolIndices[vertex.bindings[static_cast<std::size_t>(i)]]
                                                           : 0);
                }
            }
            attributes["JOINTS_0"] = addAccessor(joints, 4);
            attributes["WEIGHTS_0"] = attribute(&Vertex::weights);
        }
        if (!node(mesh.joint).contains("mesh")) {
            node(mesh.joint)["mesh"] = add("meshes", {{"name", mesh.name}});
        }
        const std::size_t indices = addAccessor(mesh.indices, 1);
        gltf_["meshes"][node(mesh.joint)["mesh"].get<std::size_t>()]["primitives"].push_back(
            {{"attributes", attributes}, {"indices", indices}, {"material", mesh.material}});
    }

    void addMaterial(const Material& material) {
        nlohmann::json pbr = {{"baseColorFactor", glbFloats(glm::clamp(material.colour, 0.0F, 1.0F))},
                              {"metallicFactor", material.metallic},
                              {"roughnessFactor", material.roughness}};
        if (material.texture != noTexture) {
            const std::string& image = model_.textures[static_cast<std::size_t>(material.texture)].bytes;
            const bool png = image.starts_with("\x89PNG");
            // glTF allows no other kinds of image.
            if (png || image.starts_with("\xFF\xD8")) {
                const auto [entry, isNew] = textures_.try_emplace(material.texture, textures_.size());
                if (isNew) {
                    add("images", {{"bufferView", addView(image)}, {"mimeType", png ? "image/png" : "image/jpeg"}});
                    add("textures", {{"source", entry->second}});
                }
                pbr["baseColorTexture"]["index"] = entry->second;
            }
        }
        add("materials", {{"name", material.name}, {"pbrMetallicRoughness", pbr}});
    }

    template <class Value>
    void addChannel(nlohmann::json& animation, std::size_t joint, const char* path, const Channel<Value>& keys) {
        if (keys.empty()) {
            return;
        }
        const auto [input, isNew] = keyTimes_.try_emplace(keys.times);
        if (isNew) {
            input->second = addAccessor(std::vector<float>(keys.times.begin(), keys.times.end()), 1, true);
        }
        std::vector<float> values;
        for (const Value& value : keys.values) {
            appendGlbFloats(values, value);
        }
        constexpr const char* modes[] = {"LINEAR", "STEP", "CUBICSPLINE"};
        nlohmann::json& samplers = animation["samplers"];
        samplers.push_back({{"input", input->second},
                            {"output", addAccessor(values, Value::length())},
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
        if (animation.contains("channels")) {
            add("animations", std::move(animation));
        }
    }

    const Model& model_;
    nlohmann::json gltf_;
    std::string binary_;
    std::map<int, std::vector<int>> skinJoints_;
    std::map<int, std::size_t> textures_;
    std::map<std::vector<double>, std::size_t> keyTimes_;
};

} // namespace

std::string writeGlb(const Model& model) {
    return GlbDocument(model).bytes();
}

} // namespace tiltyard::gltf
