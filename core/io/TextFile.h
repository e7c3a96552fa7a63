#pragma once

#include "core/text/Result.h"

#include <QByteArrayView>
#include <QString>

namespace tiltyard::io {

struct DecodedText {
    std::string text;             ///< In UTF-8.
    std::optional<Error> warning; ///< Says which encoding was assumed, if one was.
    bool mayBeGarbled = false;    ///< Nothing showed the encoding, so letters beyond ASCII may be wrong.

    /// An error found in the text, together with the warning, which may be its real cause.
    Error explain(Error error) const;
};

/// Whether `decodeText` knows an encoding of this name, such as `windows-1251` or `Shift_JIS`.
bool isEncoding(const QString& name);

/// Reads UTF-8, UTF-16 and whatever a byte order mark declares. Any other text is in `encoding`, or if that is empty it
/// is assumed to be in Windows-1252. `file` is only for messages.
Result<DecodedText> decodeText(QByteArrayView bytes, const QString& encoding = {}, const std::string& file = {});

/// `readFile` and then `decodeText`.
Result<DecodedText> readTextFile(const QString& path, const QString& encoding = {});

} // namespace tiltyard::io
