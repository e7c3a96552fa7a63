#include "core/text/Decimal.h"

#include "tests/support/Suites.h"

#include <QTest>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <random>

using namespace tiltyard;

/// The standard library that the editor is built with is the reference.
class DecimalTest : public QObject {
    Q_OBJECT

    template <class... Format>
    static std::string standardText(double value, Format... format) {
        std::array<char, 400> buffer{};
        return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format...).ptr};
    }

    static std::vector<double> samples() {
        using Limits = std::numeric_limits<double>;
        std::vector<double> values{
            0, -0.0, 0.5, 1.5, 2.5, 0.125, 9.9996, 1e23, 5e-7, Limits::max(), Limits::denorm_min()};
        for (int exponent = -1074; exponent < 1024; exponent += 7) {
            values.push_back(std::ldexp(1, exponent));
        }
        std::mt19937_64 random(1);
        for (int i = 0; i < 3000; ++i) {
            const double any = std::bit_cast<double>(random());
            const auto whole = static_cast<double>(random() % 2'000'001) - 1e6;
            values.insert(values.end(), {std::isfinite(any) ? any : 1, whole / 1000, whole / 64, whole / 7});
        }
        return values;
    }

private slots:
    void writesWhatTheStandardSpecifies() {
        int decimals = 0;
        for (const double value : samples()) {
            decimals = (decimals + 1) % 7;
            QCOMPARE(shortestDecimalText(value, Notation::Scientific),
                     standardText(value, std::chars_format::scientific));
            QCOMPARE(decimalText(value, Notation::Fixed, decimals),
                     standardText(value, std::chars_format::fixed, decimals));
            QCOMPARE(decimalText(value, Notation::Scientific, decimals),
                     standardText(value, std::chars_format::scientific, decimals));
            if (std::abs(value) < 1e15) {
                QCOMPARE(shortestDecimalText(value, Notation::Fixed), standardText(value, std::chars_format::fixed));
            }
        }
    }

    void readsTheNearestDouble() {
        int decimals = 0;
        for (const double value : samples()) {
            decimals = (decimals + 1) % 25;
            const std::string text = standardText(value, std::chars_format::scientific, decimals);
            double expected = 0;
            const bool inRange = std::from_chars(text.data(), text.data() + text.size(), expected).ec == std::errc();
            QVERIFY2(parseDecimal(text) == (inRange ? std::optional(expected) : std::nullopt), text.c_str());
            QVERIFY(parseDecimal(standardText(value)) == value);
        }
    }

    /// 2 ^ 53 + 1 and 2 ^ 53 + 3 lie halfway between doubles.
    void aTieGoesToTheEvenDouble() {
        QVERIFY(parseDecimal("9007199254740993") == 0x1p53);
        QVERIFY(parseDecimal("9007199254740993.00000000000000000001") == 0x1p53 + 2);
        QVERIFY(parseDecimal("9007199254740995") == 0x1p53 + 4);
    }

    void refusesWhatIsOutOfRange() {
        QVERIFY(!parseDecimal("1.8e308") && !parseDecimal("-2e-324") && !parseDecimal("1e99999999999999"));
        QVERIFY(parseDecimal("0e99999999999999") == 0.0 && std::signbit(*parseDecimal("-0.0")));
    }
};

TILTYARD_TEST(DecimalTest)
#include "DecimalTest.moc"
