#include "core/io/import/ModelFiles.h"

#include "core/io/import/Limits.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace tiltyard::io {

Message damagedFile(const QString& detail) {
    return say(TY_TEXT("Import", "The file is damaged or cut short (%1). Export or copy it again."),
               detail.simplified().left(200).toStdString());
}

void rejectAsDamaged(const QString& detail) {
    throw ImportError{damagedFile(detail)};
}

void rejectEmptyModel() {
    throw ImportError{
        say(TY_TEXT("Import", "It holds no triangles, joints or clips. Export it again with the model selected."))};
}

std::optional<QByteArray> ModelFiles::read(const QString& name) {
    if (const auto found = cache_.constFind(name); found != cache_.constEnd()) {
        return *found;
    }
    requested_.append(name);
    QFile file(folder_.filePath(name));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        return cache_[name] = std::nullopt;
    }
    if (file.size() > importLimits::fileBytes) {
        throw ImportError{
            say(TY_TEXT("Import", "\"%1\" is larger than the limit of %2 MB. Split the model or simplify it."),
                name.toStdString(), importLimits::fileBytes / importLimits::megabyte)};
    }
    return cache_[name] = file.readAll();
}

QByteArray recodedModelText(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() > 3 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0)) {
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

} // namespace tiltyard::io
