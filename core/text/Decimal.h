#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Doubles as decimal text and back, correctly rounded and under any locale. It gives what `std::to_chars` and
// `std::from_chars` give, which some standard libraries that the runtime is built with lack for doubles.
namespace tiltyard::inline text {

/// `1500.25`, or `1.50025e+03`.
enum class Notation : std::uint8_t { Fixed, Scientific };

/// With this many digits after the point. A tie goes to the even digit.
std::string decimalText(double value, Notation notation, int decimals);

/// With the fewest significant digits that read back as `value`.
std::string shortestDecimalText(double value, Notation notation);

/// The double nearest to a JSON number. Empty if it is too large, or so small that it would become 0.
std::optional<double> parseDecimal(std::string_view number);

} // namespace tiltyard::inline text
