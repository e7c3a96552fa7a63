#include "widgets/document/Recovery.h"

#include "core/codec/Json.h"
#include "core/io/Disk.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"

#include <QDir>
#include <QThreadPool>
#include <QUuid>
#include <QtConcurrentRun>

#include <algorithm>

namespace tiltyard {
namespace {

/// The key, unknown to a project, under which a copy names the file that it is a newer version of.
constexpr std::string_view originKey = "unsavedWorkOf";

QString lockBeside(const QString& copy) {
    return copy + QLatin1String(".lock");
}

Status writeCopy(Project project, const QString& origin, const QString& copy) {
    project.unknown.push_back({std::string(originKey), compactJson(Json(toStd(origin)))});
    QDir().mkpath(QFileInfo(copy).path());
    return writeFile(copy, writeProject(project));
}

/// Not the shared pool, which a long report can keep busy.
QThreadPool& recoveryThread() {
    static QThreadPool pool;
    return pool;
}

} // namespace

Recovery::Recovery(Document& document, const QString& folder)
    : document_(document),
      copy_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + QLatin1String(".tiltyard"))),
      lock_(lockBeside(copy_)), settled_(document.project()) {
    QDir().mkpath(folder);
    lock_.setStaleLockTime(0);
    lock_.tryLock(0);
    due_.setSingleShot(true);
    due_.setInterval(delay);
    connect(&document, &Document::committed, this, &Recovery::note);
    connect(&document, &Document::fileStateChanged, this, &Recovery::note);
    connect(&due_, &QTimer::timeout, this, &Recovery::write);
    connect(&writer_, &QFutureWatcherBase::finished, this, [this] {
        const Status written = writer_.result();
        if (!std::exchange(failing_, !written) && !written) {
            emit failed(written.error());
        }
    });
}

Recovery::~Recovery() {
    writer_.waitForFinished();
    QFile::remove(copy_);
}

bool Recovery::flush() {
    writer_.waitForFinished();
    due_.stop();
    return !document_.modified() || writeCopy(settled_, document_.file(), copy_);
}

std::vector<LostWork> Recovery::find(const QString& folder) {
    std::vector<LostWork> found;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({QStringLiteral("*.tiltyard")}, QDir::Files, QDir::Time)) {
        QLockFile owner(lockBeside(entry.filePath()));
        owner.setStaleLockTime(0); // Only the end of its process frees it, not its age.
        if (!owner.tryLock(0) && owner.getLockInfo(nullptr, nullptr, nullptr)) {
            continue;
        }
        Result<ReadProject> read = loadProject(entry.filePath());
        if (!read) {
            continue;
        }
        UnknownKeys& keys = read->project.unknown;
        const auto origin = std::ranges::find(keys, originKey, &UnknownKey::key);
        const Result<ParsedJson> file = parseJson(origin == keys.end() ? std::string() : origin->json);
        if (file && file->root.string() != nullptr) {
            keys.erase(origin);
            found.push_back({read->project, toQt(*file->root.string()), entry.lastModified(), entry.filePath()});
        }
    }
    return found;
}

void Recovery::discard(const LostWork& work) {
    QFile::remove(work.copy);
    QFile::remove(lockBeside(work.copy));
}

void Recovery::note() {
    if (!document_.inTransaction()) {
        settled_ = document_.project();
    }
    if (!document_.modified()) {
        due_.stop();
        writer_.waitForFinished();
        QFile::remove(copy_);
    } else if (!due_.isActive()) {
        due_.start();
    }
}

void Recovery::write() {
    if (writer_.isFinished()) {
        writer_.setFuture(QtConcurrent::run(&recoveryThread(), writeCopy, settled_, document_.file(), copy_));
    } else {
        due_.start();
    }
}

} // namespace tiltyard
