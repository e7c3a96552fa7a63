#include "widgets/document/DiskWatch.h"

#include "core/codec/Limits.h"
#include "core/io/Disk.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "widgets/document/Document.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QSet>

namespace tiltyard {
namespace {

QString stampsOf(const QStringList& files) {
    QString stamps;
    for (const QString& file : files) {
        const QFileInfo info(file);
        stamps += QStringLiteral("%1 %2\n").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch());
    }
    return stamps;
}

} // namespace

DiskWatch::DiskWatch(Document& document) : document_(document) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A busy folder must not put the look off for ever.
        if (!quiet_.isActive()) {
            quiet_.start();
        }
    });
    connect(&quiet_, &QTimer::timeout, this, &DiskWatch::look);
    connect(&document, &Document::replaced, this, &DiskWatch::acceptFile);
    connect(&document, &Document::changed, this, [this] { onlyFileIsLost_ = false; });
    connect(&document, &Document::modelsChanged, this, [this] {
        modelStamps_ = stampsOf(modelFiles());
        watch();
    });
    acceptFile();
}

void DiskWatch::acceptFile() {
    known_ = digestOnDisk();
    reported_ = known_;
    onlyFileIsLost_ = false;
    watch();
}

bool DiskWatch::fileDiffers() const {
    return !document_.file().isEmpty() && digestOnDisk() != known_ && QFileInfo::exists(document_.file());
}

void DiskWatch::reload() {
    const QByteArray digest = digestOnDisk();
    const Result<ReadProject> read = loadProject(document_.file());
    if (!read) {
        emit unreadable(read.error());
        return;
    }
    document_.edit(tr("Load the changed file"), [&](Project& project) { project = read->project; });
    document_.markSaved(document_.file());
    known_ = reported_ = digest;
    onlyFileIsLost_ = false;
    emit reloaded(*read);
}

void DiskWatch::look() {
    if (document_.inTransaction()) {
        quiet_.start();
        return;
    }
    watch();
    lookAtProject();
    lookAtModels();
}

QByteArray DiskWatch::digestOnDisk() const {
    if (document_.file().isEmpty()) {
        return {};
    }
    const Result<QByteArray> bytes = readFile(document_.file(), limits::textBytes);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

void DiskWatch::lookAtProject() {
    const QByteArray digest = digestOnDisk();
    if (std::exchange(reported_, digest) == digest) {
        return;
    }
    const bool edited = document_.modified() && !onlyFileIsLost_;
    if (const Result<ReadProject> read = loadProject(document_.file()); !read) {
        document_.markUnsaved();
        onlyFileIsLost_ = !edited;
        emit unreadable(read.error());
    } else if (!edited || read->project == document_.project()) {
        reload();
    } else if (digest != known_) {
        emit conflicted();
    }
}

void DiskWatch::lookAtModels() {
    if (const QString stamps = stampsOf(modelFiles()); std::exchange(modelStamps_, stamps) != stamps) {
        document_.reloadModels();
    }
}

QStringList DiskWatch::modelFiles() const {
    QStringList files;
    for (const std::string& source : modelSources(document_.project())) {
        if (!isBuiltIn(source)) {
            files += filesOfModel(source, document_.folder());
        }
    }
    return files;
}

void DiskWatch::watch() {
    // A file that is replaced, not rewritten, drops out of the watch. Its folder tells of that, and it is added again.
    QSet<QString> wanted;
    QStringList files = modelFiles();
    files.append(document_.file());
    for (const QString& file : std::as_const(files)) {
        for (const QString& path : {file, QFileInfo(file).path()}) {
            if (!file.isEmpty() && QFileInfo::exists(path)) {
                wanted.insert(path);
            }
        }
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path)) {
            watcher_.removePath(path);
        }
    }
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
}

} // namespace tiltyard
