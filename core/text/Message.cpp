#include "core/text/Message.h"

#include "core/text/Decimal.h"

#include <algorithm>

namespace tiltyard::inline text {
namespace {

std::string formatNumber(Number number, char decimalMark) {
    constexpr int maxLength = 24;
    std::string text = decimalText(number.value, Notation::Fixed, std::clamp(number.decimals, 0, maxLength));
    const bool fixed = std::ssize(text) <= maxLength;
    if (!fixed) {
        text = decimalText(number.value, Notation::Scientific, 3);
    }
    if (fixed && text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    std::ranges::replace(text, '.', decimalMark);
    return text == "-0" ? "0" : text;
}

std::string formatArgument(const Argument& argument, const Language& language) {
    if (const auto* number = std::get_if<Number>(&argument)) {
        return formatNumber(*number, language.decimalMark);
    }
    if (const auto* inner = std::get_if<Message>(&argument)) {
        return toString(*inner, language);
    }
    return std::get<std::string>(argument);
}

} // namespace

bool Message::operator==(const Message& other) const {
    return pattern == other.pattern && arguments == other.arguments;
}

std::string toString(const Message& message, const Language& language) {
    const std::string pattern = language.translate ? language.translate(message.pattern) : message.pattern.source;
    std::string text;
    const int count = message.pattern.count;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && argument < message.arguments.size()) {
            text += formatArgument(message.arguments[argument], language);
            ++i;
        } else if (count >= 0 && pattern.compare(i, 2, "%n") == 0) {
            text += std::to_string(count);
            ++i;
        } else if (count >= 0 && pattern.compare(i, 3, "(s)") == 0) {
            // No translator has chosen a form, so this is the English source.
            text += count == 1 ? "" : "s";
            i += 2;
        } else if (count >= 0 && pattern.compare(i, 4, "(es)") == 0) {
            text += count == 1 ? "" : "es";
            i += 3;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace tiltyard::inline text
