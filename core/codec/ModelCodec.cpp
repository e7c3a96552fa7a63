#include "core/codec/ModelCodec.h"

#include "core/animation/Model.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <mutex>
#include <set>

namespace tiltyard::codec {
namespace {

static_assert(std::endian::native == std::endian::little, "Numbers are copied as they lie in memory.");
static_assert(sizeof(Vertex) == 60 && sizeof(TextureMapping) == 28, "These must have no padding.");

/// The version follows it as one digit. Version 2 added vertex colours, transparency and the counts of messages,
/// and 3 what only an export reads. A model with none of that, as in a bundle, is written as version 2.
constexpr std::string_view modelSignature = "TYMODEL";
constexpr int latestModelVersion = 3;

template <class T, class... Others>
constexpr bool isOneOf = (std::is_same_v<T, Others> || ...);

/// The types that are copied byte for byte.
template <class T>
constexpr bool isRawCopyable =
    isOneOf<T, char, std::uint8_t, int, std::uint32_t, float, double, Vec3, Quat, Mat4, glm::vec2, glm::vec3, glm::vec4,
            Vertex, Interpolation, AlphaMode, MapKind, TextureMapping>;

/// The fields of each part, in the order of the bytes, for both writing and reading.
template <class Part, class Visit>
void visitModelPart(Part& p, Visit& visit) {
    using T = std::remove_const_t<Part>;
    if constexpr (std::is_same_v<T, Model>) {
        visit(p.skeleton.joints, p.meshes, p.materials, p.textures, p.clips, p.warnings);
        if (visit.version() >= 3) {
            visit(p.exportLosses);
        }
    } else if constexpr (std::is_same_v<T, Joint>) {
        visit(p.name, p.parent, p.rest.position, p.rest.rotation, p.rest.scale, p.inSkin);
    } else if constexpr (std::is_same_v<T, Mesh>) {
        visit(p.name, p.joint, p.material, p.skinned, p.vertices, p.indices, p.bindings);
        if (visit.version() >= 3) {
            visit(p.forExport.uvSets, p.forExport.tangents);
        }
    } else if constexpr (std::is_same_v<T, Binding>) {
        visit(p.joint, p.inverseBind);
    } else if constexpr (std::is_same_v<T, Material>) {
        visit(p.name, p.colour, p.texture, p.metallic, p.roughness);
        if (visit.version() >= 2) {
            visit(p.alphaMode, p.alphaCutoff, p.doubleSided);
        }
        if (visit.version() >= 3) {
            visit(p.forExport.colourMapping, p.forExport.maps, p.forExport.emissive, p.forExport.gltfExtensions);
        }
    } else if constexpr (std::is_same_v<T, MaterialMap>) {
        visit(p.kind, p.texture, p.mapping, p.strength, p.extensionPath);
    } else if constexpr (std::is_same_v<T, Texture>) {
        visit(p.name, p.bytes);
    } else if constexpr (std::is_same_v<T, Clip>) {
        visit(p.name, p.duration, p.tracks);
    } else if constexpr (std::is_same_v<T, Track>) {
        visit(p.position, p.rotation, p.scale);
    } else if constexpr (std::is_same_v<T, Number>) {
        visit(p.value, p.decimals);
    } else if constexpr (std::is_same_v<T, Message>) {
        visit(p.pattern.context, p.pattern.source, p.arguments);
        if (visit.version() >= 2) {
            visit(p.pattern.count);
        }
    } else {
        visit(p.interpolation, p.times, p.values);
    }
}

bool hasExportData(const Model& model) {
    return !model.exportLosses.empty() ||
           std::ranges::any_of(model.meshes, [](const Mesh& m) { return m.forExport != ExportAttributes(); }) ||
           std::ranges::any_of(model.materials, [](const Material& m) { return m.forExport != ExportMaterial(); });
}

class ModelWriter {
public:
    explicit ModelWriter(int version)
        : bytes(std::string(modelSignature) + std::to_string(version)), version_(version) {}

    template <class... Parts>
    void operator()(const Parts&... parts) {
        (put(parts), ...);
    }

    int version() const { return version_; }

    std::string bytes;

private:
    void put(bool flag) { bytes += flag ? '\1' : '\0'; }
    void put(const char* text) { put(std::string(text)); }

    void put(const Argument& argument) {
        put(static_cast<std::uint8_t>(argument.index()));
        std::visit([this](const auto& value) { this->put(value); }, argument);
    }

    template <class T>
    void put(const T& part) {
        if constexpr (isRawCopyable<T>) {
            bytes.append(reinterpret_cast<const char*>(&part), sizeof part);
        } else if constexpr (requires { part.data(); }) {
            put(static_cast<std::uint32_t>(part.size()));
            if constexpr (isRawCopyable<typename T::value_type>) {
                bytes.append(reinterpret_cast<const char*>(part.data()), part.size() * sizeof part[0]);
            } else {
                for (const auto& element : part) {
                    put(element);
                }
            }
        } else {
            visitModelPart(part, *this);
        }
    }

    int version_;
};

/// A `Text` points at characters that last as long as the program.
const char* internString(const std::string& text) {
    static std::mutex lock;
    static auto& texts = *new std::set<std::string>;
    const std::scoped_lock guard(lock);
    return texts.insert(text).first->c_str();
}

class ModelReader {
public:
    ModelReader(std::string_view bytes, int version) : remaining_(bytes), version_(version) {}

    template <class... Parts>
    void operator()(Parts&... parts) {
        constexpr int maxDepth = 16;
        failed_ |= ++depth_ > maxDepth;
        ((failed_ ? void() : get(parts)), ...);
        --depth_;
    }

    int version() const { return version_; }
    bool readAll() const { return !failed_ && remaining_.empty(); }

private:
    void copy(void* into, std::size_t size) {
        failed_ |= size > remaining_.size();
        if (!failed_ && size > 0) {
            std::memcpy(into, remaining_.data(), size);
            remaining_.remove_prefix(size);
        }
    }

    template <class T>
    T next() {
        T value{};
        get(value);
        return value;
    }

    void get(bool& flag) { flag = next<char>() != 0; }
    void get(const char*& text) { text = internString(next<std::string>()); }

    void get(std::vector<Vertex>& vertices) {
        const std::size_t size = version_ >= 2 ? sizeof(Vertex) : offsetof(Vertex, colour);
        const std::size_t count = next<std::uint32_t>();
        failed_ |= count > remaining_.size() / size;
        vertices.resize(failed_ ? 0 : count);
        for (Vertex& vertex : vertices) {
            copy(&vertex, size);
        }
    }

    void get(Argument& argument) {
        const auto index = next<std::uint8_t>();
        argument = index == 0 ? Argument(next<std::string>()) : index == 1 ? Argument(next<Number>()) : next<Message>();
    }

    template <class T>
    void get(T& part) {
        if constexpr (isRawCopyable<T>) {
            copy(&part, sizeof part);
        } else if constexpr (requires { part.data(); }) {
            const std::size_t count = next<std::uint32_t>();
            if constexpr (isRawCopyable<typename T::value_type>) {
                failed_ |= count > remaining_.size() / sizeof part[0];
                part.resize(failed_ ? 0 : count);
                copy(part.data(), part.size() * sizeof part[0]);
            } else {
                while (part.size() < count && !failed_) {
                    get(part.emplace_back());
                }
            }
        } else {
            visitModelPart(part, *this);
        }
    }

    std::string_view remaining_;
    int version_;
    bool failed_ = false;
    int depth_ = 0;
};

template <class List>
bool isValidIndex(std::int64_t index, const List& list) {
    return index >= 0 && static_cast<std::size_t>(index) < list.size();
}

template <class Vector>
bool isFiniteVector(const Vector& numbers) {
    return std::isfinite(glm::dot(numbers, numbers));
}

template <class Value>
bool isValidChannel(const Channel<Value>& keys) {
    return keys.interpolation <= Interpolation::Cubic && std::ranges::is_sorted(keys.times) &&
           std::ranges::all_of(keys.times, [](double time) { return std::isfinite(time); }) &&
           std::ranges::all_of(keys.values, isFiniteVector<Value>) &&
           keys.values.size() == keys.times.size() * (keys.interpolation == Interpolation::Cubic ? 3 : 1);
}

bool isValidMesh(const Mesh& mesh, const Model& model) {
    const auto bound = [&](const Vertex& vertex) {
        return std::ranges::max(vertex.bindings) < mesh.bindings.size() && isFiniteVector(vertex.position) &&
               isFiniteVector(vertex.weights);
    };
    const auto onJoint = [&](const Binding& binding) {
        return isValidIndex(binding.joint, model.skeleton.joints) &&
               isFiniteVector(binding.inverseBind * glm::dvec4(1));
    };
    const auto oneEach = [&](const auto& values) { return values.size() == mesh.vertices.size(); };
    return std::ranges::all_of(mesh.forExport.uvSets, oneEach) &&
           (mesh.forExport.tangents.empty() || oneEach(mesh.forExport.tangents)) &&
           isValidIndex(mesh.joint, model.skeleton.joints) && isValidIndex(mesh.material, model.materials) &&
           !mesh.bindings.empty() && mesh.indices.size() % 3 == 0 && std::ranges::all_of(mesh.vertices, bound) &&
           std::ranges::all_of(mesh.bindings, onJoint) &&
           std::ranges::all_of(mesh.indices, [&](std::uint32_t index) { return index < mesh.vertices.size(); });
}

bool isValidSkeleton(const Skeleton& skeleton) {
    constexpr int maxDepth = 1000;
    std::vector<int> depths;
    for (const Joint& joint : skeleton.joints) {
        if (joint.parent != noJoint && !isValidIndex(joint.parent, depths)) {
            return false;
        }
        depths.push_back(joint.parent == noJoint ? 0 : depths[static_cast<std::size_t>(joint.parent)] + 1);
        if (depths.back() > maxDepth || !isFiniteVector(joint.rest.matrix() * glm::dvec4(1))) {
            return false;
        }
    }
    return true;
}

bool isValidMapping(const TextureMapping& mapping) {
    const TextureSampler& sampler = mapping.sampler;
    return mapping.uvSet >= 0 && mapping.uvSet < 256 && std::max(sampler.wrapU, sampler.wrapV) <= TextureWrap::Mirror &&
           std::max(sampler.magFilter, sampler.minFilter) <= TextureFilter::LinearMipmapLinear;
}

bool isValidModel(const Model& model) {
    const auto isValidTrack = [](const Track& t) {
        return isValidChannel(t.position) && isValidChannel(t.rotation) && isValidChannel(t.scale);
    };
    const auto isValidClip = [&](const Clip& clip) {
        return clip.duration >= 0 && std::isfinite(clip.duration) &&
               clip.tracks.size() == model.skeleton.joints.size() && std::ranges::all_of(clip.tracks, isValidTrack);
    };
    const auto isValidMap = [&](const MaterialMap& map) {
        return map.kind <= MapKind::Extension && isValidIndex(map.texture, model.textures) &&
               isValidMapping(map.mapping);
    };
    const auto isValidMaterial = [&](const Material& m) {
        return m.alphaMode <= AlphaMode::Blend && (m.texture == noTexture || isValidIndex(m.texture, model.textures)) &&
               isValidMapping(m.forExport.colourMapping) && std::ranges::all_of(m.forExport.maps, isValidMap);
    };
    return isValidSkeleton(model.skeleton) && std::ranges::all_of(model.clips, isValidClip) &&
           std::ranges::all_of(model.materials, isValidMaterial) &&
           std::ranges::all_of(model.meshes, [&](const Mesh& mesh) { return isValidMesh(mesh, model); });
}

} // namespace

std::string encodeModel(const Model& model) {
    ModelWriter out(hasExportData(model) ? 3 : 2);
    out(model);
    return std::move(out.bytes);
}

Result<Model> decodeModel(std::string_view bytes) {
    const std::size_t start = modelSignature.size() + 1;
    const int version = bytes.starts_with(modelSignature) && bytes.size() >= start ? bytes[start - 1] - '0' : 0;
    if (version < 1 || version > latestModelVersion) {
        return Error{{}, {}, say(TY_TEXT("Import", "A stored model is of another version. Export it again."))};
    }
    Model model;
    ModelReader in(bytes.substr(start), version);
    in(model);
    if (!in.readAll() || !isValidModel(model)) {
        return Error{{}, {}, say(TY_TEXT("Import", "A stored model is damaged or cut short. Export it again."))};
    }
    return model;
}

} // namespace tiltyard::codec
