#include "widgets/transfer/Encodings.h"

#include "core/io/QtText.h"

#include <array>
#include <utility>

namespace tiltyard::transfer {

std::vector<EncodingChoice> commonEncodings() {
    static const std::array<std::pair<const char*, Text>, 19> encodings{{
        {"Windows-1252", TY_TEXT("Encodings", "Western European")},
        {"macintosh", TY_TEXT("Encodings", "Western European")},
        {"IBM850", TY_TEXT("Encodings", "Western European")},
        {"Windows-1250", TY_TEXT("Encodings", "Central European")},
        {"ISO-8859-2", TY_TEXT("Encodings", "Central European")},
        {"Windows-1257", TY_TEXT("Encodings", "Baltic")},
        {"Windows-1251", TY_TEXT("Encodings", "Cyrillic")},
        {"KOI8-R", TY_TEXT("Encodings", "Cyrillic")},
        {"Windows-1253", TY_TEXT("Encodings", "Greek")},
        {"Windows-1254", TY_TEXT("Encodings", "Turkish")},
        {"Windows-1255", TY_TEXT("Encodings", "Hebrew")},
        {"Windows-1256", TY_TEXT("Encodings", "Arabic")},
        {"Windows-874", TY_TEXT("Encodings", "Thai")},
        {"Windows-1258", TY_TEXT("Encodings", "Vietnamese")},
        {"Shift_JIS", TY_TEXT("Encodings", "Japanese")},
        {"EUC-JP", TY_TEXT("Encodings", "Japanese")},
        {"Windows-949", TY_TEXT("Encodings", "Korean")},
        {"GB18030", TY_TEXT("Encodings", "Simplified Chinese")},
        {"Big5", TY_TEXT("Encodings", "Traditional Chinese")},
    }};
    std::vector<EncodingChoice> choices;
    choices.reserve(encodings.size());
    for (const auto& [name, script] : encodings) {
        choices.push_back({name, QStringLiteral("%1 (%2)").arg(io::translated(script), name)});
    }
    return choices;
}

} // namespace tiltyard::transfer
