#include "core/io/import/GltfFile.h"

#include "core/io/import/Limits.h"
#include "core/io/import/UniqueNames.h"

#include <QtEndian>

#include <algorithm>
#include <map>
#include <set>

namespace tiltyard::io {
namespace {

struct GlbChunks {
    QByteArray json;
    QByteArray binary;
};

GlbChunks chunksOf(const QByteArray& bytes) {
    const auto word = [&](qsizetype at) -> qsizetype {
        if (at + 4 > bytes.size()) {
            throw ImportError{say(TY_TEXT("Import", "The file is cut short. Export or copy it again.")),
                              say(TY_TEXT("Import", "byte %1"), Number{static_cast<double>(bytes.size()), 0})};
        }
        return qFromLittleEndian<quint32>(bytes.constData() + at);
    };
    if (word(4) != 2) {
        throw ImportError{say(TY_TEXT("Import", "Only glTF 2 can be read. Export the model again as glTF 2."))};
    }
    GlbChunks chunks;
    const qsizetype end = word(8);
    for (qsizetype at = 12; at + 8 <= end; at += 8 + word(at)) {
        word(at + 4 + word(at));
        QByteArray& chunk = at == 12 ? chunks.json : chunks.binary;
        chunk = chunk.isEmpty() ? bytes.mid(at + 8, word(at)) : chunk;
    }
    return chunks;
}

int nestingOfGltf(const QByteArray& text) {
    int depth = 0;
    int maxDepth = 0;
    bool quoted = false;
    for (const char *c = text.begin(), *end = text.end(); c < end; ++c) {
        if (quoted) {
            quoted = *c != '"';
            c += *c == '\\' ? 1 : 0;
        } else if (*c == '"') {
            quoted = true;
        } else if (*c == '[' || *c == '{') {
            maxDepth = std::max(maxDepth, ++depth);
        } else if (*c == ']' || *c == '}') {
            --depth;
        }
    }
    return maxDepth;
}

nlohmann::json parsedGltf(const QByteArray& text) {
    if (nestingOfGltf(text) > importLimits::nesting) {
        throw ImportError{say(TY_TEXT("Import", "Its JSON is nested more than %1 deep."), importLimits::nesting)};
    }
    try {
        return nlohmann::json::parse(text.constData());
    } catch (const nlohmann::json::parse_error& error) {
        const auto lines = text.left(static_cast<qsizetype>(error.byte)).count('\n');
        throw ImportError{say(TY_TEXT("Import", "Its JSON is broken or cut short. Export or copy it again.")),
                          say(TY_TEXT("Import", "line %1"), Number{static_cast<double>(lines + 1), 0})};
    }
}

void rejectUnknownExtensions(const nlohmann::json& gltf) {
    // Those that only change the look do no harm when they are ignored.
    constexpr std::string_view known[] = {"KHR_draco_mesh_compression",
                                          "KHR_mesh_quantization",
                                          "KHR_materials_",
                                          "KHR_texture_",
                                          "EXT_texture_",
                                          "KHR_lights_"};
    for (const nlohmann::json& required : gltf.value("extensionsRequired", nlohmann::json::array())) {
        const auto name = required.get<std::string>();
        if (std::ranges::none_of(known, [&](std::string_view start) { return name.starts_with(start); })) {
            throw ImportError{
                say(TY_TEXT("Import", "It needs the glTF extension %1, which cannot be read. Export it without that."),
                    name)};
        }
    }
}

std::optional<QByteArray> dataInUri(const std::string& uri) {
    if (!uri.starts_with("data:")) {
        return std::nullopt;
    }
    return QByteArray::fromBase64(QByteArray::fromStdString(uri.substr(uri.find(',') + 1)));
}

QString pathInUri(const std::string& uri) {
    return QString::fromUtf8(QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)));
}

QByteArray bufferAt(const std::string& uri, ModelFiles& files) {
    std::optional<QByteArray> bytes = dataInUri(uri);
    bytes = bytes ? bytes : files.read(pathInUri(uri));
    bytes = bytes ? bytes : files.read(QString::fromStdString(uri));
    if (!bytes) {
        throw ImportError{say(TY_TEXT("Import", "Its data file \"%1\" is missing. Put that beside the model."),
                              pathInUri(uri).toStdString())};
    }
    return *bytes;
}

/// The list under `key`, which is made if the file has none.
nlohmann::json& listIn(nlohmann::json& object, const char* key) {
    nlohmann::json& list = object[key];
    return list.is_null() ? list = nlohmann::json::array() : list;
}

void addSceneOfRoots(nlohmann::json& gltf) {
    std::set<std::size_t> children;
    for (const nlohmann::json& node : gltf["nodes"]) {
        for (const nlohmann::json& child : node.value("children", nlohmann::json::array())) {
            children.insert(child.get<std::size_t>());
        }
    }
    nlohmann::json& roots = listIn(gltf["scenes"][0], "nodes");
    for (std::size_t node = 0; node < gltf["nodes"].size(); ++node) {
        if (!children.contains(node)) {
            roots.push_back(node);
        }
    }
}

/// A file of clips has thousands of accessors and views that only the clips use, and Assimp need not parse those.
void keepMeshAccessors(nlohmann::json& gltf, const nlohmann::json& accessors, const nlohmann::json& views) {
    std::map<std::size_t, std::size_t> viewIndices;
    nlohmann::json& keptViews = listIn(gltf, "bufferViews");
    nlohmann::json& keptAccessors = listIn(gltf, "accessors");
    const auto keepView = [&](nlohmann::json& user, const char* where) {
        if (const nlohmann::json::json_pointer pointer(where); user.contains(pointer)) {
            const auto [source, isNew] = viewIndices.try_emplace(user[pointer].get<std::size_t>(), keptViews.size());
            if (isNew) {
                keptViews.push_back(views.at(source->first));
            }
            user[pointer] = source->second;
        }
    };
    const auto keep = [&](nlohmann::json& reference) {
        keptAccessors.push_back(accessors.at(reference.get<std::size_t>()));
        reference = keptAccessors.size() - 1;
        for (const char* where : {"/bufferView", "/sparse/indices/bufferView", "/sparse/values/bufferView"}) {
            keepView(keptAccessors.back(), where);
        }
    };
    for (nlohmann::json& mesh : listIn(gltf, "meshes")) {
        mesh.erase("weights");
        for (nlohmann::json& primitive : listIn(mesh, "primitives")) {
            primitive.erase("targets");
            keepView(primitive, "/extensions/KHR_draco_mesh_compression/bufferView");
            for (nlohmann::json& attribute : primitive["attributes"]) {
                keep(attribute);
            }
            if (primitive.contains("indices")) {
                keep(primitive["indices"]);
            }
        }
    }
    for (nlohmann::json& skin : listIn(gltf, "skins")) {
        if (skin.contains("inverseBindMatrices")) {
            keep(skin["inverseBindMatrices"]);
        }
    }
}

} // namespace

GltfFile::GltfFile(const QByteArray& bytes, ModelFiles& files) {
    const GlbChunks chunks = bytes.startsWith("glTF") ? chunksOf(bytes) : GlbChunks{recodedModelText(bytes), {}};
    json_ = parsedGltf(chunks.json);
    if (!json_.is_object() || !json_.contains("asset") || !json_["asset"].value("version", "").starts_with("2")) {
        throw ImportError{say(TY_TEXT("Import", "Only glTF 2 can be read. Export the model again as glTF 2."))};
    }
    rejectUnknownExtensions(json_);
    for (const nlohmann::json& buffer : listIn(json_, "buffers")) {
        const std::string uri = buffer.value("uri", "");
        buffers_.push_back(uri.empty() ? chunks.binary : bufferAt(uri, files));
        if (static_cast<double>(buffers_.back().size()) < buffer.value("byteLength", 0.0)) {
            throw ImportError{say(TY_TEXT("Import", "The file is cut short. Export or copy it again.")),
                              uri.empty() || uri.starts_with("data:")
                                  ? say(TY_TEXT("Import", "buffer %1"), static_cast<double>(buffers_.size() - 1))
                                  : say(TY_TEXT("Import", "data file \"%1\""), pathInUri(uri).toStdString())};
        }
    }
    UniqueNames names;
    std::size_t index = 0;
    for (nlohmann::json& node : listIn(json_, "nodes")) {
        std::string name = node.value("name", "");
        if (name.empty() && node.contains("mesh")) {
            name = entry("meshes", node["mesh"]).value("name", "");
        }
        constexpr std::size_t maxNameLength = 1000;
        node["name"] = names.take(name.empty() || name.size() > maxNameLength ? "node" + std::to_string(index) : name);
        ++index;
    }
    animations_ = std::move(listIn(json_, "animations"));
    json_.erase("animations");
}

/// A skin may leave out its inverse bind matrices, which are then the identity. Assimp crashes on such a skin.
void GltfFile::completeSkins() {
    std::size_t maxJoints = 0;
    for (nlohmann::json& skin : listIn(json_, "skins")) {
        if (!skin.contains("inverseBindMatrices")) {
            const std::size_t count = skin.at("joints").size();
            maxJoints = std::max(maxJoints, count);
            skin["inverseBindMatrices"] = listIn(json_, "accessors").size();
            json_["accessors"].push_back({{"bufferView", listIn(json_, "bufferViews").size()},
                                          {"componentType", 5126},
                                          {"count", count},
                                          {"type", "MAT4"}});
        }
    }
    if (maxJoints > 0) {
        constexpr float identity[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        QByteArray matrix(sizeof identity, '\0');
        qToLittleEndian<float>(identity, std::ssize(identity), matrix.data());
        buffers_.push_back(matrix.repeated(static_cast<qsizetype>(maxJoints)));
        json_["bufferViews"].push_back({{"buffer", buffers_.size() - 1}, {"byteLength", buffers_.back().size()}});
    }
}

void GltfFile::simplifyInto(ModelFiles& files, const QString& name) {
    dequantise();
    completeSkins();
    if (listIn(json_, "scenes").empty()) {
        addSceneOfRoots(json_);
    }
    json_["scene"] = json_.value("scene", 0);
    for (std::size_t i = 0; i < buffers_.size(); ++i) {
        const std::string uri = "#buffer" + std::to_string(i);
        files.substitute(QString::fromStdString(uri), buffers_[i]);
        json_["buffers"][i] = {{"uri", uri}, {"byteLength", buffers_[i].size()}};
    }
    std::size_t index = 0;
    for (nlohmann::json& image : listIn(json_, "images")) {
        const std::string uri = image.value("uri", "");
        const auto inside =
            image.contains("bufferView") ? bufferView(image["bufferView"]).toByteArray() : dataInUri(uri);
        const QString path = inside ? QStringLiteral("#image%1").arg(index++) : pathInUri(uri);
        if (inside) {
            files.substitute(path, *inside);
        }
        image = {{"uri", path.toStdString()}};
    }
    for (nlohmann::json& texture : listIn(json_, "textures")) {
        for (const nlohmann::json& extension : texture.value("extensions", nlohmann::json::object())) {
            if (!texture.contains("source") && extension.contains("source")) {
                texture["source"] = extension["source"];
            }
        }
    }
    nlohmann::json accessors = std::move(listIn(json_, "accessors"));
    nlohmann::json views = std::move(listIn(json_, "bufferViews"));
    keepMeshAccessors(json_, accessors, views);
    files.substitute(name, QByteArray::fromStdString(json_.dump()));
    json_["accessors"] = std::move(accessors);
    json_["bufferViews"] = std::move(views);
}

} // namespace tiltyard::io
