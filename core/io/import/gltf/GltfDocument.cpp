#include "core/io/import/gltf/GltfDocument.h"

#include "core/io/import/Limits.h"
#include "core/io/import/gltf/GltfCompression.h"

#include <QtEndian>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

// TinyGLTF 2.7 refuses files that are valid or common: a meshopt fallback buffer, Draco indices, a padded data file,
// an unaligned chunk. So it is given the buffers by name, and it is told what the format leaves implicit.
namespace tiltyard::io {
namespace {

using NamedBuffers = std::map<std::string, QByteArray>;

struct GlbChunks {
    QByteArray json;
    QByteArray binary;
};

[[noreturn]] void rejectGltfVersion() {
    throw ImportError{say(TY_TEXT("Import", "Only glTF 2 can be read. Export the model again as glTF 2."))};
}

[[noreturn]] void rejectShortGltf(const Message& location) {
    throw ImportError{say(TY_TEXT("Import", "The file is cut short. Export or copy it again.")), location};
}

GlbChunks chunksOf(const QByteArray& bytes) {
    const auto word = [&](qsizetype at) -> qsizetype {
        if (at + 4 > bytes.size()) {
            rejectShortGltf(say(TY_TEXT("Import", "byte %1"), Number{static_cast<double>(bytes.size()), 0}));
        }
        return qFromLittleEndian<quint32>(bytes.constData() + at);
    };
    if (word(4) != 2) {
        rejectGltfVersion();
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

nlohmann::json parsedGltf(const QByteArray& text) {
    try {
        return nlohmann::json::parse(text.constData());
    } catch (const nlohmann::json::parse_error& error) {
        const auto lines = text.left(static_cast<qsizetype>(error.byte)).count('\n');
        throw ImportError{say(TY_TEXT("Import", "Its JSON is broken or cut short. Export or copy it again.")),
                          say(TY_TEXT("Import", "line %1"), Number{static_cast<double>(lines + 1), 0})};
    }
}

void rejectDeepJson(const QByteArray& text) {
    int depth = 0;
    bool quoted = false;
    for (const char *c = text.begin(), *end = text.end(); c < end; ++c) {
        if (quoted) {
            quoted = *c != '"';
            c += *c == '\\' ? 1 : 0;
        } else if (*c == '"') {
            quoted = true;
        } else if (*c == ']' || *c == '}') {
            --depth;
        } else if ((*c == '[' || *c == '{') && ++depth > importLimits::nesting) {
            throw ImportError{say(TY_TEXT("Import", "Its JSON is nested more than %1 deep."), importLimits::nesting)};
        }
    }
}

void rejectUnknownExtensions(const nlohmann::json& gltf) {
    // Those that only change the look do no harm when they are ignored.
    constexpr std::string_view known[] = {dracoExtension, meshoptExtension, "KHR_mesh_quantization", "KHR_materials_",
                                          "KHR_texture_", "EXT_texture_",   "KHR_lights_",           "VRM"};
    for (const nlohmann::json& required : gltf.value("extensionsRequired", nlohmann::json::array())) {
        const auto name = required.get<std::string>();
        if (std::ranges::none_of(known, [&](std::string_view start) { return name.starts_with(start); })) {
            throw ImportError{
                say(TY_TEXT("Import", "It needs the glTF extension %1, which cannot be read. Export it without that."),
                    name)};
        }
    }
}

QByteArray dataFileAt(const std::string& uri, ModelFiles& files) {
    std::optional<QByteArray> bytes = files.read(pathInUri(uri));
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

/// Gives each buffer a plain name as its URI, but for those that hold their own data.
NamedBuffers nameBuffers(nlohmann::json& gltf, const QByteArray& binaryChunk, ModelFiles& files) {
    NamedBuffers named;
    int index = 0;
    for (nlohmann::json& buffer : listIn(gltf, "buffers")) {
        const std::string uri = buffer.value("uri", "");
        const std::string name = std::to_string(index++);
        if (uri.starts_with("data:")) {
            continue;
        }
        const bool unused = buffer.value("byteLength", 0.0) == 0 ||
                            buffer.value("/extensions"_json_pointer / meshoptExtension / "fallback", false);
        const QByteArray bytes = unused ? QByteArray(1, '\0') : uri.empty() ? binaryChunk : dataFileAt(uri, files);
        if (!unused && static_cast<double>(bytes.size()) < buffer.value("byteLength", 0.0)) {
            rejectShortGltf(uri.empty() ? say(TY_TEXT("Import", "buffer %1"), name)
                                        : say(TY_TEXT("Import", "data file \"%1\""), pathInUri(uri).toStdString()));
        }
        named[name] = bytes;
        buffer = {{"uri", name}, {"byteLength", bytes.size()}};
    }
    return named;
}

void normaliseForTinyGltf(nlohmann::json& gltf) {
    gltf.erase("cameras");
    for (nlohmann::json& mesh : listIn(gltf, "meshes")) {
        for (nlohmann::json& primitive : listIn(mesh, "primitives")) {
            if (primitive.contains("/extensions"_json_pointer / dracoExtension)) {
                primitive.erase("indices");
            }
        }
    }
    for (nlohmann::json& animation : listIn(gltf, "animations")) {
        for (nlohmann::json& channel : listIn(animation, "channels")) {
            channel["target"].emplace("node", -1);
        }
    }
}

tinygltf::FsCallbacks callbacksFor(NamedBuffers& buffers) {
    return {[](const std::string& name, void* named) { return static_cast<NamedBuffers*>(named)->contains(name); },
            [](const std::string& name, void*) { return name; },
            [](std::vector<unsigned char>* into, std::string*, const std::string& name, void* named) {
                const QByteArray& bytes = static_cast<NamedBuffers*>(named)->at(name);
                into->assign(bytes.begin(), bytes.end());
                return true;
            },
            nullptr, &buffers};
}

bool keepImageBytes(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                    int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    // The library has not checked the range of a buffer view.
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

} // namespace

QString pathInUri(const std::string& uri) {
    return QString::fromUtf8(QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)));
}

tinygltf::Model readGltfDocument(const QByteArray& bytes, ModelFiles& files) {
    const GlbChunks chunks = bytes.startsWith("glTF") ? chunksOf(bytes) : GlbChunks{recodedModelText(bytes), {}};
    rejectDeepJson(chunks.json);
    nlohmann::json json = parsedGltf(chunks.json);
    if (!json.is_object() || !json.contains("asset") || !json["asset"].value("version", "").starts_with("2")) {
        rejectGltfVersion();
    }
    rejectUnknownExtensions(json);
    NamedBuffers buffers = nameBuffers(json, chunks.binary, files);
    normaliseForTinyGltf(json);

    tinygltf::TinyGLTF reader;
    reader.SetFsCallbacks(callbacksFor(buffers));
    reader.SetImageLoader(keepImageBytes, nullptr);
    tinygltf::Model gltf;
    std::string error;
    std::string ignoredWarnings;
    const std::string text = json.dump();
    if (!reader.LoadASCIIFromString(&gltf, &error, &ignoredWarnings, text.data(), static_cast<unsigned>(text.size()),
                                    "")) {
        rejectAsDamaged(QString::fromStdString(error));
    }
    decompressMeshopt(gltf);
    decompressDraco(gltf);
    return gltf;
}

} // namespace tiltyard::io
