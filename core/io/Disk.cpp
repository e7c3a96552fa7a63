#include "core/io/Disk.h"

#include "core/codec/Limits.h"
#include "core/io/QtText.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>

namespace tiltyard::io {
namespace {

/// Qt has no decoder for it without ICU. It is Latin-1 but for the 32 characters from 0x80.
QString fromWindows1252(QByteArrayView bytes) {
    static constexpr std::u16string_view upper = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0) {
            letter = upper[letter.unicode() - 0x80U];
        }
    }
    return text;
}

/// Our formats are mostly ASCII, whose UTF-16 has a zero in every other byte.
std::optional<QStringConverter::Encoding> declaredEncoding(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return marked;
    }
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[2] == 0) != (bytes[3] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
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

Status writeFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    // Qt 6.4 commits even when the last of the buffer finds no room, so flush first.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush() &&
        file.commit()) {
        return {};
    }
    return Error{toStd(path),
                 {},
                 say(TY_TEXT("Files", "The file cannot be written, and is unchanged: %1."), toStd(file.errorString()))};
}

Result<std::string> decodeText(QByteArrayView bytes) {
    const auto declared = declaredEncoding(bytes);
    QStringDecoder decoder(declared.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (decoder.hasError()) {
        if (declared) {
            return Error{{}, {}, say(TY_TEXT("Files", "The text is not valid %1. Save it as UTF-8."), decoder.name())};
        }
        text = fromWindows1252(bytes);
    }
    if (text.contains(QChar::Null)) {
        return Error{{}, {}, say(TY_TEXT("Files", "This is not a text file."))};
    }
    return toStd(text);
}

Result<std::string> readTextFile(const QString& path) {
    const auto bytes = readFile(path, codec::limits::textBytes);
    if (!bytes) {
        return bytes.error();
    }
    auto text = decodeText(*bytes);
    return text ? std::move(text) : Error{toStd(path), {}, text.error().cause};
}

} // namespace tiltyard::io
