#include "widgets/document/Recovery.h"

#include "core/codec/Json.h"
#include "core/io/Disk.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "widgets/document/DiskWatch.h"
#include "widgets/document/Document.h"

#include <QDir>
#include <QThreadPool>
#include <QUuid>
#include <QtConcurrentRun>

#include <algorithm>

namespace tiltyard::document {
namespace {

/// The key, unknown to a project, under which a copy names the file that it is a newer version of.
constexpr std::string_view originKey = "unsavedWorkOf";
constexpr std::string_view baseDigestKey = "unsavedWorkBase";

/// Removes a key that holds a string, and returns the string.
std::optional<std::string> takeString(UnknownKeys& keys, std::string_view key) {
    const auto found = std::ranges::find(keys, key, &UnknownKey::key);
    const Result<codec::ParsedJson> value = codec::parseJson(found == keys.end() ? std::string() : found->json);
    if (!value || value->root.string() == nullptr) {
        return std::nullopt;
    }
    keys.erase(found);
    return *value->root.string();
}

QString lockFileFor(const QString& copy) {
    return copy + QLatin1String(".lock");
}

Status writeCopy(Project project, const QString& origin, const QByteArray& baseDigest, const QString& copy) {
    project.unknown.push_back({std::string(originKey), codec::compactJson(codec::Json(io::toStd(origin)))});
    project.unknown.push_back(
        {std::string(baseDigestKey), codec::compactJson(codec::Json(baseDigest.toHex().toStdString()))});
    QDir().mkpath(QFileInfo(copy).path());
    return io::writeFile(copy, codec::writeProject(project));
}

/// Not the shared pool, which a long report can keep busy.
QThreadPool& recoveryThread() {
    static QThreadPool pool;
    return pool;
}

} // namespace

bool LostWork::fileChangedSince() const {
    const QByteArray digest = digestOfFile(file);
    return !digest.isEmpty() &&
           (baseDigest.isEmpty() ? QFileInfo(file).lastModified() > written : digest != baseDigest);
}

Recovery::Recovery(Document& document, const QString& folder, std::function<QByteArray()> baseDigest)
    : document_(document), baseDigest_(std::move(baseDigest)),
      recoveryFile_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + QLatin1String(".tiltyard"))),
      lock_(lockFileFor(recoveryFile_)), committed_(document.project()) {
    QDir().mkpath(folder);
    lock_.setStaleLockTime(0);
    lock_.tryLock(0);
    writeTimer_.setSingleShot(true);
    writeTimer_.setInterval(delay);
    connect(&document, &Document::committed, this, &Recovery::onDocumentChanged);
    connect(&document, &Document::fileStateChanged, this, &Recovery::onDocumentChanged);
    connect(&writeTimer_, &QTimer::timeout, this, &Recovery::write);
    connect(&writer_, &QFutureWatcherBase::finished, this, [this] {
        const Status written = writer_.result();
        if (!std::exchange(failing_, !written) && !written) {
            emit failed(written.error());
        }
    });
}

Recovery::~Recovery() {
    writer_.waitForFinished();
    QFile::remove(recoveryFile_);
}

bool Recovery::flush() {
    writer_.waitForFinished();
    writeTimer_.stop();
    return !document_.modified() || writeCopy(committed_, document_.file(), baseDigest_(), recoveryFile_);
}

std::vector<LostWork> Recovery::find(const QString& folder) {
    std::vector<LostWork> found;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({QStringLiteral("*.tiltyard")}, QDir::Files, QDir::Time)) {
        QLockFile owner(lockFileFor(entry.filePath()));
        owner.setStaleLockTime(0); // Only the end of its process frees it, not its age.
        if (!owner.tryLock(0) && owner.getLockInfo(nullptr, nullptr, nullptr)) {
            continue;
        }
        Result<codec::ParsedProject> read = io::loadProject(entry.filePath());
        if (!read) {
            continue;
        }
        UnknownKeys& keys = read->project.unknown;
        const std::string digest = takeString(keys, baseDigestKey).value_or("");
        if (const std::optional<std::string> file = takeString(keys, originKey)) {
            found.push_back({read->project, io::toQt(*file), entry.lastModified(), entry.filePath(),
                             QByteArray::fromHex(digest.c_str())});
        }
    }
    return found;
}

void Recovery::discard(const LostWork& work) {
    QFile::remove(work.recoveryFile);
    QFile::remove(lockFileFor(work.recoveryFile));
}

void Recovery::onDocumentChanged() {
    if (!document_.inTransaction()) {
        committed_ = document_.project();
    }
    if (!document_.modified()) {
        writeTimer_.stop();
        writer_.waitForFinished();
        QFile::remove(recoveryFile_);
    } else if (!writeTimer_.isActive()) {
        writeTimer_.start();
    }
}

void Recovery::write() {
    if (writer_.isFinished()) {
        writer_.setFuture(QtConcurrent::run(&recoveryThread(), writeCopy, committed_, document_.file(), baseDigest_(),
                                            recoveryFile_));
    } else {
        writeTimer_.start();
    }
}

} // namespace tiltyard::document
