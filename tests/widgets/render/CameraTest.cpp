#include "widgets/render/Camera.h"

#include "core/geometry/Random.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::render;

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void aPointLandsWhereTrigonometryPutsIt() {
        // At 90 degrees and 10 m the view is 20 m high, so a metre is 30 of its 600 pixels.
        const Camera camera{Vec3(0), 180, 0, 10, 90, false, {800, 600}};
        COMPARE_NEAR(camera.eye(), Vec3(0, 0, 10), 1e-9);
        COMPARE_NEAR(Vec3(*camera.pixelOf({2, 1, 0}), 0), Vec3(460, 270, 0), 1e-9);
        COMPARE_NEAR(Vec3(*camera.pixelOf({2, 1, 5}), 0), Vec3(520, 240, 0), 1e-9);
        QVERIFY(!camera.pixelOf({0, 0, 11}));
    }

    void raysPixelsAndMatricesAgree() {
        Random random(7);
        for (int i = 0; i < 500; ++i) {
            const Camera camera{{random.between(-50, 50), 3, 8},
                                random.between(0, 360),
                                i % 10 == 0 ? -90 : random.between(-90, 90),
                                random.between(0.2, 200),
                                45,
                                i % 3 == 0};
            const Vec2 pixel(random.between(0, 1280), random.between(0, 720));
            const Vec3 point = *camera.rayThrough(pixel).intersectPlane(camera.target, camera.forward());
            COMPARE_NEAR(Vec3(*camera.pixelOf(point), 0), Vec3(pixel, 0), 1e-6);

            const glm::dvec4 clip = camera.projection() * camera.view() * glm::dvec4(point, 1);
            COMPARE_NEAR(Vec3(640 + 640 * clip.x / clip.w, 360 - 360 * clip.y / clip.w, 0), Vec3(pixel, 0), 1e-6);
            QVERIFY(std::abs(clip.z) < clip.w);
        }
    }

    void aFramedBoxFillsTheView() {
        const Vec3 low(4, 0, 1);
        const Vec3 high(5, 2, 3);
        for (const Vec2 size : {Vec2(300, 900), Vec2(1200, 400)}) {
            for (const bool orthographic : {false, true}) {
                const Camera camera = Camera{.orthographic = orthographic, .size = size}.framing(low, high);
                double farthest = 0;
                for (int corner = 0; corner < 8; ++corner) {
                    const Vec2 pixel =
                        *camera.pixelOf(glm::mix(low, high, Vec3(corner & 1, corner >> 1 & 1, corner >> 2)));
                    const Vec2 share = glm::abs(2.0 * pixel / size - 1.0);
                    farthest = std::max({farthest, share.x, share.y});
                }
                QVERIFY(farthest > 0.8 && farthest < 0.95);
            }
        }
    }
};

TILTYARD_TEST(CameraTest)
#include "CameraTest.moc"
