#include "core/io/import/GltfFile.h"
#include "core/io/import/Limits.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <map>

// The parts of `GltfFile` that read accessors: quantised vertices and the keys of clips.
namespace tiltyard::io {
namespace {

enum Component : int { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

std::size_t bytesOfComponent(int type) {
    return type <= UnsignedByte ? 1 : type <= UnsignedShort ? 2 : 4;
}

double componentAt(const char* at, int type) {
    switch (type) {
    case Byte:
        return qFromLittleEndian<qint8>(at);
    case UnsignedByte:
        return qFromLittleEndian<quint8>(at);
    case Short:
        return qFromLittleEndian<qint16>(at);
    case UnsignedShort:
        return qFromLittleEndian<quint16>(at);
    case UnsignedInt:
        return qFromLittleEndian<quint32>(at);
    default:
        return qFromLittleEndian<float>(at);
    }
}

double largestComponent(int type) {
    return std::ldexp(1, 8 * static_cast<int>(bytesOfComponent(type)) - (type == Byte || type == Short ? 1 : 0)) - 1;
}

[[noreturn]] void rejectGltfEntry(const char* list, const nlohmann::json& index) {
    throw ImportError{say(TY_TEXT("Import", "It is missing or does not fit its data. Export the model again.")),
                      say(TY_TEXT("Import", "%1, entry %2"), list, index.dump())};
}

} // namespace

const nlohmann::json& GltfFile::entry(const char* list, const nlohmann::json& index) const {
    const auto found = json_.find(list);
    if (found == json_.end() || !index.is_number_integer() || index.get<std::size_t>() >= found->size()) {
        rejectGltfEntry(list, index);
    }
    return found->at(index.get<std::size_t>());
}

QByteArrayView GltfFile::bufferView(const nlohmann::json& index) const {
    const nlohmann::json& range = entry("bufferViews", index);
    const auto buffer = range.at("buffer").get<std::size_t>();
    const double from = range.value("byteOffset", 0.0);
    const double size = range.value("byteLength", 0.0);
    if (buffer >= buffers_.size() || from < 0 || size < 0 ||
        from + size > static_cast<double>(buffers_[buffer].size())) {
        rejectGltfEntry("bufferViews", index);
    }
    return QByteArrayView(buffers_[buffer]).sliced(static_cast<qsizetype>(from), static_cast<qsizetype>(size));
}

void GltfFile::readElements(const nlohmann::json& source, int componentType, AccessorData& into) const {
    const nlohmann::json& index = source.at("bufferView");
    const QByteArrayView bytes = bufferView(index);
    const std::size_t size = bytesOfComponent(componentType);
    const std::size_t count = into.values.size() / into.width;
    const std::size_t start = source.value("byteOffset", 0U);
    const std::size_t stride =
        std::max<std::size_t>(entry("bufferViews", index).value("byteStride", 0U), size * into.width);
    if (count > 0 && start + (count - 1) * stride + size * into.width > static_cast<std::size_t>(bytes.size())) {
        rejectGltfEntry("bufferViews", index);
    }
    for (std::size_t i = 0; i < into.values.size(); ++i) {
        into.values[i] =
            componentAt(bytes.data() + start + i / into.width * stride + i % into.width * size, componentType);
    }
}

GltfFile::AccessorData GltfFile::readAccessor(const nlohmann::json& index) const {
    const nlohmann::json& accessor = entry("accessors", index);
    const auto& shape = accessor.at("type").get_ref<const std::string&>();
    const auto type = accessor.at("componentType").get<int>();
    const auto count = accessor.at("count").get<std::size_t>();
    const std::size_t width = shape == "VEC2" ? 2 : shape == "VEC3" ? 3 : shape == "VEC4" ? 4 : 1;
    if (count > importLimits::accessorElements) {
        rejectGltfEntry("accessors", index);
    }
    AccessorData result{width, std::vector<double>(count * width)};
    if (accessor.contains("bufferView")) {
        readElements(accessor, type, result);
    }
    if (const auto sparse = accessor.find("sparse"); sparse != accessor.end()) {
        const std::size_t changed = std::min(sparse->at("count").get<std::size_t>(), count);
        AccessorData indices{1, std::vector<double>(changed)};
        AccessorData values{width, std::vector<double>(changed * width)};
        readElements(sparse->at("indices"), sparse->at("indices").at("componentType").get<int>(), indices);
        readElements(sparse->at("values"), type, values);
        for (std::size_t i = 0; i < changed; ++i) {
            if (!(indices.values[i] >= 0 && indices.values[i] < static_cast<double>(count))) {
                rejectGltfEntry("accessors", index);
            }
            std::copy_n(&values.values[i * width], width,
                        &result.values[static_cast<std::size_t>(indices.values[i]) * width]);
        }
    }
    if (type != Float && accessor.value("normalized", false)) {
        for (double& value : result.values) {
            value = std::max(value / largestComponent(type), -1.0);
        }
    }
    return result;
}

void GltfFile::dequantise() {
    if (!json_.contains("meshes")) {
        return;
    }
    QByteArray floats;
    for (const nlohmann::json& mesh : json_["meshes"]) {
        for (const nlohmann::json& primitive : mesh.at("primitives")) {
            for (const auto& [name, index] : primitive.at("attributes").items()) {
                const nlohmann::json& accessor = entry("accessors", index);
                const bool compressed = !accessor.contains("bufferView") && !accessor.contains("sparse");
                if (accessor.at("count").get<std::size_t>() > importLimits::accessorElements) {
                    rejectGltfEntry("accessors", index);
                }
                if (name.starts_with("JOINTS") || accessor.at("componentType") == Float || compressed) {
                    continue;
                }
                const qsizetype start = floats.size();
                for (const double value : readAccessor(index).values) {
                    const auto single = qToLittleEndian(static_cast<float>(value));
                    floats.append(reinterpret_cast<const char*>(&single), sizeof single);
                }
                nlohmann::json& views = json_["bufferViews"];
                views.push_back(
                    {{"buffer", buffers_.size()}, {"byteOffset", start}, {"byteLength", floats.size() - start}});
                json_["accessors"][index.get<std::size_t>()] = {{"bufferView", views.size() - 1},
                                                                {"componentType", Float},
                                                                {"count", accessor.at("count")},
                                                                {"type", accessor.at("type")}};
            }
        }
    }
    if (!floats.isEmpty()) {
        buffers_.push_back(floats);
    }
}

Clip GltfFile::clipOf(const nlohmann::json& animation, Model& model, const std::vector<int>& jointOfNode) const {
    Clip clip{animation.value("name", ""), 0, std::vector<Track>(model.skeleton.joints.size())};
    for (const nlohmann::json& channel : animation.at("channels")) {
        const nlohmann::json& target = channel.at("target");
        const nlohmann::json& sampler = animation.at("samplers").at(channel.at("sampler").get<std::size_t>());
        const std::vector<double> times = readAccessor(sampler.at("input")).values;
        clip.duration = std::max(clip.duration, times.empty() ? 0 : times.back());
        const std::string path = target.value("path", "");
        if (path != "translation" && path != "rotation" && path != "scale") {
            const Message warning =
                say(TY_TEXT("Import", "Only joints are animated: keys for \"%1\" are left out."), path);
            if (std::ranges::find(model.warnings, warning) == model.warnings.end()) {
                model.warnings.push_back(warning);
            }
            continue;
        }
        const int joint = target.contains("node") ? jointOfNode.at(target["node"].get<std::size_t>()) : noJoint;
        if (joint == noJoint) {
            continue;
        }
        const std::string mode = sampler.value("interpolation", "LINEAR");
        const Interpolation interpolation = mode == "STEP"          ? Interpolation::Step
                                            : mode == "CUBICSPLINE" ? Interpolation::Cubic
                                                                    : Interpolation::Linear;
        const AccessorData output = readAccessor(sampler.at("output"));
        const std::vector<double>& v = output.values;
        if (output.width != (path == "rotation" ? 4 : 3) ||
            v.size() != times.size() * output.width * (interpolation == Interpolation::Cubic ? 3 : 1)) {
            rejectGltfEntry("accessors", sampler.at("output"));
        }
        Track& track = clip.tracks[static_cast<std::size_t>(joint)];
        if (path == "rotation") {
            track.rotation = {interpolation, times, {}};
            for (std::size_t i = 0; i < v.size(); i += 4) {
                track.rotation.values.emplace_back(v[i + 3], v[i], v[i + 1], v[i + 2]);
            }
        } else {
            Channel<Vec3>& keys = (path == "scale" ? track.scale : track.position) = {interpolation, times, {}};
            for (std::size_t i = 0; i < v.size(); i += 3) {
                keys.values.emplace_back(v[i], v[i + 1], v[i + 2]);
            }
        }
    }
    return clip;
}

void GltfFile::complete(Model& model) const {
    std::map<std::string_view, int> jointNamed;
    for (int joint = 0; joint < model.skeleton.size(); ++joint) {
        jointNamed[model.skeleton[joint].name] = joint;
    }
    std::vector<int> jointOfNode;
    for (const nlohmann::json& node : json_.at("nodes")) {
        const auto found = jointNamed.find(node.at("name").get_ref<const std::string&>());
        jointOfNode.push_back(found == jointNamed.end() ? noJoint : found->second);
    }
    for (const nlohmann::json& skin : json_.at("skins")) {
        for (const nlohmann::json& node : skin.at("joints")) {
            if (const int joint = jointOfNode.at(node.get<std::size_t>()); joint != noJoint) {
                model.skeleton.joints[static_cast<std::size_t>(joint)].inSkin = true;
            }
        }
    }
    for (const nlohmann::json& animation : animations_) {
        model.clips.push_back(clipOf(animation, model, jointOfNode));
    }
}

} // namespace tiltyard::io
