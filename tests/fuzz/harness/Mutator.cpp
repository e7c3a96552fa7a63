#include "tests/fuzz/harness/Mutator.h"

#include <array>
#include <cctype>
#include <cmath>
#include <cstring>
#include <limits>

namespace tiltyard::test {
namespace {

struct Token {
    std::size_t at = 0;
    std::size_t size = 0;
};

enum class TokenKind : std::uint8_t { Number, Word, Line };

/// The first at or after a random place. Its size is 0 if there is none.
Token anyToken(const std::string& text, TokenKind kind, Random& random) {
    const char* const start = text.c_str();
    const auto isInWord = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; };
    const char* at = start + random.below(text.size());
    for (; *at != '\0'; ++at) {
        const char before = at == start ? '\n' : at[-1];
        if (kind == TokenKind::Line && before == '\n') {
            return {static_cast<std::size_t>(at - start), std::strcspn(at, "\n") + 1};
        }
        if (kind == TokenKind::Line || isInWord(before) || before == '.' || before == '-') {
            continue;
        }
        const char* end = at;
        if (kind == TokenKind::Number) {
            end += std::strchr("-0123456789", *at) != nullptr ? std::strspn(at, "-+.0123456789e") : 0;
        } else if (std::isalpha(static_cast<unsigned char>(*at)) != 0) {
            for (; isInWord(*end); ++end) {
            }
        }
        if (end != at) {
            return {static_cast<std::size_t>(at - start), static_cast<std::size_t>(end - at)};
        }
    }
    return {};
}

bool mutateText(std::string& text, Random& random) {
    static constexpr std::array edges{"0",    "0",      "-1",    "1",          "2",          "3",
                                      "4",    "0.5",    "1e-4",  "1e-9",       "1e-300",     "90",
                                      "180",  "1000",   "36000", "2147483647", "4294967296", "-2147483648",
                                      "1e11", "1e19",   "1e38",  "1e308",      "-1e308",     "18446744073709551615",
                                      "nan",  "-100000"};
    const TokenKind kind = random.chance(0.55)  ? TokenKind::Number
                           : random.chance(0.6) ? TokenKind::Word
                                                : TokenKind::Line;
    const Token changed = anyToken(text, kind, random);
    const Token other = anyToken(text, kind, random);
    std::string replacement = text.substr(other.at, other.size);
    if (kind == TokenKind::Number && random.chance(0.7)) {
        replacement = edges[random.below(edges.size())];
    } else if (kind == TokenKind::Line) {
        replacement = random.chance(0.5) ? "" : replacement + text.substr(changed.at, changed.size);
    }
    text.replace(changed.at, changed.size, replacement);
    return changed.size > 0;
}

/// Looks for bytes that seem to be a `Number` of an everyday size.
template <class Number>
bool mutateBinary(std::string& bytes, Random& random) {
    using Limits = std::numeric_limits<Number>;
    for (std::size_t at = random.below(bytes.size()); at + sizeof(Number) <= bytes.size(); ++at) {
        Number value{};
        std::memcpy(&value, &bytes[at], sizeof value);
        if (const double size = std::abs(static_cast<double>(value)); size > 1e-3 && size < 200) {
            const std::array<Number, 10> edges{0,
                                               -value,
                                               value + 1,
                                               value - 1,
                                               value * 1000,
                                               value * 10'000'000,
                                               Limits::epsilon(),
                                               Limits::min(),
                                               Limits::max(),
                                               Limits::quiet_NaN()};
            std::memcpy(&bytes[at], &edges[random.below(edges.size())], sizeof value);
            return true;
        }
    }
    return false;
}

} // namespace

bool mutateValue(std::string& input, Random& random) {
    if (input.empty()) {
        return false;
    }
    if (input.find('\0') == std::string::npos) {
        return mutateText(input, random);
    }
    return random.chance(0.5)   ? mutateBinary<double>(input, random)
           : random.chance(0.5) ? mutateBinary<float>(input, random)
                                : mutateBinary<std::int32_t>(input, random);
}

} // namespace tiltyard::test
