#include "tests/fuzz/harness/Fixtures.h"

#include "core/authoring/import/ImportPlan.h"
#include "core/codec/ProjectJson.h"
#include "core/exchange/Export.h"
#include "core/gltf/GlbWriter.h"
#include "core/io/ModelLibrary.h"
#include "core/io/import/ImportCodec.h"
#include "core/io/import/Importer.h"
#include "core/model/Rig.h"
#include "core/retarget/FitReport.h"
#include "tests/fuzz/harness/Fuzzing.h"
#include "tests/support/Files.h"

#include <QTemporaryDir>

namespace tiltyard::test {
namespace {

template <class Value>
void keepThreeKeys(Channel<Value>& keys) {
    if (const std::size_t count = keys.times.size(); count > 3 && keys.interpolation != Interpolation::Cubic) {
        keys.times = {keys.times.front(), keys.times[count / 2], keys.times.back()};
        keys.values = {keys.values.front(), keys.values[count / 2], keys.values.back()};
    }
}

void fitClip(const Character& character, const ModelSet& models, const std::string& name) {
    const Rig rig(character, models);
    // Fitting takes time for each frame.
    if (const Clip* clip = rig.originOf(name).clip; clip != nullptr && clip->duration < 3) {
        rig.clip(name, {.mirror = true, .inPlace = true});
        retarget::measureFit(rig, name, 0, 0.1);
    }
}

} // namespace

std::string seedFile(const QString& name) {
    const QByteArray bytes = readFileBytes(sourceFile("tests/fuzz/seeds/" + name));
    require(!bytes.isEmpty());
    return bytes.toStdString();
}

const Project& everything() {
    static const Project project = codec::readProject(seedFile("everything.tiltyard"))->project;
    return project;
}

const ModelSet& modelsOfEverything() {
    static const ModelSet models = io::loadModels(everything());
    return models;
}

std::vector<std::string> exportedFiles(ExportFormat format, const Project& project) {
    std::vector<std::string> contents;
    for (const exchange::ExportFile& file : exchange::makeExport(format, project, modelsOfEverything()).files) {
        contents.push_back(file.bytes);
    }
    require(!contents.empty());
    return contents;
}

Model reduced(Model model, const std::vector<std::string>& clips) {
    std::erase_if(model.clips, [&](const Clip& clip) { return std::ranges::count(clips, clip.name) == 0; });
    for (Clip& clip : model.clips) {
        for (Track& track : clip.tracks) {
            keepThreeKeys(track.position);
            keepThreeKeys(track.rotation);
            keepThreeKeys(track.scale);
        }
    }
    model.meshes.resize(std::min<std::size_t>(model.meshes.size(), 1));
    for (Mesh& mesh : model.meshes) {
        const Mesh whole = mesh;
        mesh.vertices.clear();
        mesh.indices.clear();
        mesh.forExport = {};
        for (std::uint32_t corner = 0; corner < 12; ++corner) {
            mesh.vertices.push_back(whole.vertices[whole.indices[corner * whole.indices.size() / 12]]);
            mesh.indices.push_back(corner);
        }
    }
    return model;
}

void requireRoundTrip(const Project& project) {
    const auto again = codec::readProject(codec::writeProject(project));
    require(again && again->project == project);
}

QString temporaryFile(const QString& name, std::string_view bytes) {
    static const QTemporaryDir folder;
    writeFileBytes(folder.filePath(name), QByteArray(bytes.data(), std::ssize(bytes)));
    return folder.filePath(name);
}

void useModel(const Model& model) {
    // Otherwise the editor would say that the reader had crashed.
    const QByteArray encoded = io::encodeImport({model, {}});
    require(io::decodeImport(encoded).has_value());
    gltf::writeGlb(model);

    // The rest takes many times as long as reading, so each model gets one part of it or none.
    const std::size_t part = qHash(encoded) % 8;
    if (part >= 4) {
        return;
    }
    static const SharedModel mover = std::make_shared<Model>(reduced(**io::loadModel("builtin:mannequin"), {"hit"}));
    const auto shared = std::make_shared<const Model>(model);
    ModelSet models = io::emptyModelSet();
    models.set("builtin:mannequin", mover);
    models.set("imported.glb", SharedModel(shared));
    authoring::ImportPlan plan(shared, "imported.glb", {}, models);
    plan.kind = model.meshes.empty() ? io::ModelKind::Clips : static_cast<io::ModelKind>(part);
    Project project;
    plan.addTo(project);
    requireRoundTrip(project);
    if (part == 0) {
        plan.character.clipSources = {"builtin:mannequin"};
        fitClip(plan.character, models, "hit");
    } else if (part == 1 && !model.clips.empty()) {
        fitClip({.clipSources = {"imported.glb"}}, models, model.clips.front().name);
    }
}

void importAndUse(const QString& name, std::string_view bytes) {
    if (const io::ImportResult result = io::importModel(temporaryFile(name, bytes)); result.model) {
        useModel(*result.model);
    }
}

} // namespace tiltyard::test
