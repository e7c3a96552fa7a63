#pragma once

#include <string_view>

namespace tiltyard {

/// English words that the editor can translate. Make one with `TY_TEXT`.
struct Text {
    const char* context = "";
    const char* source = "";

    bool empty() const { return *source == '\0'; }
    bool operator==(const Text& other) const { return std::string_view(source) == other.source; }
};

} // namespace tiltyard

/// Marks a text in Qt-free code. `lupdate` is told to read it as `QT_TRANSLATE_NOOP`.
#define TY_TEXT(context, source) (::tiltyard::Text{context, source})
