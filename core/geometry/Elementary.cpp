#include "core/geometry/Elementary.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <limits>

static_assert(std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
              "The simulation needs IEEE 754 arithmetic without excess precision. On 32-bit x86, use SSE2.");

// Each function reduces its argument to a short interval and sums a Taylor series there. The reduction and the leading
// terms are in double-double arithmetic, so the only error that counts is the last rounding.
namespace tiltyard::inline geometry::elementary {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// A double-double: the sum of a double and a far smaller one.
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr Wide halfPi{1.5707963267948966, 6.123233995736766e-17};
constexpr double halfPiRest = -1.4973849048591698e-33;
constexpr Wide logOfTwo{0.6931471805599453, 2.3190468138462996e-17};
constexpr Wide oneThird{0.3333333333333333, 1.850371707708594e-17};

/// The arc tangents of 0, 1/8, 2/8 and so on.
constexpr std::array<Wide, 9> arcTangentsOfEighths{{
    {0.0, 0.0},
    {0.12435499454676144, -3.1253241424539383e-18},
    {0.24497866312686414, 1.0698755618734451e-17},
    {0.35877067027057225, -2.4623815582638635e-17},
    {0.4636476090008061, 2.2698777452961687e-17},
    {0.5585993153435624, -5.4556305485916264e-18},
    {0.6435011087932844, 1.5834785051444286e-17},
    {0.7188299996216245, -2.1478388444456983e-17},
    {0.7853981633974483, 3.061616997868383e-17},
}};

inline Wide exactSum(double a, double b) {
    const double sum = a + b;
    const double fromB = sum - a;
    return {sum, (a - (sum - fromB)) + (b - fromB)};
}

/// Two halves of 26 bits, whose products are exact.
inline Wide halvesOf(double a) {
    const double spread = a * (0x1p27 + 1);
    const double high = spread - (spread - a);
    return {high, a - high};
}

inline Wide exactProduct(double a, double b) {
    const Wide x = halvesOf(a);
    const Wide y = halvesOf(b);
    const double product = a * b;
    return {product, ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

inline Wide operator-(Wide a) {
    return {-a.high, -a.low};
}

inline Wide operator+(Wide a, Wide b) {
    const Wide sum = exactSum(a.high, b.high);
    return exactSum(sum.high, sum.low + (a.low + b.low));
}

inline Wide operator-(Wide a, Wide b) {
    return a + -b;
}

inline Wide operator*(Wide a, Wide b) {
    const Wide product = exactProduct(a.high, b.high);
    return {product.high, product.low + (a.high * b.low + a.low * b.high)};
}

inline Wide operator/(Wide a, Wide b) {
    const double first = a.high / b.high;
    return exactSum(first, (a - b * Wide{first}).high / b.high);
}

/// `factor` is a power of two.
inline Wide scaled(Wide a, double factor) {
    return {a.high * factor, a.low * factor};
}

Wide squareRoot(Wide a) {
    const double first = std::sqrt(a.high);
    return first == 0 ? Wide{} : exactSum(first, (a - exactProduct(first, first)).high / (2 * first));
}

/// 1 / first!, 1 / (first + step)! and so on.
template <std::size_t count>
constexpr std::array<double, count> inverseFactorials(int first, int step) {
    std::array<double, count> terms{};
    double factorial = 1;
    int reached = 1;
    for (double& term : terms) {
        while (reached < first) {
            factorial *= ++reached;
        }
        term = 1 / factorial;
        first += step;
    }
    return terms;
}

/// 1 / first, 1 / (first + 2) and so on.
template <std::size_t count>
constexpr std::array<double, count> inverseOddNumbers(double first) {
    std::array<double, count> terms{};
    for (double& term : terms) {
        term = 1 / first;
        first += 2;
    }
    return terms;
}

template <std::size_t count>
inline double polynomial(const std::array<double, count>& coefficients, double x) {
    double sum = coefficients[count - 1];
    for (std::size_t i = count - 1; i > 0; --i) {
        sum = sum * x + coefficients[i - 1];
    }
    return sum;
}

/// An angle as whole quarter turns, modulo 4, and at most an eighth of a turn more or less.
struct ReducedAngle {
    unsigned quarters = 0;
    Wide rest;
};

ReducedAngle reduceAngle(double angle) {
    if (!(std::abs(angle) < 1e14)) {
        angle = std::remainder(angle, 4 * halfPi.high);
    }
    if (!(std::abs(angle) > halfPi.high / 2)) {
        return {0, {angle}};
    }
    const auto count = static_cast<long long>(angle / halfPi.high + std::copysign(0.5, angle));
    const auto quarters = static_cast<double>(count);
    const Wide most = exactProduct(quarters, halfPi.high);
    return {static_cast<unsigned>(count & 3),
            exactSum(angle - most.high, -most.low) - exactProduct(quarters, halfPi.low) - Wide{quarters * halfPiRest}};
}

Wide sineNearZero(Wide x) {
    static constexpr auto series = inverseFactorials<8>(5, 2);
    const Wide square = x * x;
    const Wide cube = square * x;
    const Wide cubic = scaled(cube * oneThird, -0.5);
    return x + Wide{cubic.high, cubic.low + cube.high * square.high * polynomial(series, -square.high)};
}

Wide cosineNearZero(Wide x) {
    static constexpr auto series = inverseFactorials<8>(4, 2);
    const Wide square = x * x;
    const double tail = square.high * (square.high + 2 * square.low) * polynomial(series, -square.high);
    return Wide{1, tail} - scaled(square, 0.5);
}

Wide sineOf(const ReducedAngle& angle, unsigned moreQuarters) {
    const unsigned quarters = angle.quarters + moreQuarters;
    const Wide value = quarters % 2 == 0 ? sineNearZero(angle.rest) : cosineNearZero(angle.rest);
    return quarters % 4 < 2 ? value : -value;
}

/// Of a number from 0 to 1.
Wide arcTangentOfFraction(Wide x) {
    static constexpr auto series = inverseOddNumbers<8>(3);
    const double eighths = std::round(x.high * 8);
    const Wide nearest{eighths / 8};
    const Wide rest = (x - nearest) / (Wide{1} + x * nearest);
    const double square = rest.high * rest.high;
    return arcTangentsOfEighths[static_cast<std::size_t>(eighths)] +
           Wide{rest.high, rest.low - rest.high * square * polynomial(series, -square)};
}

/// The angle of a point that is not the origin, and whose coordinates are at most 1. `y` is not negative.
double angleOfPoint(Wide y, Wide x) {
    const bool behind = std::signbit(x.high);
    const Wide run = behind ? -x : x;
    const Wide angle = y.high <= run.high ? arcTangentOfFraction(y / run) : halfPi - arcTangentOfFraction(run / y);
    return (behind ? scaled(halfPi, 2) - angle : angle).high;
}

/// The other leg of a right triangle whose hypotenuse is 1.
Wide otherLeg(double x) {
    return squareRoot(Wide{1} - exactProduct(x, x));
}

/// The value (1 + excess) * 2 ^ exponent.
struct Exponential {
    int exponent = 0;
    Wide excess;
};

Exponential exponentialOf(Wide x) {
    static constexpr auto series = inverseFactorials<13>(4, 1);
    const double doublings = std::round(x.high / logOfTwo.high);
    const Wide rest = x - logOfTwo * Wide{doublings};
    const Wide square = rest * rest;
    const double tail = square.high * square.high * polynomial(series, rest.high);
    return {static_cast<int>(doublings), rest + scaled(square + square * rest * oneThird, 0.5) + Wide{tail}};
}

double roundedExponential(Wide x) {
    if (!(std::abs(x.high) < 750)) {
        return x.high < 0 ? 0 : x.high + infinity;
    }
    const Exponential value = exponentialOf(x);
    // In two steps, so that a multiplication does the rounding of a result that overflows or is subnormal.
    const int half = value.exponent / 2;
    return std::ldexp((Wide{1} + value.excess).high, half) * std::ldexp(1.0, value.exponent - half);
}

/// For an argument of at most 100.
Wide exponentialLessOne(double x) {
    const Exponential value = exponentialOf({x});
    const double power = std::ldexp(1.0, value.exponent);
    return exactSum(power, -1) + scaled(value.excess, power);
}

/// Of a positive, finite number: log m = 2 artanh((m - 1) / (m + 1)).
Wide logarithmOf(double x) {
    static constexpr auto series = inverseOddNumbers<12>(5);
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < 0.7071) {
        mantissa *= 2;
        --exponent;
    }
    const Wide ratio = Wide{mantissa - 1} / exactSum(mantissa, 1);
    const Wide square = ratio * ratio;
    const Wide cube = square * ratio;
    const Wide half = ratio + cube * oneThird + Wide{cube.high * square.high * polynomial(series, square.high)};
    return logOfTwo * Wide{static_cast<double>(exponent)} + scaled(half, 2);
}

/// The power of two that brings the larger of two finite numbers to between 1/2 and 1.
int commonExponent(double a, double b) {
    int exponent = 0;
    std::frexp(std::max(std::abs(a), std::abs(b)), &exponent);
    return exponent;
}

} // namespace

double sin(double angle) {
    return angle == 0 ? angle : sineOf(reduceAngle(angle), 0).high;
}

double cos(double angle) {
    return angle == 0 ? 1 : sineOf(reduceAngle(angle), 1).high;
}

double tan(double angle) {
    const ReducedAngle reduced = reduceAngle(angle);
    return angle == 0 ? angle : (sineOf(reduced, 0) / sineOf(reduced, 1)).high;
}

double asin(double x) {
    return std::abs(x) <= 1 ? std::copysign(angleOfPoint({std::abs(x)}, otherLeg(x)), x) : notANumber;
}

double acos(double x) {
    return std::abs(x) <= 1 ? angleOfPoint(otherLeg(x), {x}) : notANumber;
}

double atan(double x) {
    return atan2(x, 1);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) {
        return notANumber;
    }
    if (std::isinf(x) || std::isinf(y)) {
        return atan2(std::copysign(std::isinf(y) ? 1.0 : 0.0, y), std::copysign(std::isinf(x) ? 1.0 : 0.0, x));
    }
    if (y == 0) {
        return std::signbit(x) ? std::copysign(2 * halfPi.high, y) : y;
    }
    const int exponent = commonExponent(x, y);
    return std::copysign(angleOfPoint({std::ldexp(std::abs(y), -exponent)}, {std::ldexp(x, -exponent)}), y);
}

double exp(double x) {
    return x == 0 ? 1 : roundedExponential({x});
}

double expm1(double x) {
    return x == 0 ? x : std::abs(x) < 100 ? exponentialLessOne(x).high : exp(x) - 1;
}

double log(double x) {
    if (x > 0) {
        return x == infinity ? x : logarithmOf(x).high;
    }
    return x == 0 ? -infinity : notANumber;
}

double pow(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    const double size = std::abs(base);
    if (std::isnan(base) || std::isnan(exponent) || (base < 0 && size < infinity && std::floor(exponent) != exponent)) {
        return notANumber;
    }
    const double sign = std::signbit(base) && std::abs(std::fmod(exponent, 2.0)) == 1 ? -1 : 1;
    if (size == 1) {
        return sign;
    }
    if (size == 0 || size == infinity || std::abs(exponent) > 1e30) {
        return sign * ((size > 1) == (exponent > 0) ? infinity : 0);
    }
    return sign * roundedExponential(logarithmOf(size) * Wide{exponent});
}

double tanh(double x) {
    if (!(std::abs(x) < 20)) {
        return std::isnan(x) ? x : std::copysign(1.0, x);
    }
    const Wide excess = exponentialLessOne(2 * std::abs(x));
    return std::copysign((excess / (excess + Wide{2})).high, x);
}

double hypot(double x, double y) {
    if (!std::isfinite(x) || !std::isfinite(y)) {
        return std::isinf(x) || std::isinf(y) ? infinity : notANumber;
    }
    const int exponent = commonExponent(x, y);
    const double a = std::ldexp(x, -exponent);
    const double b = std::ldexp(y, -exponent);
    return std::ldexp(squareRoot(exactProduct(a, a) + exactProduct(b, b)).high, exponent);
}

double lerp(double from, double to, double fraction) {
    if ((from <= 0 && to >= 0) || (from >= 0 && to <= 0)) {
        return fraction * to + (1 - fraction) * from;
    }
    if (fraction == 1) {
        return to;
    }
    const double value = from + fraction * (to - from);
    return (fraction > 1) == (to > from) ? std::max(value, to) : std::min(value, to);
}

Quat angleAxis(double angle, const Vec3& axis) {
    if (angle == 0) {
        return {1, axis * angle};
    }
    const ReducedAngle half = reduceAngle(angle / 2);
    return {sineOf(half, 1).high, axis * sineOf(half, 0).high};
}

} // namespace tiltyard::inline geometry::elementary
