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

namespace tiltyard::document {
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
    debounce_.setSingleShot(true);
    debounce_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &debounce_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A busy folder must not postpone the check for ever.
        if (!debounce_.isActive()) {
            debounce_.start();
        }
    });
    connect(&debounce_, &QTimer::timeout, this, &DiskWatch::checkNow);
    connect(&document, &Document::replaced, this, &DiskWatch::acceptFile);
    connect(&document, &Document::changed, this, [this] { fileLostWithoutEdits_ = false; });
    connect(&document, &Document::modelsChanged, this, [this] {
        modelStamps_ = stampsOf(modelFiles());
        updateWatchedPaths();
    });
    acceptFile();
}

void DiskWatch::acceptFile() {
    knownDigest_ = digestOfFile(document_.file());
    reportedDigest_ = knownDigest_;
    fileLostWithoutEdits_ = false;
    updateWatchedPaths();
}

bool DiskWatch::fileDiffers() const {
    return !document_.file().isEmpty() && digestOfFile(document_.file()) != knownDigest_ &&
           QFileInfo::exists(document_.file());
}

void DiskWatch::reload() {
    const QByteArray digest = digestOfFile(document_.file());
    const Result<codec::ParsedProject> read = io::loadProject(document_.file(), encoding_);
    if (!read) {
        emit unreadable(read.error());
        return;
    }
    document_.edit(tr("Load the changed file"), [&](Project& project) { project = read->project; });
    document_.markSaved(document_.file());
    knownDigest_ = reportedDigest_ = digest;
    fileLostWithoutEdits_ = false;
    emit reloaded(*read);
}

void DiskWatch::checkNow() {
    if (document_.inTransaction()) {
        debounce_.start();
        return;
    }
    updateWatchedPaths();
    checkProjectFile();
    checkModelFiles();
}

QByteArray digestOfFile(const QString& file) {
    if (file.isEmpty()) {
        return {};
    }
    const Result<QByteArray> bytes = io::readFile(file, codec::limits::textBytes);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

void DiskWatch::checkProjectFile() {
    const QByteArray digest = digestOfFile(document_.file());
    if (std::exchange(reportedDigest_, digest) == digest) {
        return;
    }
    const bool edited = document_.modified() && !fileLostWithoutEdits_;
    if (const Result<codec::ParsedProject> read = io::loadProject(document_.file(), encoding_); !read) {
        document_.markUnsaved();
        fileLostWithoutEdits_ = !edited;
        emit unreadable(read.error());
    } else if (!edited || read->project == document_.project()) {
        reload();
    } else if (digest != knownDigest_) {
        emit conflicted();
    }
}

void DiskWatch::checkModelFiles() {
    if (const QString stamps = stampsOf(modelFiles()); std::exchange(modelStamps_, stamps) != stamps) {
        document_.reloadModels();
    }
}

QStringList DiskWatch::modelFiles() const {
    QStringList files;
    for (const std::string& source : io::modelSources(document_.project())) {
        if (!io::isBuiltIn(source)) {
            files += io::filesOfModel(source, document_.folder());
        }
    }
    return files;
}

void DiskWatch::updateWatchedPaths() {
    // A file that is replaced, not rewritten, drops out of the watch. Its folder reports that, and it is added again.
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

} // namespace tiltyard::document
