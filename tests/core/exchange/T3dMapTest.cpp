#include "core/exchange/Import.h"
#include "core/geometry/Watertightness.h"
#include "core/solids/SolidSet.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/SeededMap.h"
#include "tests/support/Suites.h"

#include <algorithm>
#include <array>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class T3dMapTest : public QObject {
    Q_OBJECT

    static Imported wholeMap(const std::string& text, const Project& into = {}) {
        return *importText(into, text, "m.t3d", {.geometry = true});
    }

    static TriangleTree surfaceOf(const std::string& text) {
        return TriangleTree(solids::CollisionShape(wholeMap(text).project.solids[0].shape, Vec3(1), {}).triangles());
    }

    static Vec3 ours(const Vec3& unreal) { return Vec3(unreal.x, unreal.z, unreal.y) / 50.0; }

    static QString summaryOf(const Imported& imported) {
        QString text;
        for (const MapRemark& remark : imported.map->remarks) {
            text += QString::fromStdString(toString(remark.text)) + '\n';
        }
        return text;
    }

    static std::string plainActor(const std::string& className, const std::string& name,
                                  const std::string& lines = {}) {
        return "Begin Actor Class=" + className + " Name=" + name + '\n' + lines + "\nEnd Actor\n";
    }

    /// A cube of 100 units at the origin.
    static std::string volumeActor(const std::string& className, const std::string& name, const std::string& lines) {
        const std::string brush = PrismBrush{.mainScale = Vec3(100)}.text(0);
        const std::size_t start = brush.find("Begin Brush");
        return plainActor(className, name, lines + '\n' + brush.substr(start, brush.find("\nEnd Actor") - start));
    }

    /// Along X: a room, a corridor that a float's error keeps from touching either room, and a room with four steps of
    /// 16 up to a landing. A portal and a non-solid brush stand in the way.
    static std::string twoRooms() {
        std::vector<PrismBrush> brushes{boxBrush(BrushKind::Subtract, {0, -256, -512}, {512, 256, -256}),
                                        boxBrush(BrushKind::Subtract, {512.1, -64, -512.02}, {767.9, 64, -384}),
                                        boxBrush(BrushKind::SemiSolid, {1100, -256, -512}, {1536, 256, -448}),
                                        boxBrush(BrushKind::Subtract, {768, -256, -512}, {1536, 256, -256}),
                                        boxBrush(BrushKind::NonSolid, {300, -256, -512}, {350, 256, -256}),
                                        {.kind = BrushKind::Sheet,
                                         .location = {664, 0, -448},
                                         .mainScale = Vec3(64),
                                         .pitchYawRoll = {16384, 0, 0}}};
        for (int step = 1; step < 4; ++step) {
            brushes.push_back(boxBrush(BrushKind::Add, {972 + 32 * step, -256, -512}, {1100, 256, -512 + 16 * step}));
        }
        return mapText(brushes, plainActor("PlayerStart", "Adrift", "Location=(X=-900,Z=900)\nRotation=(Yaw=16384)") +
                                    plainActor("PlayerStart", "Start", "Location=(X=100,Z=-460)") +
                                    plainActor("StaticMeshActor", "Rock") + plainActor("Light", "Lamp"));
    }

    /// The same without what marks a map as UT2004's, so that its brushes' scales count.
    static std::string twoRoomsOfUnreal1() {
        return QString::fromStdString(twoRooms()).replace("StaticMeshActor", "Mover").toStdString();
    }

private slots:
    void seededMapsAreSolidWhereTheirBrushesSay_data() {
        QTest::addColumn<bool>("rough");
        QTest::newRow("exact") << false;
        QTest::newRow("rough") << true;
    }

    /// A ray must meet the front of a face where the oracle turns from empty to solid, and meet nothing before.
    void seededMapsAreSolidWhereTheirBrushesSay() {
        QFETCH(bool, rough);
        int rays = 0;
        int disagreements = 0;
        for (std::uint64_t seed = 0; seed < (qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 200U : 6U); ++seed) {
            const std::vector<PrismBrush> brushes = seededMap(seed, 25, {450, 450, 150}, rough);
            const TriangleTree surface = surfaceOf(mapText(brushes));
            Random random(seed);
            const auto vector = [&] {
                return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
            };
            // The oracle has no tolerance, so it is asked only where it gives one answer all round.
            const auto isAllAround = [&](const Vec3& point, bool solid) {
                for (unsigned corner = 0; corner < 8; ++corner) {
                    if (isSolidAt(brushes, Bounds::around(point, Vec3(0.7)).corner(corner)) != solid) {
                        return false;
                    }
                }
                return isSolidAt(brushes, point) == solid;
            };
            for (int i = 0; i < 300; ++i) {
                const Vec3 from = vector() * Vec3(700, 700, 300);
                const Vec3 direction = glm::normalize(vector());
                if (!isAllAround(from, false)) {
                    continue;
                }
                ++rays;
                const QByteArray where =
                    "seed " + QByteArray::number(qulonglong(seed)) + ", ray " + QByteArray::number(i);
                const auto hit = surface.raycast({ours(from), ours(from + direction * 5000.0)});
                if (!hit) {
                    ++disagreements;
                    continue;
                }
                const double length = hit->fraction * 5000;
                const Vec3 normal = surface.mesh().triangle(static_cast<std::size_t>(hit->triangle)).normal();
                const Vec3 end = from + direction * length;
                const Vec3 behind = end - Vec3(normal.x, normal.z, normal.y) * 0.2;
                const bool meetsFront = glm::dot(normal, ours(direction)) < 0;
                const bool isOnSurface =
                    !isAllAround(end, true) && (!isAllAround(end, false) || isSolidAt(brushes, behind));
                disagreements += meetsFront && isOnSurface ? 0 : 1;
                for (int sample = 0; sample < 10; ++sample) {
                    if (const double along = length * random.unit(); isAllAround(from + direction * along, true)) {
                        // It went through a crack, which must be too narrow for rays on both sides of it.
                        const Vec3 side = glm::normalize(glm::cross(direction, Vec3(1, 2, 3)));
                        const std::array offsets{side, -side, glm::cross(side, direction), glm::cross(direction, side)};
                        const auto isStopped = [&](const Vec3& offset) {
                            return surface
                                .raycast({ours(from + offset * 0.5), ours(from + offset * 0.5 + direction * along)})
                                .has_value();
                        };
                        QVERIFY2(std::ranges::count_if(offsets, isStopped) >= 2, where);
                        ++disagreements;
                        break;
                    }
                }
            }
        }
        // The import may leave hairline cracks where it merges faces, and the oracle may overlook the tip of a wedge.
        // The quick count of rays allows for neither.
        QVERIFY2(rays > 300 && disagreements <= rays / 2000,
                 QByteArray::number(disagreements) + " of " + QByteArray::number(rays));
    }

    /// 4³ and 4³ overlap in 2 × 4 × 4, and a pillar of 1 × 1 × 4 stands in them: 92 m³ in all.
    void coplanarBrushesLeaveOneClosedSurface() {
        const TriangleTree surface = surfaceOf(mapText({boxBrush(BrushKind::Subtract, Vec3(0), Vec3(200)),
                                                        boxBrush(BrushKind::Subtract, Vec3(0), Vec3(200)),
                                                        boxBrush(BrushKind::Subtract, {100, 0, 0}, {300, 200, 200}),
                                                        boxBrush(BrushKind::Add, {75, 50, 0}, {125, 100, 200})}));
        QCOMPARE(watertightnessOf(surface.mesh()), Watertightness::Closed);
        COMPARE_NEAR(signedVolume(surface.mesh()), -92.0, 1e-6);
    }

    void additiveBrushesAloneStandInEmptySpace() {
        COMPARE_NEAR(signedVolume(surfaceOf(mapText({boxBrush(BrushKind::Add, Vec3(0), Vec3(100))})).mesh()), 8.0,
                     1e-6);
    }

    /// The vertices span 100 units, and `MainScale` doubles them.
    void aPaddedNegativeZeroIsZero() {
        const auto tetrahedron = [](const std::string& zero) {
            const std::array<std::string, 4> corners{zero + ',' + zero + ',' + zero, "+00100.0,0,0", "0,+00100.0,0",
                                                     "0,0,+00100.0"};
            std::string polygons;
            for (const auto& face : {std::array{0U, 2U, 1U}, {0U, 1U, 3U}, {1U, 2U, 3U}, {2U, 0U, 3U}}) {
                polygons += "Begin Polygon\n";
                for (const unsigned corner : face) {
                    polygons += "Vertex " + corners[corner] + '\n';
                }
                polygons += "End Polygon\n";
            }
            return plainActor("Brush", "B", "CsgOper=CSG_Add\nBegin Brush\n" + polygons + "End Brush");
        };
        const auto padded = importText({}, tetrahedron("+000-0.000000"), "m.t3d", {.geometry = true});
        QVERIFY(padded && padded->project.solids.size() == 1 && padded->project == wholeMap(tetrahedron("0")).project);
    }

    void eachEngineHasItsOwnScales() {
        const std::vector<PrismBrush> room{boxBrush(BrushKind::Subtract, Vec3(-100), Vec3(100))};
        COMPARE_NEAR(surfaceOf(mapText(room)).bounds().size(), Vec3(4), 1e-6);
        QString ut2004 = QString::fromStdString(mapText(room, plainActor("DefaultPhysicsVolume", "D")));
        COMPARE_NEAR(surfaceOf(ut2004.toStdString()).bounds().size(), Vec3(2), 1e-6);
        ut2004.replace("CsgOper", "DrawScale=3\nDrawScale3D=(Z=-2)\nCsgOper");
        COMPARE_NEAR(surfaceOf(ut2004.toStdString()).bounds().size(), Vec3(6, 12, 6), 1e-6);
    }

    void aFighterWalksFromThePlayerStartToTheFarLanding() {
        Project project = wholeMap(twoRoomsOfUnreal1()).project;
        Scenario& scenario = project.scenarios.edit(0);
        QVERIFY(!scenario.actors[0].player && scenario.actors[1].player);
        COMPARE_NEAR(scenario.actors[0].yaw, 0.0, 1e-6);
        COMPARE_NEAR(scenario.actors[1].position, ours({100, 0, -512}), 1e-6);
        scenario.actors.erase(0);
        scenario.actors.edit(0).script = {{.move = Movement::Forward}};
        scenario.duration = 9;
        const Vec3 end = ScenarioRun(project).body().position;
        QVERIFY(end.x > 1500 / 50.0 && end.x < 1536 / 50.0);
        COMPARE_NEAR(end.y, -448 / 50.0, 0.01);
    }

    void aSecondImportChangesNothingAndTheDefaultGroundGoes() {
        const Project fresh{.solids = {{.name = "ground", .shape = BoxShape{{40, 1, 40}}, .position = {0, -0.5, 0}}}};
        Project once = wholeMap(twoRoomsOfUnreal1(), fresh).project;
        QCOMPARE(once.solids.size(), 1U);
        once.solids.edit(0).name = once.scenarios.edit(0).name = "renamed";
        once = codec::readProject(codec::writeProject(once))->project;
        QVERIFY(wholeMap(twoRoomsOfUnreal1(), once).project == once);
        QVERIFY(importText(fresh, twoRoomsOfUnreal1())->project == fresh);
    }

    void theSummaryPutsTheMostImportantFirst() {
        const QString summary = summaryOf(wholeMap(twoRooms()));
        qsizetype at = 0;
        for (const char* words :
             {"built from 7 brushes", "2 player start", "1 static mesh", "Light (1)", "1 non-solid", "1 sheet"}) {
            at = summary.indexOf(words, at);
            QVERIFY2(at >= 0, qPrintable(summary + words));
        }
    }

    void reportsProgressAndCanBeCancelled() {
        std::vector<double> fractions;
        const auto untilHalfWay = [&](double fraction) { return fractions.emplace_back(fraction) < 0.5; };
        QVERIFY(!importText({}, twoRooms(), {}, {.geometry = true, .onProgress = untilHalfWay}));
        QVERIFY(fractions.size() > 5 && std::ranges::is_sorted(fractions) && fractions.back() < 0.6);
    }

    void aBrushOutOfRangeIsRefusedByItsLine() {
        const auto refused = importText({}, mapText({{.location = Vec3(1e9)}}), "m.t3d", {.geometry = true});
        QVERIFY(toString(refused.error().message()).starts_with("m.t3d: line 2: The brush Brush0 reaches"));
    }

    void volumesGoBackOutAsTheyCameIn() {
        const Project project =
            wholeMap(
                volumeActor(
                    "LavaVolume", "Pit",
                    "Priority=1\nbWaterVolume=True\nbDistanceFog=True\nDistanceFogColor=(R=255)\nTouching(0)=None\n"
                    "Begin Object Class=Effect Name=Glow\nPriority=4\nEnd Object") +
                volumeActor("PhysicsVolume", "Trap", "bWaterVolume=True\nDamagePerSec=25") +
                volumeActor("LadderVolume", "Ladder", "WallDir=(Yaw=16384)\nGravity=(Z=-100)") +
                volumeActor("BlockingVolume", "Fence", "bBlockZeroExtentTraces=True") +
                volumeActor("BlockingVolume", "NoTanks", "bClassBlocker=True\nBlockedClasses(0)=Tank"))
                .project;
        QVERIFY(project.solids.size() == 1 && project.solids[0].collisionOnly);
        const TempExport exported(ExportFormat::T3d, project);
        const QString text = exported.bytes("volumes.t3d");
        const auto has = [&](const QString& heading, const QStringList& lines) {
            const QString actor = text.section(heading, 1).section("End Actor", 0, 0);
            return std::ranges::all_of(lines, [&](const QString& line) { return actor.count(' ' + line) == 1; });
        };
        QVERIFY(has("Class=LavaVolume Name=Pit", {"bWaterVolume=", "bDistanceFog=True", "DistanceFogColor=(R=255)",
                                                  "Begin Object Class=Effect", "Priority=4", "End Object"}));
        QVERIFY(has("Class=PhysicsVolume Name=Trap",
                    {"bPainCausing=False", "DamagePerSec=", "DamagePerSec=25", "LocationName=\"\""}));
        QVERIFY(has("Class=LadderVolume Name=Ladder", {"WallDir=(Yaw=16384)", "Gravity=(Z=-100)"}));
        QVERIFY(has("Class=BlockingVolume Name=Fence", {"bBlockZeroExtentTraces=True"}));
        QVERIFY(has("Class=BlockingVolume Name=NoTanks", {"BlockedClasses(0)=Tank"}));
        QVERIFY(!text.contains("Touching") && !text.contains("unspecified") && !text.contains(';'));
        QCOMPARE(codec::writeProject(wholeMap(text.toStdString(), project).project), codec::writeProject(project));
    }

    void whatTheEngineDoesOtherwiseIsNotedBothWays() {
        const Imported imported =
            wholeMap(volumeActor("WaterVolume", "Rapids", "ZoneVelocity=(X=100)\nbPainCausing=True\nDamagePerSec=0.5"));
        QString notes;
        for (const Message& note : TempExport(ExportFormat::T3d, imported.project).result.notes) {
            notes += QString::fromStdString(toString(note));
        }
        for (const char* words : {"25 times the frame time", "half of it", "whole number"}) {
            QVERIFY2(summaryOf(imported).contains(words) && notes.contains(words), words);
        }
        QVERIFY(notes.contains("Do not paste"));
    }
};

TILTYARD_TEST(T3dMapTest)
#include "T3dMapTest.moc"
