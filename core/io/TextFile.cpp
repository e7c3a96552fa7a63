#include "core/io/TextFile.h"

#include "core/codec/Limits.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"

#include <QStringDecoder>

#include <algorithm>

namespace tiltyard::io {
namespace {

constexpr const char* assumedEncoding = "Windows-1252";

/// Our formats are mostly ASCII, whose UTF-16 has a zero in every other byte.
const char* unmarkedUtf16(QByteArrayView bytes) {
    if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0) || (bytes[2] == 0) == (bytes[3] == 0)) {
        return nullptr;
    }
    return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

Message firstLineNotIn(const char* encoding, QByteArrayView bytes) {
    QStringDecoder decoder(encoding);
    QString valid;
    while (!bytes.empty()) {
        const auto* end = std::ranges::find_if(bytes, [](char byte) { return byte == '\n' || byte == '\r'; });
        const qsizetype length = std::min<qsizetype>(end - bytes.begin() + 1, bytes.size());
        const QString line = decoder.decode(bytes.first(length));
        if (decoder.hasError()) {
            break;
        }
        valid += line;
        bytes = bytes.sliced(length);
    }
    const qsizetype breaks = valid.count('\n') + valid.count('\r') - valid.count("\r\n");
    return say(TY_TEXT("Files", "line %1"), static_cast<double>(breaks + 1));
}

Result<DecodedText> decodeAs(const char* encoding, QByteArrayView bytes, const std::string& file) {
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    if (!decoder.isValid()) {
        return Error{file, {}, say(TY_TEXT("Files", "The encoding \"%1\" is unknown."), encoding)};
    }
    const QString text = decoder.decode(bytes);
    if (decoder.hasError()) {
        return Error{file, firstLineNotIn(encoding, bytes),
                     say(TY_TEXT("Files", "The text is not valid %1. Save it as UTF-8."), encoding)};
    }
    if (text.contains(QChar::Null)) {
        return Error{file, {}, say(TY_TEXT("Files", "This is not a text file."))};
    }
    return DecodedText{toStd(text)};
}

} // namespace

Error DecodedText::explain(Error error) const {
    if (mayBeGarbled && warning) {
        error.cause = say(Text{"", "%1 (%2)"}, error.cause, Error{{}, warning->location, warning->cause}.message());
    }
    return error;
}

bool isEncoding(const QString& name) {
    return !name.isEmpty() && QStringDecoder(name.toUtf8().constData()).isValid();
}

Result<DecodedText> decodeText(QByteArrayView bytes, const QString& encoding, const std::string& file) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return decodeAs(QStringConverter::nameForEncoding(*marked), bytes, file);
    }
    if (const char* utf16 = unmarkedUtf16(bytes)) {
        auto decoded = decodeAs(utf16, bytes, file);
        if (decoded && encoding.isEmpty()) {
            decoded->warning = {file, say(TY_TEXT("Files", "line %1"), 1),
                                say(TY_TEXT("Files", "The text is not UTF-8, and was read as %1."), utf16)};
        }
        return decoded;
    }
    auto utf8 = decodeAs("UTF-8", bytes, file);
    if (utf8) {
        return utf8;
    }
    if (!encoding.isEmpty()) {
        return decodeAs(encoding.toUtf8().constData(), bytes, file);
    }
    auto decoded = decodeAs(assumedEncoding, bytes, file);
    if (decoded) {
        decoded->mayBeGarbled = true;
        decoded->warning = {file, utf8.error().location,
                            say(TY_TEXT("Files", "The text is not UTF-8, so the whole file was read as %1. If names "
                                                 "look wrong, correct this line or name the file's encoding."),
                                assumedEncoding)};
    }
    return decoded;
}

Result<DecodedText> readTextFile(const QString& path, const QString& encoding) {
    const auto bytes = readFile(path, codec::limits::textBytes);
    return bytes ? decodeText(*bytes, encoding, toStd(path)) : bytes.error();
}

} // namespace tiltyard::io
