#include "core/text/Decimal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace tiltyard::inline text {
namespace {

/// The number 0.DIGITS * 10 ^ point. The digits have no zero at either end, so zero has none.
struct Digits {
    std::string digits;
    int point = 0;

    int count() const { return static_cast<int>(digits.size()); }
    char at(int place) const { return place >= 0 && place < count() ? digits[static_cast<std::size_t>(place)] : '0'; }

    void trim() {
        const std::size_t zeros = std::min(digits.find_first_not_of('0'), digits.size());
        digits.erase(0, zeros);
        digits.erase(digits.find_last_not_of('0') + 1);
        point -= static_cast<int>(zeros);
    }
};

/// Negative if `a` is less, and 0 if they are equal. Neither is zero.
int compareDigits(const Digits& a, const Digits& b) {
    return a.point != b.point ? a.point - b.point : a.digits.compare(b.digits);
}

/// The number mantissa * 2 ^ exponent.
struct Binary {
    std::uint64_t mantissa = 0;
    int exponent = 0;
};

/// Of a finite double, without its sign.
Binary binaryOf(double value) {
    constexpr std::uint64_t hiddenBit = std::uint64_t{1} << 52U;
    const auto bits = std::bit_cast<std::uint64_t>(std::abs(value));
    const auto biased = static_cast<int>(bits >> 52U);
    return biased == 0 ? Binary{bits, -1074} : Binary{bits % hiddenBit + hiddenBit, biased - 1075};
}

/// Every digit of it. As 2 ^ -n is 5 ^ n / 10 ^ n, that takes only multiplications.
Digits exactDigits(Binary number) {
    constexpr std::uint64_t base = 1'000'000'000;
    std::array<std::uint32_t, 90> limbs{static_cast<std::uint32_t>(number.mantissa % base),
                                        static_cast<std::uint32_t>(number.mantissa / base)};
    std::size_t used = 2;
    for (int left = std::abs(number.exponent); left > 0;) {
        std::uint64_t factor = 1;
        for (; left > 0 && factor < base / 5; --left) {
            factor *= number.exponent > 0 ? 2 : 5;
        }
        std::uint64_t carry = 0;
        for (std::size_t i = 0; i < used || carry > 0; ++i) {
            carry += limbs[i] * factor;
            limbs[i] = static_cast<std::uint32_t>(carry % base);
            carry /= base;
            used = std::max(used, i + 1);
        }
    }
    Digits result{std::string(9 * used, '0'), static_cast<int>(9 * used) + std::min(number.exponent, 0)};
    for (std::size_t i = 0; i < used; ++i) {
        std::size_t place = 9 * (used - i);
        for (std::uint32_t limb = limbs[i]; limb > 0; limb /= 10) {
            result.digits[--place] = static_cast<char>('0' + limb % 10);
        }
    }
    result.trim();
    return result;
}

/// Halfway from a double that is not negative to the next one up.
Digits midpointAbove(double value) {
    const Binary number = binaryOf(value);
    return exactDigits({2 * number.mantissa + 1, number.exponent - 1});
}

/// Whether `number` rounds to something larger than `value`, whose `midpointAbove` is given.
bool roundsAbove(const Digits& number, double value, const Digits& midpoint) {
    const int order = compareDigits(number, midpoint);
    return order > 0 || (order == 0 && binaryOf(value).mantissa % 2 == 1);
}

/// Cut to its first `count` digits, and with 1 added to the last of them if `up`.
Digits cutDigits(const Digits& number, int count, bool up) {
    Digits cut{'0' + number.digits.substr(0, static_cast<std::size_t>(count)), number.point + 1};
    for (auto digit = cut.digits.rbegin(); up; ++digit) {
        up = *digit == '9';
        *digit = up ? '0' : static_cast<char>(*digit + 1);
    }
    cut.trim();
    return cut;
}

bool isNearerAbove(const Digits& number, int count) {
    const char next = number.at(count);
    return next > '5' || (next == '5' && (number.count() > count + 1 || (number.at(count - 1) - '0') % 2 == 1));
}

Digits roundedDigits(const Digits& number, int count) {
    return count >= number.count() ? number
           : count < 0             ? Digits{}
                                   : cutDigits(number, count, isNearerAbove(number, count));
}

/// Of a positive, finite double.
Digits shortestDigits(double value) {
    // No two numbers of 15 digits are the same double, so one that reads back is the answer.
    if (const double millionths = std::round(value * 1e6); millionths < 1e15 && millionths / 1e6 == value) {
        Digits plain{std::to_string(static_cast<std::uint64_t>(millionths))};
        plain.point = plain.count() - 6;
        plain.trim();
        return plain;
    }
    const double previous = std::nextafter(value, 0.0);
    const Digits low = midpointAbove(previous);
    const Digits high = midpointAbove(value);
    Digits exact = exactDigits(binaryOf(value));
    for (int count = std::isnormal(value) ? 15 : 1; count < exact.count(); ++count) {
        const bool above = isNearerAbove(exact, count);
        for (const bool up : {above, !above}) {
            if (Digits cut = cutDigits(exact, count, up);
                roundsAbove(cut, previous, low) && !roundsAbove(cut, value, high)) {
                return cut;
            }
        }
    }
    return exact;
}

std::string spellDigits(bool negative, const Digits& number, Notation notation, int decimals) {
    const int point = number.digits.empty() ? 1 : number.point;
    const int whole = notation == Notation::Fixed ? point : 1;
    std::string text = negative ? "-" : "";
    for (int place = std::min(0, whole - 1); place < whole + decimals; ++place) {
        if (place == whole) {
            text += '.';
        }
        text += number.at(place);
    }
    if (notation == Notation::Scientific) {
        text.append(point > 0 ? "e+" : "e-").append(std::abs(point - 1) < 10 ? "0" : "");
        text += std::to_string(std::abs(point - 1));
    }
    return text;
}

std::string spellNonFinite(double value) {
    return std::isnan(value) ? "nan" : value < 0 ? "-inf" : "inf";
}

/// The digits of a JSON number that has no sign.
Digits readDigits(std::string_view number) {
    constexpr int farOutOfRange = 100'000'000;
    const std::size_t mark = std::min(number.find_first_of("eE"), number.size());
    Digits result{std::string(number.substr(0, mark))};
    const std::size_t dot = std::min(result.digits.find('.'), mark);
    result.digits.erase(dot, 1);
    int exponent = 0;
    for (const char digit : number.substr(mark)) {
        exponent = digit >= '0' && digit <= '9' ? std::min(farOutOfRange, exponent * 10 + (digit - '0')) : 0;
    }
    result.point = static_cast<int>(dot) + (number.find('-') == std::string_view::npos ? exponent : -exponent);
    result.trim();
    return result;
}

/// Up to 10 ^ 22 a power of ten is a double, so the result is rounded once.
constexpr int maxExactPowerOfTen = 22;

double timesPowerOfTen(double value, int exponent) {
    while (exponent != 0) {
        const int step = std::clamp(exponent, -maxExactPowerOfTen, maxExactPowerOfTen);
        double power = 1;
        for (int i = 0; i < std::abs(step); ++i) {
            power *= 10;
        }
        value = step > 0 ? value * power : value / power;
        exponent -= step;
    }
    return value;
}

/// Of a number that is not zero. It may be 0 or infinite.
double nearestDouble(const Digits& number) {
    constexpr double infinite = std::numeric_limits<double>::infinity();
    if (std::abs(number.point) > 400) {
        return number.point > 0 ? infinite : 0;
    }
    const int count = std::min(number.count(), 19);
    std::uint64_t leading = 0;
    for (int place = 0; place < count; ++place) {
        leading = leading * 10 + static_cast<std::uint64_t>(number.at(place) - '0');
    }
    double value = timesPowerOfTen(static_cast<double>(leading), number.point - count);
    if (count <= 15 && std::abs(number.point - count) <= maxExactPowerOfTen) {
        return value;
    }
    // That was a few doubles off at most.
    value = std::min(value, std::numeric_limits<double>::max());
    while (value < infinite && roundsAbove(number, value, midpointAbove(value))) {
        value = std::nextafter(value, infinite);
    }
    for (double below = std::nextafter(value, 0.0); value > 0 && !roundsAbove(number, below, midpointAbove(below));
         below = std::nextafter(below, 0.0)) {
        value = below;
    }
    return value;
}

} // namespace

std::string decimalText(double value, Notation notation, int decimals) {
    if (!std::isfinite(value)) {
        return spellNonFinite(value);
    }
    const Digits exact = value == 0 ? Digits{} : exactDigits(binaryOf(value));
    const int count = (notation == Notation::Fixed ? exact.point : 1) + decimals;
    return spellDigits(std::signbit(value), roundedDigits(exact, count), notation, decimals);
}

std::string shortestDecimalText(double value, Notation notation) {
    if (!std::isfinite(value)) {
        return spellNonFinite(value);
    }
    const Digits number = value == 0 ? Digits{} : shortestDigits(std::abs(value));
    const int decimals = number.count() - (notation == Notation::Fixed ? number.point : 1);
    return spellDigits(std::signbit(value), number, notation, std::max(decimals, 0));
}

std::optional<double> parseDecimal(std::string_view number) {
    const bool negative = number.starts_with('-');
    const Digits digits = readDigits(number.substr(negative ? 1 : 0));
    const double size = digits.digits.empty() ? 0 : nearestDouble(digits);
    if (!digits.digits.empty() && (size == 0 || std::isinf(size))) {
        return std::nullopt;
    }
    return negative ? -size : size;
}

} // namespace tiltyard::inline text
