#pragma once

#include "core/text/Text.h"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace tiltyard {

/// A number in a message, shown to at most `decimals` places.
struct Figure {
    double value = 0;
    int decimals = 2;

    bool operator==(const Figure&) const = default;
};

struct Message;

/// A name or other user's text, a number, or words that are translated themselves.
using Argument = std::variant<std::string, Figure, Message>;

/// A sentence with `%1` to `%9` still to be filled in, so that it can be translated where it is shown.
struct Message {
    Text pattern;
    std::vector<Argument> arguments;

    bool empty() const { return pattern.empty(); }
    bool operator==(const Message& other) const;
};

inline Argument argumentOf(std::string_view name) {
    return std::string(name);
}

inline Argument argumentOf(Figure figure) {
    return figure;
}

inline Argument argumentOf(double value) {
    return Figure{value};
}

inline Argument argumentOf(Text words) {
    return Message{words, {}};
}

inline Argument argumentOf(Message inner) {
    return inner;
}

/// `say(TY_TEXT("Melee", "Missed %1 by %2 cm."), target.name, Figure{4.2, 0})`
template <class... Values>
Message say(Text pattern, const Values&... values) {
    return {pattern, {argumentOf(values)...}};
}

/// How a message becomes words. Left as it is, it gives English with a decimal point under any locale.
struct Language {
    std::function<std::string(Text)> translate;
    char decimalMark = '.';
};

std::string render(const Message& message, const Language& language = {});

} // namespace tiltyard
