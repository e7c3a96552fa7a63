#include "core/io/ModelLibrary.h"

#include "core/baking/NavMeshBaker.h"
#include "core/io/import/ChildImport.h"
#include "core/io/import/ImportCache.h"
#include "core/model/Project.h"
#include "core/posing/KeyedModels.h"
#include "core/retarget/FitCache.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <mutex>
#include <set>

namespace tiltyard::io {
namespace {

constexpr std::string_view builtInPrefix = "builtin:";

struct ModelFileStamp {
    QString path;
    qint64 size = 0;
    QDateTime modified;
    QDateTime metadataChanged;

    explicit ModelFileStamp(const QString& file) : path(file) {
        const QFileInfo info(file);
        size = info.size();
        modified = info.lastModified();
        metadataChanged = info.metadataChangeTime();
    }

    bool operator==(const ModelFileStamp&) const = default;
};

/// The cache entry of one file. Its lock is held through an import, so that two threads never make the same one.
struct CachedModel {
    std::mutex lock;
    std::vector<ModelFileStamp> stamps;
    Result<SharedModel> model;
};

CachedModel& cacheEntryFor(const QString& path) {
    static std::mutex lock;
    static std::map<QString, CachedModel> cache;
    const std::scoped_lock guard(lock);
    return cache[path];
}

QString pathOfModel(const std::string& source, const QString& folder) {
    if (isBuiltIn(source)) {
        return QStringLiteral(":/armoury/%1.glb").arg(QString::fromStdString(source.substr(builtInPrefix.size())));
    }
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(source).replace('\\', '/')));
}

ImportResult importSafely(const QString& path, const CancelCheck& cancelled) {
    const QString program = importerExecutable();
    if (path.startsWith(':') || program.isEmpty() || !QFileInfo(path).isFile()) {
        return importModel(path);
    }
    const QByteArray version = TILTYARD_VERSION + QFileInfo(program).lastModified().toString(Qt::ISODate).toLatin1();
    return ImportCache(ImportCache::defaultFolder(), version).get(path, [&] {
        return importInChild(path, program, cancelled);
    });
}

void refresh(CachedModel& cached, const QString& path, const CancelCheck& cancelled) {
    const auto unchanged = [](const ModelFileStamp& stamp) { return stamp == ModelFileStamp(stamp.path); };
    if (!cached.stamps.empty() && std::ranges::all_of(cached.stamps, unchanged)) {
        return;
    }
    cached.stamps = {ModelFileStamp(path)};
    ImportResult result = importSafely(path, cancelled);
    for (const QString& file : result.files) {
        cached.stamps.emplace_back(QDir::cleanPath(QFileInfo(path).dir().filePath(file)));
    }
    if (!result.model) {
        cached.model = result.model.error();
        if (isCancelled(cancelled)) {
            cached.stamps.clear();
        }
    } else if (!cached.model || !*cached.model || **cached.model != *result.model) {
        cached.model = std::make_shared<const Model>(std::move(*result.model));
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

Result<SharedModel> loadModel(const std::string& source, const QString& folder, const CancelCheck& cancelled) {
    const QString path = pathOfModel(source, folder);
    if (isBuiltIn(source) && !QFileInfo::exists(path)) {
        return unknownBuiltIn(source);
    }
    CachedModel& cached = cacheEntryFor(path);
    const std::scoped_lock guard(cached.lock);
    refresh(cached, path, cancelled);
    if (!cached.model) {
        return Error{source, cached.model.error().location, cached.model.error().cause};
    }
    return cached.model;
}

ModelSet emptyModelSet() {
    ModelSet models(retarget::fitCache());
    models.setNavMeshSource(baking::sharedBaker());
    return models;
}

ModelSet loadModels(const Project& project, const QString& folder, const CancelCheck& cancelled) {
    ModelSet models = emptyModelSet();
    for (const std::string& source : modelSources(project)) {
        models.set(source, loadModel(source, folder, cancelled));
    }
    return posing::withKeyedClips(models, project.keyedClips);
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
    for (const KitPiece& piece : project.kit) {
        sources.insert(piece.source);
    }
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
    CachedModel& cached = cacheEntryFor(files.front());
    // The UI thread calls this, and must not wait for an import.
    if (const std::unique_lock guard(cached.lock, std::try_to_lock); guard) {
        for (const ModelFileStamp& stamp : cached.stamps) {
            files.append(stamp.path);
        }
    }
    files.removeDuplicates();
    return files;
}

QStringList modelSuffixes() {
    return {"gltf", "glb", "fbx", "dae", "obj", "vrm", "bvh"};
}

} // namespace tiltyard::io
