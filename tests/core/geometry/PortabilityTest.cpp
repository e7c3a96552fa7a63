#include "core/geometry/Elementary.h"
#include "core/geometry/Random.h"
#include "core/geometry/Simd.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <bit>
#include <cmath>
#include <functional>
#include <limits>

using namespace tiltyard;

/// The reference is the C library's functions for long doubles.
class PortabilityTest : public QObject {
    Q_OBJECT

    struct Function {
        const char* name;
        std::function<double(double, double)> ours;
        std::function<long double(long double, long double)> reference;
        double low;
        double high;
    };

#define OF_ONE(name, low, high)                                                                                        \
    {                                                                                                                  \
        #name, [](double x, double) { return elementary::name(x); }, [](long double x, auto) { return std::name(x); }, \
            low, high                                                                                                  \
    }
#define OF_TWO(name, low, high)                                                                                        \
    {                                                                                                                  \
        #name, elementary::name, [](long double x, long double y) { return std::name(x, y); }, low, high               \
    }

    static std::vector<Function> functions() {
        return {OF_ONE(sin, -1e4, 1e4), OF_ONE(cos, -1e4, 1e4), OF_ONE(tan, -10, 10),   OF_ONE(asin, -1, 1),
                OF_ONE(acos, -1, 1),    OF_ONE(atan, -50, 50),  OF_ONE(exp, -700, 700), OF_ONE(expm1, -5, 5),
                OF_ONE(log, 0, 10),     OF_ONE(tanh, -25, 25),  OF_TWO(atan2, -9, 9),   OF_TWO(pow, 0, 30),
                OF_TWO(hypot, -9, 9)};
    }

private slots:
    void elementaryFunctionsAreWithinOneUnitInTheLastPlace() {
        Random random(1);
        for (const Function& function : functions()) {
            for (int i = 0; i < 4000; ++i) {
                const double scale = std::ldexp(1, i % 2 == 0 ? 0 : -static_cast<int>(random.below(60)));
                const double x = random.between(function.low, function.high) * scale;
                const double y = random.between(-9, 9);
                const double ours = function.ours(x, y);
                const double unit = std::nextafter(std::abs(ours), 1e308) - std::abs(ours);
                QVERIFY2(std::abs(ours - function.reference(x, y)) <= unit, function.name);
            }
        }
    }

    void theyTreatZerosAndInfinitiesAsTheStandardDoes() {
        constexpr double infinite = std::numeric_limits<double>::infinity();
        const std::array edges{0.0, -0.0, 1.0, -1.0, 2.0, -3.0, infinite, -infinite, std::nan("")};
        for (const Function& function : functions()) {
            for (const double x : edges) {
                for (const double y : edges) {
                    const auto expected = static_cast<double>(function.reference(x, y));
                    const double ours = function.ours(x, y);
                    QVERIFY2(std::isnan(expected) ? std::isnan(ours)
                                                  : ours == expected && std::signbit(ours) == std::signbit(expected),
                             qPrintable(QString("%1 of %2 and %3").arg(function.name).arg(x).arg(y)));
                }
            }
        }
    }

    void plainLanesGiveTheBitsOfThisProcessors() {
        const std::array edges{0.0F, -0.0F, 1.5F, -7.0F, 3e38F, std::numeric_limits<float>::infinity(), std::nanf("")};
        const auto resultsOf = []<class Floats, class Shorts>(Floats a, Floats b, Shorts c, Shorts d,
                                                              const ShortArray8& shorts) {
            const Floats thirds = Floats(shorts, 0) / Floats(3);
            std::vector<unsigned> bits{atMost(a, b), (above(c, d) | above(Shorts(9), c)).nonNegativeMask(),
                                       above(c, Shorts::template broadcastOf<1>(thirds)).nonNegativeMask()};
            for (const Floats lanes :
                 {a + b, a - b, a * b, a / b, laneMin(a, b), laneMax(a, b), withSign(a, b), a.template broadcast<2>(),
                  Floats(1, 2, 3), Floats(shorts, 1), thirds.truncated()}) {
                std::array<float, 4> each{};
                lanes.store(each.data());
                for (const float value : each) {
                    bits.push_back(std::isnan(value) ? 1 : std::bit_cast<unsigned>(value));
                }
            }
            return bits;
        };
        Random random(2);
        const auto edge = [&] { return edges[random.below(edges.size())]; };
        for (int i = 0; i < 500; ++i) {
            const std::array a{edge(), edge(), edge(), edge()};
            const std::array b{edge(), edge(), edge(), edge()};
            const auto c = std::bit_cast<ShortArray8>(std::array{random.next(), random.next()});
            const auto d = std::bit_cast<ShortArray8>(std::array{random.next(), random.next()});
            using PlainFloats = PlainLanes<float, 4>;
            using PlainShorts = PlainLanes<std::int16_t, 8>;
            QCOMPARE(resultsOf(PlainFloats(a), PlainFloats(b), PlainShorts(c), PlainShorts(d), c),
                     resultsOf(Float4(a), Float4(b), Short8(c), Short8(d), c));
        }
    }
};

TILTYARD_TEST(PortabilityTest)
#include "PortabilityTest.moc"
