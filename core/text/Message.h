#pragma once

#include "core/text/Text.h"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace tiltyard::inline text {

/// A number in a message, shown to at most `decimals` places.
struct Number {
    double value = 0;
    int decimals = 2;

    bool operator==(const Number&) const = default;
};

struct Message;

/// A user's text such as a name, a number, or a nested message that is translated too.
using Argument = std::variant<std::string, Number, Message>;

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

inline Argument argumentOf(Number number) {
    return number;
}

inline Argument argumentOf(double value) {
    return Number{value};
}

inline Argument argumentOf(Text text) {
    return Message{text, {}};
}

inline Argument argumentOf(Message inner) {
    return inner;
}

/// `say(TY_TEXT("Melee", "Missed %1 by %2 cm."), target.name, Number{4.2, 0})`
template <class... Values>
Message say(Text pattern, const Values&... values) {
    return {pattern, {argumentOf(values)...}};
}

/// Settings for `toString`. The default gives English with a decimal point under any locale.
struct Language {
    std::function<std::string(Text)> translate;
    char decimalMark = '.';
};

std::string toString(const Message& message, const Language& language = {});

} // namespace tiltyard::inline text
