#include "widgets/controls/timeline/TrackView.h"

#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tiltyard::controls;

class TrackViewTest : public QObject {
    Q_OBJECT

    QTemporaryDir settings_;
    std::unique_ptr<TrackView> view_;

    QPoint pointAt(double time, std::size_t item = 0) const {
        return QPointF(view_->trackLayout().xOf(time), view_->trackLayout().itemArea(0, item).center().y()).toPoint();
    }

    /// The last time that a drag reports, or -1.
    double dragBetween(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {}) {
        const QSignalSpy dragged(view_.get(), &TrackView::dragged);
        QTest::mousePress(view_->viewport(), Qt::LeftButton, modifiers, from);
        QMouseEvent move(QEvent::MouseMove, to, to, Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(view_->viewport(), &move);
        QTest::mouseRelease(view_->viewport(), Qt::LeftButton, modifiers, to);
        return dragged.empty() ? -1 : dragged.last()[0].toDouble();
    }

private slots:
    void initTestCase() { QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings_.path()); }

    void init() {
        view_ = std::make_unique<TrackView>();
        view_->setOptions({});
        view_->setContent({.duration = 2,
                           .frameRate = 24,
                           .playsTo = 2,
                           .tracks = {{.title = "windows", .items = {{0.51, 1}, {0.75, 1.25}, {1, 1.5}}},
                                      {.title = "cues", .items = {{.from = 1}}},
                                      {.title = "curve", .curves = {{QPolygonF{{0, 0}, {2, 1}}}}}}});
        view_->resize(900, 200);
        view_->show();
    }

    void cleanup() { view_.reset(); }

    void timesReadAsFramesOrSeconds() {
        QCOMPARE(view_->format().text(0.5), "12 f");
        QCOMPARE(view_->format().text(0.0417), "1 f");
        QCOMPARE(view_->format().text(0.52), "12.5 f");
        view_->setOptions({.frameRate = 60});
        QCOMPARE(view_->format().text(0.25, 0.5), QString::fromUtf16(u"15\u201330 f"));
        view_->setOptions({.unit = TimeUnit::Seconds});
        QCOMPARE(TrackView().format().text(0.52), "0.52 s");
    }

    void aDragSnapsToFramesUnlessCtrlIsHeld() {
        QCOMPARE(dragBetween(pointAt(0.51), pointAt(0.28)), 7.0 / 24);
        QCOMPARE(dragBetween(pointAt(0.51), pointAt(0.28), Qt::ControlModifier), 0.28);
        QCOMPARE(dragBetween(pointAt(0.7), pointAt(0.44)), 6.0 / 24);
        QCOMPARE(dragBetween(pointAt(0.51), pointAt(-1)), 0);
        QCOMPARE(dragBetween(pointAt(0.51), pointAt(0.51) + QPoint(1, 0)), -1);
    }

    void itemsThatOverlapGetRowsAndEachEndCanBeTaken() {
        const TrackLayout layout = view_->trackLayout();
        QVERIFY(layout.itemArea(0, 1).top() > layout.itemArea(0, 0).bottom());
        QCOMPARE(layout.itemArea(0, 2).top(), layout.itemArea(0, 0).top());
        QVERIFY(layout.gripAt(pointAt(1) - QPoint(2, 0)) == (TrackHandle{0, 0, TrackHandle::Part::End}));
        QVERIFY(layout.gripAt(pointAt(1) + QPoint(2, 0)) == (TrackHandle{0, 2, TrackHandle::Part::Start}));
        QVERIFY(layout.gripAt(pointAt(1, 1)) == (TrackHandle{0, 1, TrackHandle::Part::Whole}));
        QVERIFY(layout.gripAt(layout.itemArea(1, 0).center()) == (TrackHandle{1, 0, TrackHandle::Part::Start}));
    }

    void tracksFillATallPanelAndScrollInAShortOne() {
        view_->resize(900, 500);
        QCOMPARE(view_->trackLayout().lane(2).bottom(), 500);
        view_->resize(900, view_->minimumSizeHint().height());
        QVERIFY(view_->trackLayout().lane(1).height() > view_->fontMetrics().height());
        view_->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        QCOMPARE(view_->trackLayout().lane(2).bottom(), view_->viewport()->height());
    }

    void zoomKeepsTheTimeUnderThePointerAndFollowsThePlayhead() {
        const double x = view_->trackLayout().xOf(1.5);
        const double before = view_->trackLayout().pixelsPerSecond();
        view_->zoomBy(4, x);
        COMPARE_NEAR(view_->trackLayout().pixelsPerSecond(), 4 * before, 1e-6);
        COMPARE_NEAR(view_->trackLayout().xOf(1.5), x, 1);
        view_->setPlayhead(0.5);
        QVERIFY(view_->trackLayout().lanes().contains(pointAt(0.5)));
        view_->zoomBy(0.01, x);
        COMPARE_NEAR(view_->trackLayout().xOf(1.5), x, 1e-6);
    }

    void arrowsStepToWholeFrames() {
        connect(view_.get(), &TrackView::scrubbed, view_.get(), &TrackView::setPlayhead);
        view_->setPlayhead(0.52);
        QTest::keyClick(view_.get(), Qt::Key_Left);
        QCOMPARE(view_->playhead(), 0.5);
        QTest::keyClick(view_.get(), Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(view_->playhead(), 17.0 / 24);
    }
};

TILTYARD_TEST(TrackViewTest)
#include "TrackViewTest.moc"
