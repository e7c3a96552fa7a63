#include "widgets/scene/Drawing.h"

#include "core/geometry/Triangle.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"
#include "tests/widgets/scene/Yard.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Preview.h"

using namespace tiltyard;

class DrawingTest : public test::YardSuite {
    Q_OBJECT

    Picture drawn(const Overlays& overlays = {}, const Camera& camera = {}) const {
        Picture picture{.camera = camera};
        drawPreview(picture, preview(), overlays, document());
        return picture;
    }

    /// Every place in a picture that changes with time.
    static std::vector<Vec3> placesIn(const Picture& picture) {
        std::vector<Vec3> places;
        for (const Sprite& sprite : picture.scene.sprites) {
            places.push_back(sprite.position + sprite.radius);
        }
        for (const Patch& patch : picture.scene.patches) {
            places.push_back(patch.corners[2]);
        }
        for (const Stroke& stroke : picture.scene.strokes) {
            places.push_back(stroke.to);
        }
        for (const PosedModel& model : picture.models) {
            places.emplace_back(model.transform[3]);
        }
        return places;
    }

    static double widestRing(const Picture& picture) {
        double widest = 0;
        for (const Sprite& sprite : picture.scene.sprites) {
            widest = sprite.glyph == Glyph::Ring ? std::max(widest, sprite.radius) : widest;
        }
        return widest;
    }

    double waterSurface() const {
        double area = 0;
        for (const Piece& piece : drawn().scene.pieces) {
            const auto at = [&](std::size_t i) {
                return Vec3(piece.transform * glm::dvec4(piece.facets->corners[i].position, 1));
            };
            for (std::size_t i = 0; piece.finish == Finish::Water && i < piece.facets->corners.size(); i += 3) {
                area += std::max(Triangle{at(i), at(i + 1), at(i + 2)}.areaNormal().y / 2, 0.0);
            }
        }
        return area;
    }

    double timeOf(EventKind kind) const { return std::ranges::find(preview().events(), kind, &Event::kind)->t; }

private slots:
    void scrubbingShowsWhatPlayingShowed() {
        std::vector<std::pair<double, std::vector<Vec3>>> played;
        while (preview().time() < 2.5) {
            preview().advance(0.037);
            played.emplace_back(preview().time(), placesIn(drawn()));
        }
        for (std::size_t i = 0; i < played.size(); ++i) {
            const auto& [time, places] = played[i * 29 % played.size()];
            preview().seek(time);
            QVERIFY2(placesIn(drawn()) == places, qPrintable(QString::number(time)));
        }
    }

    void aHitShowsItsRibbonPointAndDamageAndEachCanBeTurnedOff() {
        preview().seek(2);
        const double hit = timeOf(EventKind::Hit);
        const auto shouts = [](const Picture& picture) {
            return std::ranges::count(picture.labels, Lettering::Shout, &Label::lettering);
        };
        preview().seek(hit - 0.002);
        QCOMPARE(shouts(drawn()), 0);
        preview().seek(hit + 0.01);
        const Picture all = drawn();
        QCOMPARE(shouts(all), 1);
        QVERIFY(!all.scene.patches.empty() && !all.overlay.dots.empty() && all.meters.size() == 1);

        Overlays none;
        for (const OverlayEntry& entry : overlayEntries()) {
            none.set(entry.overlay, false);
        }
        const Picture bare = drawn(none);
        QVERIFY(bare.scene.patches.empty() && bare.scene.sprites.empty() && bare.overlay.dots.empty());
        QVERIFY(bare.labels.empty() && bare.meters.empty() && bare.overlay.strokes.empty());
        QCOMPARE(bare.models.size(), 3U);
    }

    void aHeavierBallMakesWiderRings() {
        preview().seek(0.99);
        QCOMPARE(widestRing(drawn()), 0.0);
        preview().seek(1.5);
        const double heavy = widestRing(drawn());
        document().edit("lighten", [](Project& project) { project.scenarios.edit(0).actors.edit(2).mass = 10; });
        preview().restart();
        preview().seek(1.5);
        QVERIFY(widestRing(drawn()) > 0 && widestRing(drawn()) < heavy / 2);
    }

    void waterHasAHoleWhereADryVolumeWins() {
        COMPARE_NEAR(waterSurface(), 36.0, 1e-4);
        document().edit("add", [](Project& project) {
            project.volumes.add({.name = "room",
                                 .shape = BoxShape{{2, 3, 1.5}},
                                 .position = {8, 1, 0},
                                 .rotation = {0, 30, 0},
                                 .priority = 1});
        });
        COMPARE_NEAR(waterSurface(), 33.0, 1e-4);
        document().edit("lower", [](Project& project) { project.volumes.edit(1).priority = -1; });
        COMPARE_NEAR(waterSurface(), 36.0, 1e-4);
    }

    void onlyACameraInWaterIsTinted() {
        QVERIFY(drawn({}, {.target = {8, 0.5, 0}, .pitch = 0, .distance = 1}).tint.isValid());
        QVERIFY(!drawn({}, {.target = {8, 1.5, 0}, .pitch = 0, .distance = 1}).tint.isValid());
    }

    void feetLeavePrintsOnlyAfterWading() {
        const auto printsAfterWalking = [this](double yaw) {
            document().edit("walk", [yaw](Project& project) {
                project.volumes.edit(0).position.y = -0.3;
                project.scenarios.edit(0).actors = {
                    {.name = "wader", .position = {4, 0, 0}, .yaw = yaw, .script = {{.move = Movement::Forward}}}};
            });
            preview().restart();
            preview().seek(2.8);
            return std::ranges::count_if(drawn().scene.sprites, [](const Sprite& sprite) {
                return sprite.normal && sprite.glyph == Glyph::Disc;
            });
        };
        QCOMPARE(printsAfterWalking(-90), 0);
        QVERIFY(printsAfterWalking(90) > 0);
    }

    void aReasonIsDrawnInFrontWithItsSentence() {
        Picture picture;
        drawReason(picture, {say(TY_TEXT("Test", "Missed by %1 cm."), 4),
                             {{Mark::Role::Measure, {0, 1, 0}, {0, 1, 0.04}, 0, say(TY_TEXT("Test", "4 cm"))}}});
        QCOMPARE(picture.captions.at(0).text, "Missed by 4 cm.");
        QCOMPARE(picture.labels.at(0).text, "4 cm");
        COMPARE_NEAR(picture.overlay.strokes.at(0).to, Vec3(0, 1, 0.04), 0);
    }
};

TILTYARD_TEST(DrawingTest)
#include "DrawingTest.moc"
