#pragma once

#include <string_view>

namespace tiltyard::inline text {

/// An English source string that the editor can translate. Make one with `TY_TEXT`.
struct Text {
    const char* context = "";
    const char* source = "";
    int count = -1; ///< If not negative, the number that stands for `%n` and chooses the plural form.

    bool empty() const { return *source == '\0'; }
    bool operator==(const Text& other) const {
        return std::string_view(source) == other.source && count == other.count;
    }
};

/// A source string whose plural form depends on a count. Make one with `TY_PLURAL`.
struct Plural {
    const char* context = "";
    const char* source = "";

    template <class Count>
    Text of(Count count) const {
        return {context, source, static_cast<int>(count)};
    }
};

} // namespace tiltyard::inline text

/// Marks a text in Qt-free code. `lupdate` is told to read it as `QT_TRANSLATE_NOOP`.
#define TY_TEXT(context, source) (::tiltyard::Text{context, source})

/// The same for a text with a count, read as `QT_TRANSLATE_N_NOOP`: `TY_PLURAL("Melee", "%n hit(s)").of(hits)`.
#define TY_PLURAL(context, source) (::tiltyard::Plural{context, source})
