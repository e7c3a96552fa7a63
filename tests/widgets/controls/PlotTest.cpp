#include "tests/support/Suites.h"
#include "widgets/controls/PlotLayout.h"

#include <QSignalSpy>
#include <QTest>

#include <cmath>

using namespace tiltyard;
using namespace tiltyard::controls;

class PlotTest : public QObject {
    Q_OBJECT

    static PlotData speeds() {
        return {.x = {"Time", "s"},
                .y = {"Speed", "m/s"},
                .right = {"Cost"},
                .series = {{"tip", {{0, 1}, {1, 5}, {2, NAN}, {3, 2}}},
                           {.name = "cost", .points = {{1, 40}}, .onRight = true}}};
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void ticksAreRoundAndHoldTheData() {
        QCOMPARE(scaleFor({}, 3, 97, 5).ticks(), (QList<double>{0, 20, 40, 60, 80, 100}));
        QCOMPARE(scaleFor({.wholeNumbers = true}, 2, 4, 10).ticks(), (QList<double>{2, 3, 4}));
        QCOMPARE(scaleFor({.min = 1, .max = 11}, 3, 4, 2).ticks(), (QList<double>{5, 10}));
    }

    void flatOrMissingDataStillHasASpan() {
        for (const double value : {0.0, -7.0, 1e30, HUGE_VAL}) {
            const PlotScale scale = scaleFor({}, value, value, 5);
            QVERIFY(scale.max > scale.min);
        }
    }

    void valuesCarryTheirOwnAxisUnit() {
        Plot plot;
        plot.setData(speeds());
        QCOMPARE(plot.valuesAt(1), (QStringList{"Time: 1\u00a0s", "tip: 5\u00a0m/s", "cost: 40"}));
    }

    void clicksAndKeysPickPointsAndSkipGaps() {
        Plot plot;
        plot.resize(400, 200);
        plot.setData(speeds());
        QSignalSpy picked(&plot, &Plot::picked);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.pixelOf({1.2, 3}).toPoint());
        QTest::keyClick(&plot, Qt::Key_Right);
        QTest::keyClick(&plot, Qt::Key_Return);
        QCOMPARE(picked.size(), 2);
        QCOMPARE(picked[0][0].toDouble(), 1.0);
        QCOMPARE(picked[1][0].toDouble(), 3.0);
    }

    void aSeriesIsDrawnAtItsValues() {
        Plot plot;
        plot.resize(400, 200);
        plot.setData({.series = {{"", {{0, 1}, {1, 3}}, PlotSeries::Style::MarkedLine, false, Qt::red}}});
        QCOMPARE(plot.grab().toImage().pixelColor(plot.pixelOf({1, 3}).toPoint()), QColor(Qt::red));
    }
};

TILTYARD_TEST(PlotTest)
#include "PlotTest.moc"
