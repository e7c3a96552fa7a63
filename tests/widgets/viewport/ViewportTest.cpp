#include "widgets/viewport/Viewport.h"

#include "core/animation/Model.h"
#include "tests/support/Suites.h"
#include "widgets/render/RenderList.h"

#include <QBuffer>
#include <QScreen>
#include <QTest>
#include <QWindow>

using namespace tiltyard;
using namespace tiltyard::viewport;

class ViewportTest : public QObject {
    Q_OBJECT

    /// A square of 1 m that faces +Z, red on the left and blue over green on the right. Its strips are
    /// bound to a joint each.
    static std::shared_ptr<const Model> flagModel(int joints) {
        QImage image(64, 64, QImage::Format_RGB32);
        for (int i = 0; i < 64 * 64; ++i) {
            image.setPixel(i % 64, i / 64, i % 64 < 32 ? 0xffff0000 : i / 64 < 32 ? 0xff0000ff : 0xff00ff00);
        }
        QBuffer png;
        image.save(&png, "PNG");
        Model model{.materials = {{"cloth", glm::vec4(1), 0}}, .textures = {{"flag", png.data().toStdString()}}};
        Mesh& mesh = model.meshes.emplace_back(Mesh{.name = "flag"});
        for (int strip = 0; strip < joints; ++strip) {
            model.skeleton.joints.push_back({std::to_string(strip)});
            mesh.bindings.push_back({strip});
            for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                const float x = (static_cast<float>(strip) + corner.x) / static_cast<float>(joints);
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back({{x - 0.5F, corner.y - 0.5F, 0},
                                         {0, 0, 1},
                                         {x, 1 - corner.y},
                                         {1, 0, 0, 0},
                                         {static_cast<std::uint16_t>(strip)}});
            }
        }
        return std::make_shared<const Model>(std::move(model));
    }

    QColor colorAt(const Vec3& point) {
        const Vec2 pixel = *renderList_.camera.pixelOf(point) * viewport_->devicePixelRatio();
        return viewport_->grabFrame().pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    /// "red", "green" or "blue" if that is far stronger than the others, else "grey".
    QString hueAt(const Vec3& point) {
        const QColor color = colorAt(point);
        const auto [r, g, b] = std::tuple(color.red(), color.green(), color.blue());
        return r > g + b + 40 ? "red" : g > r + b + 40 ? "green" : b > r + g + 40 ? "blue" : "grey";
    }

    std::unique_ptr<Viewport> viewport_;
    render::RenderList renderList_;

private slots:
    void initTestCase() {
        viewport_ = std::make_unique<Viewport>();
        QVERIFY(viewport_->hasOpenGl());
        viewport_->setPainter([this](render::RenderList& renderList) { renderList = renderList_; });
        viewport_->resize(640, 480);
        viewport_->show();
        QVERIFY(QTest::qWaitForWindowExposed(viewport_->surface()));
    }

    void cleanupTestCase() { viewport_.reset(); }

    void init() {
        renderList_ = {.camera = {.target = Vec3(0), .yaw = 180, .pitch = 0, .distance = 5, .size = {640, 480}},
                       .grid = false};
    }

    void drawsEachInstanceWhereTheCameraSaysItIs() {
        for (const bool orthographic : {false, true}) {
            renderList_.camera.orthographic = orthographic;
            renderList_.scene = {};
            renderList_.scene.box({{-1, 1, 0}}, Vec3(0.2), Qt::red);
            renderList_.scene.box({{1, 1, 1}}, Vec3(0.2), Qt::green);
            renderList_.scene.sphere({1, -1, -2}, 0.1, Qt::blue);
            QCOMPARE(hueAt({-1, 1, 0}), "red");
            QCOMPARE(hueAt({1, 1, 1}), "green");
            QCOMPARE(hueAt({1, -1, -2}), "blue");
            QCOMPARE(hueAt({-1, -1, 0}), "grey");
        }
        renderList_.scene = {};
        QCOMPARE(hueAt({-1, 1, 0}), "grey");
    }

    void aSolidHidesTheSceneButNotTheOverlay() {
        renderList_.scene.box({}, {3, 3, 0.2}, Qt::red);
        renderList_.scene.line({-1, -1, -1}, {-1, 1, -1}, Qt::green, 6);
        renderList_.overlay.line({1, -1, -1}, {1, 1, -1}, Qt::green, 6);
        renderList_.overlay.sphere({0, 0, -1}, 0.2, Qt::blue);
        QCOMPARE(hueAt({-1, 0, -1}), "red");
        QCOMPARE(hueAt({1, 0, -1}), "green");
        QCOMPARE(hueAt({0, 0, -1}), "blue");
    }

    void aTranslucentInstanceMixesWithWhatIsBehindIt() {
        renderList_.scene.box({}, Vec3(1), Qt::red, render::Shading::Flat);
        renderList_.scene.quad({-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}, QColor(0, 0, 255, 128));
        const QColor color = colorAt(Vec3(0));
        QVERIFY2(std::abs(color.red() - 127) <= 1 && std::abs(color.blue() - 128) <= 1, qPrintable(color.name()));
    }

    void aLineThatPassesTheCameraIsCutAndStillDrawn() {
        renderList_.scene.line({0.5, -0.5, -20}, {0.5, -0.5, 50}, Qt::green, 5);
        QCOMPARE(hueAt({0.5, -0.5, 2}), "green");
    }

    void aThingCastsAShadowUnlessShadowsAreOff() {
        renderList_.camera.pitch = -20;
        renderList_.scene.box({{0, -0.5, 0}}, {20, 1, 20}, Qt::gray);
        const int lit = colorAt(Vec3(0)).lightness();
        renderList_.scene.box({{0, 3, 0}}, {8, 0.1, 8}, Qt::gray);
        QVERIFY(colorAt(Vec3(0)).lightness() < lit - 25);
        renderList_.shadows = false;
        QCOMPARE(colorAt(Vec3(0)).lightness(), lit);
    }

    void aModelIsTexturedAndFollowsItsJoints() {
        constexpr int joints = 130;
        renderList_.models.push_back({flagModel(joints)});
        QCOMPARE(hueAt({-0.25, 0, 0}), "red");
        QCOMPARE(hueAt({0.4, 0.25, 0}), "blue");
        QCOMPARE(hueAt({0.4, -0.25, 0}), "green");

        renderList_.models[0].joints.assign(joints, Mat4(1));
        std::fill_n(renderList_.models[0].joints.rbegin(), 30, Transform{{1, 0, 0}}.matrix());
        renderList_.models.push_back({renderList_.models[0].model, Transform{{-1, 1, 0}}.matrix()});
        QCOMPARE(hueAt({0.4, 0.25, 0}), "grey");
        QCOMPARE(hueAt({1.4, 0.25, 0}), "blue");
        QCOMPARE(hueAt({-0.6, 1.25, 0}), "blue");

        renderList_.models[0].hiddenMeshes = {"flag"};
        QCOMPARE(hueAt({-0.25, 0, 0}), "grey");
    }

    void verticesTintAModelAndItsBackShowsOnlyIfDoubleSided() {
        Model model = *flagModel(1);
        model.materials[0].texture = noTexture;
        for (Vertex& vertex : model.meshes[0].vertices) {
            vertex.colour = {0, 255, 0, 255};
        }
        const auto hueWith = [&](bool doubleSided, const Vec3& scale) {
            model.materials[0].doubleSided = doubleSided;
            renderList_.models = {{std::make_shared<const Model>(model), render::scaledMatrix({}, scale)}};
            return hueAt(Vec3(0.1));
        };
        const Vec3 turnedAway(-1, 1, -1);
        QCOMPARE(hueWith(false, Vec3(1)), "green");
        QCOMPARE(hueWith(false, {-1, 1, 1}), "green");
        QCOMPARE(hueWith(false, turnedAway), "grey");
        QCOMPARE(hueWith(true, turnedAway), "green");
    }

    /// A black square with an alpha of 0.4, before a flat red wall.
    void alphaCutsOutOrBlendsAsTheMaterialSays() {
        renderList_.scene.box({{0, 0, -1}}, {4, 4, 0.1}, Qt::red, render::Shading::Flat);
        Model model = *flagModel(1);
        const auto redWith = [&](AlphaMode mode, float cutoff) {
            model.materials = {{.colour = {0, 0, 0, 0.4F}, .roughness = 1, .alphaMode = mode, .alphaCutoff = cutoff}};
            renderList_.models = {{std::make_shared<const Model>(model)}};
            return colorAt(Vec3(0.1)).red();
        };
        QVERIFY(redWith(AlphaMode::Opaque, 0.5F) < 25);
        QVERIFY(redWith(AlphaMode::Mask, 0.3F) < 25);
        QCOMPARE(redWith(AlphaMode::Mask, 0.5F), 255);
        QVERIFY(std::abs(redWith(AlphaMode::Blend, 0.5F) - 153) < 12);
    }

    void whatIsCutOutCastsNoShadow() {
        renderList_.camera.pitch = -20;
        renderList_.scene.box({{0, -0.5, 0}}, {20, 1, 20}, Qt::gray);
        const int lit = colorAt(Vec3(0)).lightness();
        Model roof = *flagModel(1);
        const auto groundUnder = [&](float alpha) {
            roof.materials = {{.colour = {1, 1, 1, alpha}, .alphaMode = AlphaMode::Mask}};
            renderList_.models = {{std::make_shared<const Model>(roof),
                                   render::scaledMatrix({{0, 3, 0}, rotationFromDegrees({90, 0, 0})}, Vec3(8))}};
            return colorAt(Vec3(0)).lightness();
        };
        QVERIFY(groundUnder(0.6F) < lit - 25);
        QCOMPARE(groundUnder(0.4F), lit);
    }

    void textShowsInItsFirstFrameAlsoAfterThousandsOfOthers() {
        const auto greenPixels = [this] {
            const QImage image = viewport_->grabFrame();
            const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count_if(first, first + image.sizeInBytes() / 4,
                                 [](QRgb pixel) { return qGreen(pixel) > 200 && qRed(pixel) < 60; });
        };
        QCOMPARE(greenPixels(), 0);
        renderList_.labels = {{Vec3(0), "Lake", Qt::green, render::LabelStyle::Large}};
        const auto atFirst = greenPixels();
        QVERIFY(atFirst > 40);
        for (int frame = 0; frame < 10; ++frame) {
            renderList_.labels.clear();
            for (int i = 0; i < 200; ++i) {
                renderList_.labels.push_back(
                    {Vec3(0), QString("Text number %1").arg(frame * 200 + i), {}, render::LabelStyle::Large});
            }
            viewport_->grabFrame();
        }
        renderList_.labels = {{Vec3(0), "Lake", Qt::green, render::LabelStyle::Large}};
        QCOMPARE(greenPixels(), atFirst);
    }

    void theScreenShowsEachFrameAfterOneRequestFromTheFirstOn() {
        Viewport fresh;
        fresh.setPainter([this](render::RenderList& renderList) { renderList = renderList_; });
        fresh.resize(640, 480);
        renderList_.scene.box({}, Vec3(1), Qt::red, render::Shading::Flat);
        fresh.show();
        const auto onScreen = [&] {
            return fresh.screen()->grabWindow(fresh.surface()->winId()).toImage().pixelColor(300, 240);
        };
        QTRY_COMPARE(onScreen(), QColor(Qt::red));
        QTest::qWait(200);
        renderList_.scene.sphere({0, 0, 1}, 0.5, Qt::blue, render::Shading::Flat);
        fresh.redraw();
        QTRY_COMPARE(onScreen(), QColor(Qt::blue));
        renderList_.scene = {};
        renderList_.models.push_back({flagModel(2)});
        fresh.redraw();
        QTRY_VERIFY(onScreen().red() > 150);
        renderList_.overlay.dot(Vec3(0), Qt::green, 100);
        fresh.redraw();
        QTRY_COMPARE(onScreen(), QColor(Qt::green));
    }

    void manyRequestsMakeOneFrameAndNoneMakeNone() {
        viewport_->grabFrame();
        const int before = viewport_->frameCount();
        for (int i = 0; i < 50; ++i) {
            viewport_->redraw();
        }
        QTRY_COMPARE(viewport_->frameCount(), before + 1);
        QTest::qWait(100);
        QCOMPARE(viewport_->frameCount(), before + 1);
    }

    void aClickAndAKeyArriveOnceAsPlainInput() {
        std::vector<render::Input> inputs;
        const QObject listener;
        connect(viewport_.get(), &Viewport::input, &listener,
                [&](const render::Input& input) { inputs.push_back(input); });
        QTest::mouseClick(viewport_->surface(), Qt::LeftButton, {}, {30, 40});
        QTRY_VERIFY(viewport_->hasFocus());
        QTest::keyClick(viewport_->windowHandle(), Qt::Key_K);
        const auto press =
            std::ranges::find_if(inputs, [](const render::Input& in) { return in.pressed(Qt::LeftButton); });
        QVERIFY(press != inputs.end() && press->pixel == Vec2(30, 40));
        QCOMPARE(std::ranges::count_if(inputs, [](const render::Input& in) { return in.pressed(Qt::Key_K); }), 1);
    }

    void smoothEdgesCanBeSwitchedWhileShown() {
        renderList_.scene.box({Vec3(0), rotationFromDegrees({0, 0, 20})}, Vec3(1), Qt::red, render::Shading::Flat);
        for (const bool smooth : {true, false}) {
            viewport_->setSmoothEdges(smooth);
            QVERIFY(QTest::qWaitForWindowExposed(viewport_->surface()));
            const QImage image = viewport_->grabFrame();
            const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
            const bool blends = std::any_of(first, first + image.sizeInBytes() / 4,
                                            [](QRgb pixel) { return qRed(pixel) > 90 && qRed(pixel) < 220; });
            QCOMPARE(blends, smooth);
        }
    }
};

TILTYARD_TEST(ViewportTest)
#include "ViewportTest.moc"
