#include "widgets/tools/CameraControl.h"

#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "tests/widgets/tools/InputEvents.h"
#include "widgets/render/Camera.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::tools;
using namespace tiltyard::test;

class CameraControlTest : public QObject {
    Q_OBJECT

    static void drag(CameraControl& control, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, const Vec2& by) {
        control.input(pressAt({600, 300}, button, modifiers));
        control.input(moveTo(Vec2(600, 300) + by, modifiers));
        control.input(releaseAt(Vec2(600, 300) + by, button));
    }

    static Vec3 drawnAt(const CameraControl& control, const Vec3& point) {
        return {*control.camera().pixelOf(point), 0};
    }

private slots:
    void threeWaysOrbitAlikeAndThePlainLeftButtonIsTheTools() {
        std::array<CameraControl, 3> controls;
        drag(controls[0], Qt::MiddleButton, {}, {100, 20});
        drag(controls[1], Qt::RightButton, {}, {100, 20});
        drag(controls[2], Qt::LeftButton, Qt::AltModifier, {100, 20});
        const Viewpoint after = controls[0].viewpoint();
        QVERIFY(after.yaw < Viewpoint{}.yaw && after.pitch > Viewpoint{}.pitch && after.target == Viewpoint{}.target);
        QVERIFY(controls[1].viewpoint() == after && controls[2].viewpoint() == after);
        QVERIFY(!controls[0].input(pressAt({0, 0})));
    }

    void panningCarriesTheSceneWithThePointer() {
        CameraControl control;
        drag(control, Qt::RightButton, Qt::ShiftModifier, {80, -30});
        COMPARE_NEAR(drawnAt(control, Viewpoint{}.target), Vec3(720, 330, 0), 1e-6);
    }

    void zoomKeepsWhatIsUnderTheCursorAndNeverPassesIt() {
        for (const bool flat : {false, true}) {
            CameraControl control;
            control.setOrthographic(flat);
            const Vec3 thing(2, 2, 3);
            const Vec3 pixel = drawnAt(control, thing);
            control.pointUnder = [&](const Vec2&) { return thing; };
            for (int notch = 0; notch < 80; ++notch) {
                control.input({.kind = render::Input::Kind::Wheel, .pixel = Vec2(pixel), .wheel = 1});
                QVERIFY(control.camera().pixelOf(thing));
                COMPARE_NEAR(drawnAt(control, thing), pixel, 1e-3);
            }
            QVERIFY(control.viewpoint().distance < 0.1);
        }
    }

    void flyingGoesWhereTheEyeLooksAndTurnsOnTheSpot() {
        CameraControl control;
        control.setViewpoint({.target = {0, 0, 0}, .yaw = 0, .pitch = 0, .distance = 10});
        QVERIFY(!control.input(keyDown(Qt::Key_W)));
        control.input(pressAt({0, 0}, Qt::RightButton));
        QVERIFY(control.wantsKeys() && control.input(keyDown(Qt::Key_W)));
        control.advance(0.5);
        control.input(moveTo({200, 0}));
        COMPARE_NEAR(control.camera().eye(), Vec3(0, 0, 5), 1e-9);
        QVERIFY(control.camera().forward().x > 0.3);
        control.input({.kind = render::Input::Kind::FocusLost});
        QVERIFY(!control.flying() && !control.wantsKeys());
    }

    void framingShowsEveryCornerInANarrowView() {
        CameraControl control;
        control.resize({300, 700});
        control.frame({10, 0, -4}, {30, 2, 4});
        for (const Vec3 corner : {Vec3(10, 0, -4), Vec3(30, 2, 4), Vec3(30, 0, -4), Vec3(10, 2, 4)}) {
            const Vec3 pixel = drawnAt(control, corner);
            QVERIFY(pixel.x > 0 && pixel.x < 300 && pixel.y > 0 && pixel.y < 700);
        }
    }

    void axisViewsAreOrthographicUntilAnOrbit() {
        CameraControl control;
        for (const auto& [side, forward] : {std::pair{AxisView::Front, Vec3(0, 0, -1)},
                                            {AxisView::Back, {0, 0, 1}},
                                            {AxisView::Right, {-1, 0, 0}},
                                            {AxisView::Left, {1, 0, 0}},
                                            {AxisView::Bottom, {0, 1, 0}},
                                            {AxisView::Top, {0, -1, 0}}}) {
            control.lookAlongAxis(side);
            COMPARE_NEAR(control.camera().forward(), forward, 1e-9);
            QVERIFY(control.camera().orthographic);
        }
        drag(control, Qt::RightButton, {}, {5, -5});
        QVERIFY(!control.camera().orthographic);
        control.setOrthographic(true);
        drag(control, Qt::RightButton, {}, {5, -5});
        QVERIFY(control.camera().orthographic);
    }
};

TILTYARD_TEST(CameraControlTest)
#include "CameraControlTest.moc"
