#include "widgets/scene/Drawing.h"

#include "core/geometry/Triangle.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "tests/widgets/scene/PreviewFixture.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"

using namespace tiltyard;
using namespace tiltyard::scene;

class DrawingTest : public test::PreviewFixture {
    Q_OBJECT

    render::RenderList drawn(const Overlays& overlays = {}, const render::Camera& camera = {}) const {
        render::RenderList renderList{.camera = camera};
        drawPreview(renderList, preview(), overlays, document());
        return renderList;
    }

    /// Every position in a render list that changes with time.
    static std::vector<Vec3> positionsIn(const render::RenderList& renderList) {
        std::vector<Vec3> positions;
        for (const render::Sprite& sprite : renderList.scene.sprites) {
            positions.push_back(sprite.position + sprite.radius);
        }
        for (const render::RenderTriangle& triangle : renderList.scene.triangles) {
            positions.push_back(triangle.corners[2]);
        }
        for (const render::RenderLine& line : renderList.scene.lines) {
            positions.push_back(line.to);
        }
        for (const render::PosedModel& model : renderList.models) {
            positions.emplace_back(model.transform[3]);
        }
        return positions;
    }

    static double widestRing(const render::RenderList& renderList) {
        double widest = 0;
        for (const render::Sprite& sprite : renderList.scene.sprites) {
            widest = sprite.marker == render::MarkerShape::Ring ? std::max(widest, sprite.radius) : widest;
        }
        return widest;
    }

    double waterSurface() const {
        double area = 0;
        for (const render::MeshInstance& instance : drawn().scene.instances) {
            const auto at = [&](std::size_t i) {
                return Vec3(instance.transform * glm::dvec4(instance.mesh->vertices[i].position, 1));
            };
            for (std::size_t i = 0; instance.shading == render::Shading::Water && i < instance.mesh->vertices.size();
                 i += 3) {
                area += std::max(Triangle{at(i), at(i + 1), at(i + 2)}.areaNormal().y / 2, 0.0);
            }
        }
        return area;
    }

    double timeOf(EventKind kind) const { return std::ranges::find(preview().events(), kind, &Event::kind)->t; }

private slots:
    void onlyTheTopOfAPileOfVolumesIsTinted() {
        const auto tinted = [this](double spacing) {
            Project project;
            for (int i = 0; i < 10; ++i) {
                project.volumes.add({.name = std::to_string(i),
                                     .shape = BoxShape{{2, 2, 2}},
                                     .position = {i * spacing, 0, 0},
                                     .priority = i});
            }
            document().reset(project);
            return std::ranges::count(drawn().scene.instances, render::Shading::Glass, &render::MeshInstance::shading);
        };
        QCOMPARE(tinted(0), 6);
        QCOMPARE(tinted(1.5), 10);
    }

    void scrubbingShowsWhatPlayingShowed() {
        std::vector<std::pair<double, std::vector<Vec3>>> played;
        while (preview().time() < 2.5) {
            preview().advance(0.037);
            played.emplace_back(preview().time(), positionsIn(drawn()));
        }
        for (std::size_t i = 0; i < played.size(); ++i) {
            const auto& [time, positions] = played[i * 29 % played.size()];
            preview().seek(time);
            QVERIFY2(positionsIn(drawn()) == positions, qPrintable(QString::number(time)));
        }
    }

    void aHitShowsItsRibbonPointAndDamageAndEachCanBeTurnedOff() {
        preview().seek(2);
        const double hit = timeOf(EventKind::Hit);
        const auto shouts = [](const render::RenderList& renderList) {
            return std::ranges::count(renderList.labels, render::LabelStyle::Large, &render::Label::style);
        };
        preview().seek(hit - 0.002);
        QCOMPARE(shouts(drawn()), 0);
        preview().seek(hit + 0.01);
        const render::RenderList all = drawn();
        QCOMPARE(shouts(all), 1);
        QVERIFY(!all.scene.triangles.empty() && !all.overlay.dots.empty() && all.statusBars.size() == 1);

        Overlays none;
        for (const OverlayEntry& entry : overlayEntries()) {
            none.set(entry.overlay, false);
        }
        const render::RenderList bare = drawn(none);
        QVERIFY(bare.scene.triangles.empty() && bare.scene.sprites.empty() && bare.overlay.dots.empty());
        QVERIFY(bare.labels.empty() && bare.statusBars.empty() && bare.overlay.lines.empty());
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
            return std::ranges::count_if(drawn().scene.sprites, [](const render::Sprite& sprite) {
                return sprite.normal && sprite.marker == render::MarkerShape::Disc;
            });
        };
        QCOMPARE(printsAfterWalking(-90), 0);
        QVERIFY(printsAfterWalking(90) > 0);
    }

    void aReasonIsDrawnInFrontWithItsSentence() {
        render::RenderList renderList;
        drawReason(renderList,
                   {say(TY_TEXT("Test", "Missed by %1 cm."), 4),
                    {{DebugShape::Role::Measure, {0, 1, 0}, {0, 1, 0.04}, 0, say(TY_TEXT("Test", "4 cm"))}}});
        QCOMPARE(renderList.captions.at(0).text, "Missed by 4 cm.");
        QCOMPARE(renderList.labels.at(0).text, "4 cm");
        COMPARE_NEAR(renderList.overlay.lines.at(0).to, Vec3(0, 1, 0.04), 0);
    }
};

TILTYARD_TEST(DrawingTest)
#include "DrawingTest.moc"
