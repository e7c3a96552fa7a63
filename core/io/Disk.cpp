#include "core/io/Disk.h"

#include "core/io/QtText.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>
#include <optional>

namespace tiltyard::io {
namespace {

constexpr int maxLinksFollowed = 40;

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

/// Also follows a link to a file that does not exist yet. Nothing if the links form a loop.
std::optional<std::filesystem::path> withLinksFollowed(std::filesystem::path path) {
    std::error_code error;
    for (int links = 0; std::filesystem::is_symlink(path, error); ++links) {
        if (links == maxLinksFollowed) {
            return std::nullopt;
        }
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    const std::filesystem::path canonical =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : canonical;
}

Result<QString> writableFile(const QString& path, const QStringList& inputs) {
    auto file = fileToWrite(path, inputs);
    if (file && isReadOnly(*file)) {
        return Error{
            toStd(path),
            {},
            say(TY_TEXT("Files", "The file is read-only, and is unchanged. Check it out or make it writable."))};
    }
    return file;
}

} // namespace

Result<QByteArray> readFile(const QString& path, std::size_t limit) {
    const auto failure = [&](Message cause) { return Error{toStd(path), {}, std::move(cause)}; };
    const QFileInfo info(path);
    if (!info.exists()) {
        return failure(say(TY_TEXT("Files", "There is no such file.")));
    }
    if (!info.isFile()) {
        return failure(say(TY_TEXT("Files", "This is a folder or a device, not a file.")));
    }
    if (static_cast<std::size_t>(info.size()) > limit) {
        return failure(
            say(TY_TEXT("Files", "The file is over the limit of %1 MB."), static_cast<double>(limit >> 20U)));
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(info.size()) : QByteArray();
    if (file.error() != QFile::NoError) {
        return failure(say(TY_TEXT("Files", "The file cannot be read: %1."), toStd(file.errorString())));
    }
    return bytes;
}

Result<QString> fileToWrite(const QString& path, const QStringList& inputs) {
    const auto failure = [&](Message cause) { return Error{toStd(path), {}, std::move(cause)}; };
    const auto followed = withLinksFollowed(nativePath(path));
    if (!followed) {
        return failure(say(TY_TEXT("Files", "This symbolic link leads back to itself.")));
    }
    const QFileInfo file(*followed);
    if (const QFileInfo named(path); (named.exists() && !named.isFile()) || (file.exists() && !file.isFile())) {
        return failure(say(TY_TEXT("Files", "This is a folder or a device, not a file.")));
    }
    for (const QString& input : inputs) {
        if (isSameFile(file.filePath(), input)) {
            return failure(say(TY_TEXT("Files", "Writing this file would destroy the input %1. Choose another name "
                                                "or folder."),
                               toStd(input)));
        }
    }
    return file.filePath();
}

bool isReadOnly(const QString& path) {
    const QFileInfo file(path);
    const QFile::Permissions anyWrite = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
    return file.exists() && (!file.isWritable() || !file.permissions().testAnyFlags(anyWrite));
}

Status checkWritable(const QString& path, const QStringList& inputs) {
    const auto file = writableFile(path, inputs);
    return file ? Status() : file.error();
}

Status writeFile(const QString& path, QByteArrayView bytes, const QStringList& inputs) {
    const auto target = writableFile(path, inputs);
    if (!target) {
        return target.error();
    }
    QSaveFile file(*target);
    // Qt 6.4 commits even when the last of the buffer finds no room, so flush first.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush() &&
        file.commit()) {
        return {};
    }
    return Error{toStd(path),
                 {},
                 say(TY_TEXT("Files", "The file cannot be written, and is unchanged: %1."), toStd(file.errorString()))};
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code error;
    return std::filesystem::equivalent(nativePath(a), nativePath(b), error);
}

} // namespace tiltyard::io
