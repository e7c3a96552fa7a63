#pragma once

#include <QString>

#include <vector>

namespace tiltyard::transfer {

struct EncodingChoice {
    QString name; ///< As `io::decodeText` takes it.
    QString label;
};

/// The encodings that Windows and macOS save text in, for a menu. The first is the one that is assumed.
std::vector<EncodingChoice> commonEncodings();

} // namespace tiltyard::transfer
