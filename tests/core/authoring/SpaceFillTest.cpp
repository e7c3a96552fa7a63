#include "core/authoring/volumes/fill/SpaceFill.h"

#include "core/geometry/Random.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Project.h"
#include "core/solids/SolidSet.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::authoring;
using namespace tiltyard::test;

class SpaceFillTest : public QObject {
    Q_OBJECT

    struct Water {
        explicit Water(const SpaceFill& fill)
            : shape(fill.water ? fill.water->shape : MeshShape(), Vec3(1), {}),
              position(fill.water ? fill.water->position : Vec3(0)) {}

        bool contains(const Vec3& point) const { return shape.contains(point - position); }
        double top() const { return shape.bounds().high.y + position.y; }
        std::size_t triangles() const { return shape.triangles().triangles.size(); }

        solids::CollisionShape shape;
        Vec3 position;
    };

    static void addBlock(Project& level, const Vec3& a, const Vec3& b) {
        level.solids.add({std::to_string(level.solids.size()), BoxShape{glm::abs(b - a)}, (a + b) / 2.0});
    }

    /// With no thickness, between two opposite corners that share a coordinate.
    static void addPanel(Project& level, const Vec3& a, const Vec3& b) {
        const Vec3 up = a.y == b.y ? Vec3(0, 0, b.z - a.z) : Vec3(0, b.y - a.y, 0);
        level.solids.add({std::to_string(level.solids.size()), MeshShape{{a, a + up, b, b - up}, {{0, 1, 2, 3}}}});
    }

    /// Inside, it spans 6 by 4 m from the origin. Its walls are 2 m high, but for that at x = 6.
    static Project basin(double lowWall) {
        Project level;
        addBlock(level, {-12, -1, -12}, {12, 0, 12});
        addBlock(level, {-0.4, 0, -0.4}, {6.4, 2, 0});
        addBlock(level, {-0.4, 0, 4}, {6.4, 2, 4.4});
        addBlock(level, {-0.4, 0, 0}, {0, 2, 4});
        addBlock(level, {6, 0, 0}, {6.4, lowWall, 4});
        return level;
    }

    /// Two rooms of 6 by 6 m with a doorway in the wall at x = 6, from z = 2 to 3.5. The far room is open at x = 12.
    static Project roomsWithADoorway(double wallThickness) {
        Project level;
        addBlock(level, {-1, -1, -1}, {12, 0, 7});
        addBlock(level, {-1, 0, -1}, {12, 3, 0});
        addBlock(level, {-1, 0, 6}, {12, 3, 7});
        addBlock(level, {-1, 0, 0}, {0, 3, 6});
        addBlock(level, {6, 0, 0}, {6 + wallThickness, 3, 2});
        addBlock(level, {6, 0, 3.5}, {6 + wallThickness, 3, 6});
        addBlock(level, {6, 2.2, 2}, {6 + wallThickness, 3, 3.5});
        return level;
    }

    static Project turned(Project level, double yaw) {
        for (std::size_t i = 0; i < level.solids.size(); ++i) {
            Solid& solid = level.solids.edit(i);
            solid.position = yawRotation(yaw) * solid.position;
            solid.rotation.y += yaw;
        }
        return level;
    }

    static SpaceFill fillOf(const Project& level, const FillRequest& request) {
        return fillSpace(wallsOfLevel(solids::SolidSet(level, io::loadModels(level)), 0), request);
    }

private slots:
    void aRectangularBasinGivesABox() {
        const SpaceFill fill = fillOf(basin(2), {{1, 0, 1}, 1.5});
        QVERIFY(fill.water && !fill.leak);
        // It reaches 6 cm into the floor and each wall.
        COMPARE_NEAR(std::get<BoxShape>(fill.water->shape).size, Vec3(6.12, 1.56, 4.12), 2e-3);
        COMPARE_NEAR(Water(fill).top(), 1.5, 1e-4);
        QVERIFY(Water(fillOf(basin(2), {{1, 0, 1}, 0.03})).contains({5.9, 0.02, 3.9}));
    }

    void aBasinThatIsFullToItsRimGivesABoxWhereverItLies() {
        for (int i = 0; i < 12; ++i) {
            const Vec3 shift(0.021 * i, 0, 0.013 * i);
            Project level = basin(1);
            for (std::size_t each = 0; each < level.solids.size(); ++each) {
                level.solids.edit(each).position += shift;
            }
            const SpaceFill fill = fillOf(level, {{1, 0, 1}, 1});
            QVERIFY2(fill.water && std::holds_alternative<BoxShape>(fill.water->shape), QByteArray::number(i));
        }
    }

    void fitsStairsAndPillarsAtAnyAngle() {
        for (std::uint64_t seed = 0; seed < (qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 100U : 4U); ++seed) {
            Random random(seed);
            Project level = basin(2);
            level.solids.add({"pillar", CylinderShape{0.6, 4}, {4.5, 1, 2}});
            for (int step = 1; step <= 7; ++step) {
                addBlock(level, {0, 0, 0}, {2.4 - 0.3 * step, 0.2 * step, 2});
            }
            const double yaw = seed == 0 ? 0 : random.between(0, 360);
            const double surface = random.between(0.5, 1.9);
            const Water water(fillOf(turned(level, yaw), {yawRotation(yaw) * Vec3(3, 0, 3), surface}));
            QVERIFY(water.shape.closed() && !water.shape.isInverted());
            QVERIFY2(water.triangles() < 800, QByteArray::number(qulonglong(water.triangles())));
            COMPARE_NEAR(water.top(), surface, 2e-4);
            QVERIFY(!water.contains(yawRotation(yaw) * Vec3(4.5, 0.3, 2)));
            const solids::SolidSet solids(level, {});
            for (int i = 0; i < 600; ++i) {
                const Vec3 above{random.between(-1, 7), 5, random.between(-1, 5)};
                // Feet are 2 cm above the floor, and every other point is anywhere above it.
                const Vec3 point = solids.raycast({above, above - worldUp * 6.0}, 0)->point +
                                   worldUp * (i % 2 == 0 ? 0.02 : random.between(0.02, 2));
                const bool within = Bounds{Vec3(0), {6, surface, 4}}.contains(point);
                const bool isClear =
                    !solids.nearestWall({point, point}, 0.1, 0, point) && std::abs(point.y - surface) > 0.05;
                QVERIFY2(!isClear || water.contains(yawRotation(yaw) * point) == within,
                         qPrintable(QString("seed %1: %2 %3 %4").arg(seed).arg(point.x).arg(point.y).arg(point.z)));
            }
        }
    }

    void stopsAtTheLowestRimAndShowsIt() {
        const SpaceFill fill = fillOf(basin(1.234), {{1, 0, 1}, 3});
        QVERIFY(fill.leak);
        COMPARE_NEAR(Water(fill).top(), 1.234, 2e-3);
        COMPARE_NEAR(fill.leak->point.y, 1.234, 2e-3);
        QVERIFY(fill.leak->point.x > 5.7 && fill.leak->point.x < 6.7);
        QVERIFY(!fillOf(basin(1.234), {{1, 0, 1}, 1.234}).leak);
        QVERIFY(!fillOf(basin(2), {{9, 0, 9}, 1}).water);
    }

    /// Two storeys of thin panels, each of which stops 4 cm short of its edges.
    void sealsCracksAndKeepsStoreysApart() {
        for (const double yaw : {0.0, 17.0, 45.0}) {
            Project level;
            const auto addShortPanel = [&](const Vec3& a, const Vec3& b) {
                addPanel(level, a + glm::sign(b - a) * 0.04, b - glm::sign(b - a) * 0.04);
            };
            for (const double y : {0.0, 3.0}) {
                for (const double at : {0.0, 2.11}) {
                    addShortPanel({at, y, 0}, {at + 2.11, y, 4.22});
                    for (const double side : {0.0, 4.22}) {
                        addShortPanel({at, y, side}, {at + 2.11, y + 3, side});
                        addShortPanel({side, y, at}, {side, y + 3, at + 2.11});
                    }
                }
            }
            const auto at = [&](double y) { return yawRotation(yaw) * Vec3(1, y, 1); };
            const SpaceFill upstairs = fillOf(turned(level, yaw), {at(3), 4});
            QVERIFY(!upstairs.leak && Water(upstairs).contains(at(3.02)) && !Water(upstairs).contains(at(2.85)));
            const SpaceFill downstairs = fillOf(turned(level, yaw), {at(0), 4});
            QVERIFY(!downstairs.leak && Water(downstairs).contains(at(2.95)) && !Water(downstairs).contains(at(3.15)));
            COMPARE_NEAR(Water(downstairs).shape.enclosedVolume(), 4.34 * 4.34 * 3.12, 1.0);
        }
    }

    /// The halves of a wall, and those of the floor, overlap but are 3 cm out of line.
    void sealsTheSlitBetweenPiecesThatAreOutOfLine() {
        for (int i = 0; i < 10; ++i) {
            const double x = 2 + 0.025 * i;
            Project level;
            addPanel(level, {0, 0, 0}, {3, 0, 1.1});
            addPanel(level, {0, 0.03, 1}, {3, 0.03, 2});
            addPanel(level, {0, 0, 0}, {3, 2, 0});
            addPanel(level, {0, 0, 2}, {3, 2, 2});
            addPanel(level, {0, 0, 0}, {0, 2, 2});
            addPanel(level, {x, 0, 0}, {x, 2, 1.1});
            addPanel(level, {x + 0.03, 0, 1}, {x + 0.03, 2, 2});
            const SpaceFill fill = fillOf(level, {{1, 0, 0.5}, 0.5 + 0.025 * i});
            QVERIFY(!fill.leak && Water(fill).contains({1, 0.05, 1.5}));
        }
    }

    void fillsARoomOfTheDungeon() {
        SKIP_WITHOUT_REAL_ASSETS();
        const Project level{.solids = {{"dungeon", ModelShape{realAsset("levels/recast/dungeon.obj").toStdString()}}}};
        // The round hall, with its one arch.
        const SpaceFill fill = fillOf(level, {.floor = {44, 10, 3}, .surface = 11.5, .stopsAtDoorways = true});
        const Water water(fill);
        QVERIFY(!fill.leak && water.shape.closed() && water.triangles() < 1000);
        QVERIFY(water.contains({34, 10.02, 0}) && !water.contains({25, 10.5, 0}));

        // The crossing. Two of its corridors end in ramps, which look like dead ends in a cross-section.
        const Water crossing(fillOf(level, {.floor = {0, 10, -20}, .surface = 12, .stopsAtDoorways = true}));
        QVERIFY(crossing.contains({2, 11, -22}) && !crossing.contains({0, 11, -34}));
        QVERIFY(!crossing.contains({-13, 11, -20}) && !crossing.contains({0, 11, -7}));
    }

    void anOpenEndHoldsNothingUnlessTheWaterStopsAtTheDoorway() {
        const SpaceFill all = fillOf(roomsWithADoorway(0.3), {{2, 0, 2}, 1});
        QVERIFY(!all.water && all.leak && all.leak->path.back().x > 12);
        for (const double thickness : {0.01, 0.3, 2.5}) {
            for (const double yaw : {0.0, 31.0}) {
                const Quat turn = yawRotation(yaw);
                const SpaceFill room = fillOf(turned(roomsWithADoorway(thickness), yaw),
                                              {.floor = turn * Vec3(0.3, 0, 0.3),
                                               .surface = 2.6,
                                               .stopsAtDoorways = true,
                                               .doorwayWidth = yaw == 0 ? std::optional(2.0) : std::nullopt});
                QVERIFY(!room.leak && room.doorways.size() == 1);
                COMPARE_NEAR(room.doorways[0].length(), 1.5, 0.1);
                QVERIFY(Water(room).contains(turn * Vec3(5.9, 0.02, 5.9)) &&
                        Water(room).contains(turn * Vec3(5.9, 1, 2.7)));
                QVERIFY(!Water(room).contains(turn * Vec3(6.7, 1, 2.7)));
            }
        }
    }

    void aDoorwayBelowTheFloorThatWasPressedIsClosedToo() {
        Project level = roomsWithADoorway(0.3);
        addBlock(level, {0, 0, 0}, {2, 2.4, 6});
        for (const double yaw : {0.0, 31.0}) {
            const Quat turn = yawRotation(yaw);
            const SpaceFill room =
                fillOf(turned(level, yaw), {.floor = turn * Vec3(1, 2.4, 3), .surface = 2.8, .stopsAtDoorways = true});
            QVERIFY(!room.leak && room.doorways.size() == 1);
            QVERIFY(Water(room).contains(turn * Vec3(5.9, 1, 2.7)) && Water(room).contains(turn * Vec3(1, 2.6, 1)));
            QVERIFY(!Water(room).contains(turn * Vec3(6.7, 1, 2.7)));
        }
    }

    void staysWithinABound() {
        TriangleMesh bound = boxMesh({8, 10, 10});
        const Water water(fillOf(roomsWithADoorway(0.3), {{2, 0, 2}, 1, std::move(bound)}));
        QVERIFY(water.contains({7.95, 0.5, 5}) && !water.contains({8.05, 0.5, 5}));
    }

    void fillsARoomOfKitPieces() {
        SKIP_WITHOUT_REAL_ASSETS();
        const auto piece = [](const char* name) {
            return ModelShape{realAsset(QString("kaykit/dungeon/") + name).toStdString()};
        };
        Project level;
        for (const double yaw : {0.0, 90.0, 180.0, 270.0}) {
            const auto add = [&](const char* name, const Vec3& position) {
                level.solids.add(
                    {std::to_string(level.solids.size()), piece(name), yawRotation(yaw) * position, {0, yaw, 0}});
            };
            add("floor_tile_large.gltf.glb", {2, 0, 2});
            add("wall.gltf.glb", {-2, 0, 4});
            add("wall.gltf.glb", {2, 0, 4});
        }
        level.solids.add({"pillar", piece("pillar.gltf.glb")});
        const SpaceFill fill = fillOf(level, {{2, 0.06, 2}, 2});
        const Water water(fill);
        QVERIFY(!fill.leak && water.shape.closed() && water.triangles() < 2500);
        QVERIFY(water.contains({-3.2, 0.08, -3.2}) && !water.contains({0, 1, 0}) && !water.contains({4.6, 1, 0}));
    }
};

TILTYARD_TEST(SpaceFillTest)
#include "SpaceFillTest.moc"
