#include "core/io/import/ModelBuilding.h"

#include "core/io/import/Limits.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tiltyard::io {
namespace {

/// Files often give the path that a texture had on the artist's machine, so its bare name is tried too.
std::optional<QByteArray> imageAt(const QString& path, ModelFiles& files) {
    static const QStringList suffixes{"png", "jpg", "jpeg", "bmp", "tga", "gif", "webp", "tif", "tiff"};
    if (!suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    const QString bare = path.section('/', -1);
    for (const QString& candidate :
         QStringList{path, bare, QString::fromUtf8(QByteArray::fromPercentEncoding(bare.toUtf8())), "textures/" + bare,
                     "Textures/" + bare, "../textures/" + bare, "../Textures/" + bare}) {
        if (auto bytes = candidate.startsWith(u"//") ? std::nullopt : files.read(candidate)) {
            return bytes;
        }
    }
    return std::nullopt;
}

} // namespace

void checkTriangleLimit(std::uint64_t count) {
    if (count > importLimits::triangles) {
        throw ImportError{say(TY_TEXT("Import", "It has more than %1 triangles. Split the model or simplify it."),
                              Number{importLimits::triangles, 0})};
    }
}

void checkNodeLimits(int count, int depth) {
    if (count >= importLimits::joints || depth > importLimits::nesting) {
        throw ImportError{
            say(TY_TEXT("Import", "It has more than %1 nodes, or nests them more than %2 deep. Join some."),
                importLimits::joints, importLimits::nesting)};
    }
}

std::string nameInUtf8(std::string_view name) {
    const QByteArray bytes(name.data(), static_cast<qsizetype>(name.size()));
    return (bytes.isValidUtf8() ? bytes : QString::fromLatin1(bytes).toUtf8()).toStdString();
}

void warnOfLatin1Names(Model& model, const QByteArray& file) {
    std::vector<std::string> names;
    std::ranges::transform(model.skeleton.joints, std::back_inserter(names), &Joint::name);
    std::ranges::transform(model.meshes, std::back_inserter(names), &Mesh::name);
    std::ranges::transform(model.materials, std::back_inserter(names), &Material::name);
    std::ranges::transform(model.clips, std::back_inserter(names), &Clip::name);
    const auto recoded = std::ranges::find_if(names, [&](const std::string& name) {
        const QByteArray latin1 = QString::fromStdString(name).toLatin1();
        return !latin1.isValidUtf8() && !file.contains(QByteArrayView(name)) && file.contains(latin1);
    });
    if (recoded != names.end()) {
        model.warnings.push_back(
            say(TY_TEXT("Import", "Names such as \"%1\" are not UTF-8, and were read as Latin-1. If they look wrong, "
                                  "export the file again in UTF-8, or as glTF."),
                *recoded));
    }
}

std::array<std::uint8_t, 4> packedColour(const glm::dvec4& colour) {
    const auto byte = [](double value) {
        return static_cast<std::uint8_t>(value > 0 ? std::lround(255 * std::min(value, 1.0)) : 0);
    };
    return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a)};
}

void addWeight(Vertex& vertex, std::size_t binding, float weight) {
    int lightest = 0;
    for (int i = 1; i < 4; ++i) {
        lightest = vertex.weights[i] < vertex.weights[lightest] ? i : lightest;
    }
    if (weight > vertex.weights[lightest]) {
        vertex.weights[lightest] = weight;
        vertex.bindings[static_cast<std::size_t>(lightest)] = static_cast<std::uint16_t>(binding);
    }
}

void completeBindings(Mesh& mesh) {
    mesh.skinned = !mesh.bindings.empty();
    const std::size_t own = mesh.bindings.size();
    for (Vertex& vertex : mesh.vertices) {
        if (vertex.weights == glm::vec4(0)) {
            addWeight(vertex, own, 1);
            mesh.bindings.resize(own + 1, {mesh.joint});
        }
        vertex.weights /= glm::dot(vertex.weights, glm::vec4(1));
    }
}

int addTextureFile(QString path, TextureUse use, ModelFiles& files, Model& model) {
    const std::string name = path.replace('\\', '/').section('/', -1).toStdString();
    const std::optional<QByteArray> bytes = imageAt(path, files);
    if (!bytes && use == TextureUse::Drawn) {
        warnOnce(model,
                 say(TY_TEXT("Import",
                             "The texture \"%1\" is missing or is in an unsupported format. Put it beside the model."),
                     name));
    }
    if (!bytes) {
        addExportLoss(model, say(TY_TEXT("Import", "the texture \"%1\", which was not found"), name));
        return noTexture;
    }
    model.textures.push_back({name, bytes->toStdString()});
    return static_cast<int>(model.textures.size()) - 1;
}

void warnOnce(Model& model, const Message& warning) {
    if (std::ranges::find(model.warnings, warning) == model.warnings.end()) {
        model.warnings.push_back(warning);
    }
}

void addExportLoss(Model& model, const Message& what) {
    if (std::ranges::find(model.exportLosses, what) == model.exportLosses.end()) {
        model.exportLosses.push_back(what);
    }
}

void warnOfPropertyKeys(Model& model, const std::string& property) {
    warnOnce(model, say(TY_TEXT("Import", "Only joints are animated: keys for \"%1\" are left out."), property));
}

void warnOfStrayKeys(Model& model, const std::string& target) {
    warnOnce(model,
             say(TY_TEXT("Import",
                         "Keys for \"%1\" are left out, as the scene has no such joint. Export it with the model."),
                 target));
}

void warnOfJoints(Model& model, const std::set<int>& joints, Text warning) {
    std::string names;
    std::size_t shown = 0;
    for (auto joint = joints.begin(); joint != joints.end() && shown < 5; ++joint) {
        names += (shown++ > 0 ? ", \"" : "\"") + model.skeleton[*joint].name + '"';
    }
    if (shown < joints.size()) {
        model.warnings.push_back(
            say(warning, say(TY_PLURAL("Import", "%1 and %n other joint(s)").of(joints.size() - shown), names)));
    } else if (shown > 0) {
        model.warnings.push_back(say(warning, names));
    }
}

} // namespace tiltyard::io
