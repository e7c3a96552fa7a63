#include "core/exchange/Import.h"
#include "core/geometry/Random.h"
#include "core/solids/CollisionShape.h"
#include "core/volumes/VolumeSet.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QRegularExpression>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class T3dTest : public QObject {
    Q_OBJECT

    /// A brush from the origin to (100, 200, 300). With `split`, its top is two polygons that meet the sides in a T.
    static std::string blockBrush(bool split = false) {
        std::vector<std::vector<const char*>> faces{
            {"0,0,0", "0,200,0", "100,200,0", "100,0,0"},         {"0,0,0", "100,0,0", "100,0,300", "0,0,300"},
            {"0,200,0", "0,200,300", "100,200,300", "100,200,0"}, {"0,0,0", "0,0,300", "0,200,300", "0,200,0"},
            {"100,0,0", "100,200,0", "100,200,300", "100,0,300"}, {"0,0,300", "100,0,300", "100,200,300", "0,200,300"}};
        if (split) {
            faces.back() = {"0,0,300", "100,0,300", "100,50,300", "0,50,300"};
            faces.push_back({"0,50,300", "100,50,300", "100,200,300", "0,200,300"});
        }
        std::string text = "begin brush Name=Model1\r\nBEGIN POLYLIST\r\n";
        for (const auto& face : faces) {
            text += "Begin Polygon Item=OUTSIDE\r\n Origin +00000.000000,+00000.000000,+00000.000000\r\n";
            for (const char* corner : face) {
                text += std::string(" vertex   +") + corner + "\r\n";
            }
            text += "End Polygon\r\n";
        }
        return text + "End PolyList\r\nEnd Brush\r\n";
    }

    static std::string actorText(const std::string& heading, const std::string& lines) {
        return "Begin Actor " + heading + "\r\n" + lines + "\r\nEnd Actor\r\n";
    }

    static Project throughT3d(const Project& project, const Project& into = {}) {
        return importFiles(into, {TempExport(ExportFormat::T3d, project).path("volumes.t3d")})->project;
    }

    static Project randomLevel(Random& random) {
        const auto vector = [&](double low, double high) {
            return Vec3{random.between(low, high), random.between(low, high), random.between(low, high)};
        };
        const Shape concave = asymmetricProject().volumes[2].shape;
        Project project;
        for (std::size_t i = 0, first = random.below(awkwardNames().size()); i < 8; ++i) {
            const std::vector<Shape> shapes{BoxShape{vector(1, 6)}, SphereShape{random.between(1, 3)},
                                            CylinderShape{random.between(1, 3), random.between(1, 5)}, concave};
            project.volumes.add(
                {.name = awkwardNames()[(first + i) % awkwardNames().size()],
                 .shape = shapes[random.below(4)],
                 .position = vector(-3, 3),
                 .rotation = vector(-180, 180),
                 .scale = vector(1, 2),
                 .priority = static_cast<int>(random.below(3)) - 1,
                 .physics = random.chance(0.9),
                 .water = random.chance(0.4),
                 .gravity = random.chance(0.5) ? std::optional(vector(-20, 20)) : std::nullopt,
                 .current = vector(-2, 2),
                 .damagePerSecond = random.between(-5, 40),
                 .clearsPickups = random.chance(0.5),
                 .locationName = random.chance(0.5) ? std::optional("hall \"" + std::to_string(i)) : std::nullopt});
        }
        return project;
    }

private slots:
    void takesEachClassWithItsDefaultsAndListsWhatItSkips() {
        const auto imported = importText(
            {},
            "; a map\r\nBegin Map\r\n" + actorText("Class=Light Name=Light0", "Begin Object\r\nX=1\r\nEnd Object") +
                actorText("Name=Stray", "") + actorText("Class=DefaultPhysicsVolume Name=D", "Gravity=(Z=-500.0)") +
                actorText("CLASS=Engine.WaterVolume NAME=Lake", blockBrush() + "Touching(0)=Light'myLevel.Light0'") +
                actorText("Class=LavaVolume Name=Pit", "priority=3 ; hot\r\nGravity=(X=50)\r\n" + blockBrush()) +
                actorText("Class=Volume Name=Base", blockBrush() + "LocationName=\"Red; base\"") +
                actorText("Class=BlockingVolume Name=Fence", blockBrush()) +
                actorText("Class=LadderVolume Name=Ladder", blockBrush()) +
                "Begin Surface\r\nEnd Surface\r\nEnd Map\r\n");
        QVERIFY(imported);
        const Project& project = imported->project;
        const Volume& lake = *project.volumes.find("Lake");
        const Volume& pit = *project.volumes.find("Pit");
        QCOMPARE(project.defaultVolume.gravity, Vec3(0, -10, 0));
        QVERIFY(lake.water && lake.shape == Shape(BoxShape{{2, 6, 4}}) && lake.position == Vec3(1, 3, 2));
        QCOMPARE(physicsOf(lake, project.defaultVolume), DefaultVolume({0, -19, 0}, 8, 2.4, 50));
        QCOMPARE(locationNameOf(lake), "under water");
        QVERIFY(!pit.water && pit.priority == 3 && pit.damagePerSecond == 40 && pit.clearsPickups);
        QVERIFY(pit.gravity == Vec3(1, -19, 0) && pit.fluidFriction == 4.0 && pit.locationName == "in lava");
        QVERIFY(!project.volumes[2].physics && project.volumes[2].locationName == "Red; base");
        QCOMPARE(project.solids[0].name, "Fence");
        QCOMPARE(imported->warnings.size(), 3U);
    }

    /// Less the pivot and scaled, the block spans x -100..100, y 0..200, z 0..300. The roll takes (y, z) to (z, -y) and
    /// the yaw takes (x, y) to (-y, x), so it spans x -300..0, y -100..100, z -200..0. Then z is halved and mirrored.
    void placesABrushByTheEnginesFormula() {
        const auto imported = importText({}, actorText("Class=PhysicsVolume Name=V", blockBrush() + R"(PrePivot=(X=50)
            MainScale=(Scale=(X=2.0),SheerAxis=SHEER_ZX)
            PostScale=(Scale=(Z=-0.5))
            Rotation=(Yaw=16384,Roll=16384)
            Location=(Y=-1000.0))"));
        const Volume& volume = imported->project.volumes[0];
        COMPARE_NEAR(volume.position, Vec3(-150, 50, -1000) / 50.0, 1e-6);
        COMPARE_NEAR(std::get<BoxShape>(volume.shape).size, Vec3(300, 100, 200) / 50.0, 1e-6);
        COMPARE_NEAR(volume.rotation, Vec3(0), 1e-6);
    }

    void aBrushWithTJunctionsStillHasAnInside() {
        const Project project = importText({}, actorText("Class=WaterVolume Name=V", blockBrush(true)))->project;
        QVERIFY(volumes::VolumeSet(project, {}).winnerAt({1, 3, 2}));
    }

    void refusesABrokenMapByItsLine() {
        const auto refusal = [](const std::string& text) {
            return toString(importText({}, text, "m.t3d").error().message());
        };
        QVERIFY(refusal("Begin Map\nBegin Actor Class=Volume\n").starts_with("m.t3d: line 2: The text ends before"));
        QVERIFY(
            refusal("Begin Actor\nBegin Brush\nBegin Polygon\nVertex 1,2\n").starts_with("m.t3d: line 4: A vertex"));
        QVERIFY(refusal(actorText("Class=WaterVolume", "Priority=high\n" + blockBrush()))
                    .starts_with("m.t3d: line 2: high"));
        QVERIFY(refusal(actorText("Class=WaterVolume Name=V", "FluidFriction=-1\n" + blockBrush()))
                    .starts_with("m.t3d: line 1 (V, fluidFriction): -1 is out of range"));
    }

    void aTurnedConcaveVolumeLandsWhereCalculated() {
        const QString text = TempExport(ExportFormat::T3d, asymmetricProject()).bytes("volumes.t3d");
        const QString hall = text.mid(text.indexOf("Name=hall"));
        // The corner (3, 1, 1) is turned to (1, 1, -3), which is X 50, Y -150, Z 50.
        for (const char* line : {"Location=(X=500.000000,Y=1000.000000,Z=250.000000)", "Priority=7",
                                 "Gravity=(X=50.000000,Y=150.000000,Z=-100.000000)",
                                 "Vertex   +00050.000000,-00150.000000,+00050.000000"}) {
            QVERIFY2(hall.contains(line), line);
        }
        double space = 0;
        for (const QString& polygon : hall.split("Begin Polygon").mid(1)) {
            std::vector<Vec3> lines;
            for (const auto& match : QRegularExpression(R"((Normal|Vertex) +(.+),(.+),(.+)\r)").globalMatch(polygon)) {
                lines.emplace_back(match.captured(2).toDouble(), match.captured(3).toDouble(),
                                   match.captured(4).toDouble());
            }
            COMPARE_NEAR(glm::normalize(glm::cross(lines[2] - lines[1], lines[3] - lines[1])), lines[0], 1e-5);
            for (std::size_t i = 3; i < lines.size(); ++i) {
                space += glm::dot(lines[1], glm::cross(lines[i - 1], lines[i])) / 6;
            }
        }
        COMPARE_NEAR(space, 4 * 50.0 * 50 * 50, 1);
    }

    void aRoundTripKeepsNamesPhysicsAndWinners() {
        for (std::uint64_t seed = 0; seed < (qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 200U : 10U); ++seed) {
            Random random(seed);
            const Project before = randomLevel(random);
            const Project after = throughT3d(before);
            const volumes::VolumeSet was(before, {});
            const volumes::VolumeSet is(after, {});
            for (int i = 0; i < 2000; ++i) {
                const Vec3 point{random.between(-6, 6), random.between(-6, 6), random.between(-6, 6)};
                // 1 mm from a flat face, and 1% of the greatest radius here from a round one.
                if (std::ranges::any_of(was.all(), [&](const volumes::PlacedVolume& each) {
                        const bool flat = each.shape->isMesh() || std::holds_alternative<BoxShape>(each.volume->shape);
                        return std::abs(each.shape->distance(solids::restTransformOf(*each.volume).inverse() * point)) <
                               (flat ? 0.001 : 0.03);
                    })) {
                    continue;
                }
                const volumes::PlacedVolume* old = was.winnerAt(point);
                const volumes::PlacedVolume* now = is.winnerAt(point);
                QCOMPARE(now ? now->name() : "", old ? old->name() : "");
                QCOMPARE(is.locationAt(point) ? is.locationAt(point)->location : "",
                         was.locationAt(point) ? was.locationAt(point)->location : "");
                COMPARE_NEAR(is.physicsOf(now).gravity, was.physicsOf(old).gravity, 2e-6);
                COMPARE_NEAR(is.physicsOf(now).fluidFriction, was.physicsOf(old).fluidFriction, 1e-6);
                if (old) {
                    QVERIFY(now->volume->water == old->volume->water &&
                            now->volume->clearsPickups == old->volume->clearsPickups);
                    COMPARE_NEAR(now->volume->current, old->volume->current, 2e-6);
                    COMPARE_NEAR(now->volume->damagePerSecond, old->volume->damagePerSecond, 1e-6);
                }
            }
        }
    }

    void volumesThatComeBackUnchangedChangeNothing() {
        Project project = asymmetricProject();
        project.volumes.edit(1).shape = SphereShape{1};
        QCOMPARE(codec::writeProject(throughT3d(project, project)), codec::writeProject(project));

        // UnrealEd drops comments, so only the identifier is left of the name "dry cell".
        QString text = TempExport(ExportFormat::T3d, project).bytes("volumes.t3d");
        text.remove(QRegularExpression("//.*")).replace(" Priority=2", " Priority=5");
        const Project merged = importText(project, text.toStdString())->project;
        QCOMPARE(merged.volumes.size(), 3U);
        QCOMPARE(merged.volumes.find("dry cell")->priority, 5);
    }
};

TILTYARD_TEST(T3dTest)
#include "T3dTest.moc"
