#include "widgets/render/LabelLayout.h"

#include "core/geometry/Random.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using render::LabelLayout;

class LabelLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void aLabelWithRoomStaysAndOneOnItsSubjectStepsAside() {
        LabelLayout layout({0, 0, 800, 600});
        QCOMPARE(layout.place({100, 70, 60, 20}, {110, 100, 40, 100}), QRectF(100, 70, 60, 20));
        QCOMPARE(layout.place({300, 95, 60, 20}, {310, 100, 40, 100}), QRectF(300, 78, 60, 20));
        QCOMPARE(layout.place({100, 70, 60, 20}, {110, 100, 40, 100}), QRectF(100, 48, 60, 20));
    }

    void anotherBodyIsCoveredOnlyIfThereIsNoOtherPlace() {
        LabelLayout layout({0, 0, 800, 600});
        layout.avoid({90, 60, 80, 35});
        QVERIFY(!layout.place({100, 70, 60, 20}, {110, 100, 40, 100})->intersects({90, 60, 80, 35}));
        layout.avoid({0, 0, 800, 600});
        QCOMPARE(layout.place({400, 70, 60, 20}, {410, 100, 40, 100}), QRectF(400, 70, 60, 20));
    }

    void inACrowdNoneOverlapsAnotherItsSubjectOrACaption() {
        const QRectF screen(0, 0, 500, 300);
        const QRectF caption(10, 10, 200, 80);
        Random random(3);
        LabelLayout layout(screen);
        layout.reserve(caption);
        std::vector<QRectF> placed{caption};
        for (int i = 0; i < 300; ++i) {
            const QRectF subject(500 * random.unit(), 300 * random.unit(), 12, 12 + 40 * random.unit());
            const QRectF wanted(subject.topLeft() - QPointF(20, 30 * random.unit()),
                                QSizeF(30 + 60 * random.unit(), 18));
            if (const auto area = layout.place(wanted, subject)) {
                QVERIFY(screen.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(*area) && !area->intersects(subject));
                for (const QRectF& other : placed) {
                    QVERIFY(!other.intersects(*area));
                }
                placed.push_back(*area);
            }
        }
        QVERIFY(placed.size() > 50 && placed.size() < 300);
    }
};

TILTYARD_TEST(LabelLayoutTest)
#include "LabelLayoutTest.moc"
