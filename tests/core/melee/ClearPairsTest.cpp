#include "core/melee/contacts/ClearPairs.h"

#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::melee;

namespace {

/// Stays at one distance, and counts its samples.
class SteadyDistanceQuery final : public DistanceQuery {
public:
    explicit SteadyDistanceQuery(double distance) : distance_(distance) {}

    MotionBound motionBound(double /*from*/, double to) override { return {1, to}; }

    DistanceSample sampleAt(double t) override {
        ++samples_;
        return {.t = t, .distance = distance_, .touching = distance_ <= 0};
    }

    /// Whether a search of the pair had to sample it.
    bool isSearched(ClearPairs& pairs, const ClearPairs::Pair& pair, double from, double to) {
        samples_ = 0;
        pairs.timeOfImpact(pair, *this, from, to);
        return samples_ > 0;
    }

private:
    double distance_;
    int samples_ = 0;
};

} // namespace

class ClearPairsTest : public QObject {
    Q_OBJECT

private slots:
    void aClearPairIsSearchedAgainOnlyWhenOneOfItsTwoChanges() {
        ClearPairs pairs;
        SteadyDistanceQuery query(1);
        const ClearPairs::Pair pair{.striker = 0, .target = 2};
        QVERIFY(query.isSearched(pairs, pair, 0, 0.02));
        pairs.invalidate(1);
        QVERIFY(!query.isSearched(pairs, pair, 0.01, 0.02));
        QVERIFY(query.isSearched(pairs, pair, 0.01, 0.03));
        QVERIFY(query.isSearched(pairs, {.striker = 0, .target = 2, .targetHand = Hand::Left}, 0.01, 0.02));
        for (const std::size_t changed : {pair.striker, pair.target}) {
            pairs.invalidate(changed);
            QVERIFY(query.isSearched(pairs, pair, 0.01, 0.02));
        }
    }

    void aTouchOrAPossibleGrazeIsAlwaysSearched() {
        for (const double distance : {-0.1, 0.005}) {
            ClearPairs pairs;
            SteadyDistanceQuery query(distance);
            QVERIFY(query.isSearched(pairs, {.target = 1}, 0, 0.02));
            QVERIFY(query.isSearched(pairs, {.target = 1}, 0, 0.02));
        }
    }
};

TILTYARD_TEST(ClearPairsTest)
#include "ClearPairsTest.moc"
