#include "core/io/ModelLibrary.h"

#include "core/io/import/ChildImport.h"
#include "core/io/import/ImportCache.h"
#include "core/model/Project.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <mutex>
#include <set>

namespace tiltyard {
namespace {

constexpr std::string_view builtInPrefix = "builtin:";

struct ModelFileStamp {
    QString path;
    qint64 size = 0;
    QDateTime modified;
    QDateTime touched;

    explicit ModelFileStamp(const QString& file) : path(file) {
        const QFileInfo info(file);
        size = info.size();
        modified = info.lastModified();
        touched = info.metadataChangeTime();
    }

    bool operator==(const ModelFileStamp&) const = default;
};

/// What is known of one file. Its lock is held through an import, so that two threads never make the same one.
struct ShelvedModel {
    std::mutex lock;
    std::vector<ModelFileStamp> stamps;
    Result<SharedModel> model;
};

ShelvedModel& shelfFor(const QString& path) {
    static std::mutex lock;
    static std::map<QString, ShelvedModel> shelves;
    const std::scoped_lock held(lock);
    return shelves[path];
}

QString pathOfModel(const std::string& source, const QString& folder) {
    if (isBuiltIn(source)) {
        return QStringLiteral(":/armoury/%1.glb").arg(QString::fromStdString(source.substr(builtInPrefix.size())));
    }
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(source).replace('\\', '/')));
}

Import importSafely(const QString& path, const Cancelled& cancelled) {
    const QString program = importingProgram();
    if (path.startsWith(':') || program.isEmpty() || !QFileInfo(path).isFile()) {
        return importModel(path);
    }
    const QByteArray version = TILTYARD_VERSION + QFileInfo(program).lastModified().toString(Qt::ISODate).toLatin1();
    return ImportCache(ImportCache::usualFolder(), version).get(path, [&] {
        return importInChild(path, program, cancelled);
    });
}

void refresh(ShelvedModel& shelved, const QString& path, const Cancelled& cancelled) {
    const auto unchanged = [](const ModelFileStamp& stamp) { return stamp == ModelFileStamp(stamp.path); };
    if (!shelved.stamps.empty() && std::ranges::all_of(shelved.stamps, unchanged)) {
        return;
    }
    shelved.stamps = {ModelFileStamp(path)};
    Import result = importSafely(path, cancelled);
    for (const QString& file : result.files) {
        shelved.stamps.emplace_back(QDir::cleanPath(QFileInfo(path).dir().filePath(file)));
    }
    if (!result.model) {
        shelved.model = result.model.error();
        if (isCancelled(cancelled)) {
            shelved.stamps.clear();
        }
    } else if (!shelved.model || !*shelved.model || **shelved.model != *result.model) {
        shelved.model = std::make_shared<const Model>(std::move(*result.model));
    }
}

Error unknownBuiltIn(const std::string& source) {
    std::string names;
    for (const std::string& name : builtInModels()) {
        names += (names.empty() ? "" : ", ") + name;
    }
    return {source, {}, say(TY_TEXT("Import", "There is no such built-in model. Choose one of %1."), names)};
}

} // namespace

Result<SharedModel> loadModel(const std::string& source, const QString& folder, const Cancelled& cancelled) {
    const QString path = pathOfModel(source, folder);
    if (isBuiltIn(source) && !QFileInfo::exists(path)) {
        return unknownBuiltIn(source);
    }
    ShelvedModel& shelved = shelfFor(path);
    const std::scoped_lock held(shelved.lock);
    refresh(shelved, path, cancelled);
    if (!shelved.model) {
        return Error{source, shelved.model.error().place, shelved.model.error().cause};
    }
    return shelved.model;
}

ModelSet loadModels(const Project& project, const QString& folder, const Cancelled& cancelled) {
    ModelSet models;
    for (const std::string& source : modelSources(project)) {
        models.set(source, loadModel(source, folder, cancelled));
    }
    return models;
}

std::vector<std::string> modelSources(const Project& project) {
    std::set<std::string> sources{"builtin:mannequin", "builtin:dummy", "builtin:flyer"};
    const auto addShapes = [&](const auto& items) {
        for (const auto& item : items) {
            if (const auto* shape = std::get_if<ModelShape>(&item.shape)) {
                sources.insert(shape->source);
            }
        }
    };
    addShapes(project.solids);
    addShapes(project.volumes);
    for (const Character& character : project.characters) {
        sources.insert(character.source);
        sources.insert(character.clipSources.begin(), character.clipSources.end());
    }
    for (const Weapon& weapon : project.weapons) {
        sources.insert(weapon.source);
    }
    for (const FlyerType& flyer : project.flyers) {
        sources.insert(flyer.source);
    }
    sources.erase("");
    return {sources.begin(), sources.end()};
}

bool isBuiltIn(std::string_view source) {
    return source.starts_with(builtInPrefix);
}

std::vector<std::string> builtInModels() {
    std::vector<std::string> sources;
    for (const QFileInfo& file : QDir(QStringLiteral(":/armoury")).entryInfoList({QStringLiteral("*.glb")})) {
        sources.push_back(std::string(builtInPrefix) + file.completeBaseName().toStdString());
    }
    return sources;
}

QStringList filesOfModel(const std::string& source, const QString& folder) {
    if (isBuiltIn(source)) {
        return {};
    }
    QStringList files{pathOfModel(source, folder)};
    ShelvedModel& shelved = shelfFor(files.front());
    // The interface thread asks this, and must not wait for an import.
    if (const std::unique_lock held(shelved.lock, std::try_to_lock); held) {
        for (const ModelFileStamp& stamp : shelved.stamps) {
            files.append(stamp.path);
        }
    }
    files.removeDuplicates();
    return files;
}

QStringList modelSuffixes() {
    return {"gltf", "glb", "fbx", "dae", "obj"};
}

} // namespace tiltyard
