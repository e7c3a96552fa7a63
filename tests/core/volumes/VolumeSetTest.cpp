#include "core/volumes/VolumeSet.h"

#include "core/geometry/Bounds.h"
#include "core/geometry/Random.h"
#include "core/volumes/Splash.h"
#include "core/volumes/VolumeReasons.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <algorithm>
#include <numbers>

using namespace tiltyard;
using namespace tiltyard::volumes;

namespace {

constexpr double tolerance = 1e-4;

/// An L seen from above: 4 by 4 m and 2 m high, without the quarter at +x, +z.
MeshShape letterL() {
    MeshShape mesh;
    for (const double y : {-1.0, 1.0}) {
        for (const Vec2 corner : {Vec2(-2, -2), Vec2(2, -2), Vec2(2, 0), Vec2(0, 0), Vec2(0, 2), Vec2(-2, 2)}) {
            mesh.vertices.emplace_back(corner.x, y, corner.y);
        }
    }
    mesh.faces = {{0, 1, 2, 3, 4, 5}, {11, 10, 9, 8, 7, 6}};
    for (int i = 0; i < 6; ++i) {
        mesh.faces.push_back({i, i + 6, (i + 1) % 6 + 6, (i + 1) % 6});
    }
    return mesh;
}

Vec3 rotatedAbout(Vec3 v, int axis, double degrees) {
    const double c = std::cos(glm::radians(degrees));
    const double s = std::sin(glm::radians(degrees));
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    std::tie(v[a], v[b]) = std::pair(c * v[a] - s * v[b], s * v[a] + c * v[b]);
    return v;
}

double outsideBox(const Vec3& p, const Vec3& half) {
    return glm::length(glm::max(glm::abs(p) - half, Vec3(0)));
}

/// A reference that shares no code with the product. The mover goes 6 m along x and turns 90 degrees in 4 s.
bool referenceContains(const Volume& volume, Vec3 p, double t) {
    if (!volume.mover.empty()) {
        p = rotatedAbout(p - Vec3(1.5 * t, 0, 0), 1, -22.5 * t);
    }
    if (glm::distance(p, volume.position) > 7) {
        return false;
    }
    p = rotatedAbout(rotatedAbout(rotatedAbout(p - volume.position, 1, -volume.rotation.y), 0, -volume.rotation.x), 2,
                     -volume.rotation.z);
    if (const auto* box = std::get_if<BoxShape>(&volume.shape)) {
        return outsideBox(p, box->size / 2.0) <= tolerance;
    }
    if (const auto* sphere = std::get_if<SphereShape>(&volume.shape)) {
        return glm::length(p) <= sphere->radius + tolerance;
    }
    if (const auto* cylinder = std::get_if<CylinderShape>(&volume.shape)) {
        return outsideBox({std::hypot(p.x, p.z), p.y, 0}, {cylinder->radius, cylinder->height / 2, 0}) <= tolerance;
    }
    return std::min(outsideBox(p - Vec3(0, 0, -1), {2, 1, 1}), outsideBox(p - Vec3(-1, 0, 0), {1, 1, 2})) <= tolerance;
}

double referenceVolume(const Volume& volume) {
    if (const auto* box = std::get_if<BoxShape>(&volume.shape)) {
        return box->size.x * box->size.y * box->size.z;
    }
    if (const auto* sphere = std::get_if<SphereShape>(&volume.shape)) {
        return 4 * std::numbers::pi * std::pow(sphere->radius, 3) / 3;
    }
    const auto* cylinder = std::get_if<CylinderShape>(&volume.shape);
    return cylinder ? std::numbers::pi * cylinder->radius * cylinder->radius * cylinder->height : 24;
}

std::string referenceWinner(const Project& project, const Vec3& point, double t) {
    const auto key = [](const Volume& it) {
        return std::tuple(-it.priority, referenceVolume(it), std::string_view(it.name));
    };
    const Volume* best = nullptr;
    for (const Volume& volume : project.volumes) {
        if (volume.physics && (!best || key(volume) < key(*best)) && referenceContains(volume, point, t)) {
            best = &volume;
        }
    }
    return best ? best->name : "";
}

Vec3 anywhereWithin(Random& random, double low, double high) {
    return {random.between(low, high), random.between(low, high), random.between(low, high)};
}

Project crowdedLevel(Random& random) {
    Project project;
    project.movers.add({.name = "cart", .keys = {{0}, {4, {6, 0, 0}, {0, 90, 0}}}});
    for (int i = 0; i < 48; ++i) {
        const std::array<Shape, 4> shapes{BoxShape{anywhereWithin(random, 1, 7)}, SphereShape{random.between(1, 3)},
                                          CylinderShape{random.between(1, 3), random.between(1, 6)}, letterL()};
        project.volumes.add({.name = "v" + std::to_string(i),
                             .shape = shapes[i % 4],
                             .position = anywhereWithin(random, -5, 5),
                             .rotation = anywhereWithin(random, -180, 180),
                             .mover = i % 3 == 0 ? "cart" : "",
                             .priority = static_cast<int>(random.below(4)) - 2,
                             .physics = i % 11 != 0});
    }
    return project;
}

std::string nameOrNothing(const PlacedVolume* volume) {
    return volume ? volume->name() : "";
}

} // namespace

class VolumeSetTest : public QObject {
    Q_OBJECT

private slots:
    void theWinnerEqualsBruteForceInAnyFileOrder() {
        Random random(5);
        const Project project = crowdedLevel(random);
        Project shuffled = project;
        shuffled.volumes = {};
        for (const Volume& volume : project.volumes) {
            shuffled.volumes.insert(random.below(shuffled.volumes.size() + 1), volume);
        }
        const VolumeSet inOrder(project, {});
        const VolumeSet outOfOrder(shuffled, {});
        int inSome = 0;
        for (int i = 0; i < 100000; ++i) {
            const Vec3 point = anywhereWithin(random, -7, 7);
            const double t = random.between(0, 4);
            const std::string expected = referenceWinner(project, point, t);
            QCOMPARE(nameOrNothing(inOrder.winnerAt(point, t)), expected);
            QCOMPARE(nameOrNothing(outOfOrder.winnerAt(point, t)), expected);
            inSome += expected.empty() ? 0 : 1;
        }
        QVERIFY(inSome > 20000 && inSome < 90000);
    }

    void whatIsSaidOfABallHoldsAtEachOfItsPoints() {
        Random random(6);
        Project project = crowdedLevel(random);
        for (std::size_t i = 0; i < project.volumes.size(); ++i) {
            // Spread out, and with few that move, so that much of the level has an answer.
            Volume& volume = project.volumes.edit(i);
            volume.position *= 2;
            volume.mover = i < 4 ? volume.mover : "";
        }
        const VolumeSet volumes(project, {});
        int inside = 0;
        int steady = 0;
        for (int i = 0; i < 3000; ++i) {
            const Vec3 centre = anywhereWithin(random, -10, 10);
            const double radius = random.between(0, 0.5);
            const PlacedVolume* winner = volumes.winnerAt(centre);
            const bool wins = volumes.surelyWinsThroughout(winner, centre, radius);
            QVERIFY(!winner || !volumes.surelyWinsThroughout(nullptr, centre, radius));
            steady += wins && winner ? 1 : 0;
            for (int j = 0; j < 8; ++j) {
                const Vec3 point = centre + glm::normalize(anywhereWithin(random, -1, 1)) * radius;
                const double t = random.between(0, 4);
                QVERIFY(!wins || referenceWinner(project, point, t) == nameOrNothing(winner));
                for (const PlacedVolume& volume : volumes.all()) {
                    const BallPlace place = volumes.placeOfBall(volume, centre, radius);
                    QVERIFY(place == BallPlace::Unknown ||
                            referenceContains(*volume.volume, point, t) == (place == BallPlace::Inside));
                    inside += place == BallPlace::Inside ? 1 : 0;
                }
            }
        }
        QVERIFY(inside > 500 && steady > 20);
    }

    void surroundingsAreThoseOfTwoSeparateSearches() {
        Random random(7);
        Project project = crowdedLevel(random);
        project.volumes.edit(1).water = true;
        project.volumes.edit(2).current = {1, 0, 0};
        const VolumeSet volumes(project, {});
        const auto isFluid = [](const PlacedVolume* it) { return it->name() == "v1" || it->name() == "v2"; };
        for (int i = 0; i < 3000; ++i) {
            const Vec3 point = anywhereWithin(random, -9, 9);
            const double reach = random.between(0, 2);
            const Surroundings found = volumes.surroundingsOf(point, reach, 1);
            QCOMPARE(nameOrNothing(found.winner), referenceWinner(project, point, 1));
            QCOMPARE(found.nearFluid,
                     std::ranges::any_of(volumes.queryOverlaps(Bounds::around(point, Vec3(reach))), isFluid));
        }
    }

    void aFaceIsInsideToATenthOfAMillimetre() {
        Project project;
        project.volumes.add({.name = "box", .shape = BoxShape{Vec3(2)}, .priority = -7});
        const VolumeSet volumes(project, {});
        QVERIFY(volumes.winnerAt({1.00009, 0, 0}));
        QVERIFY(!volumes.winnerAt({1.00011, 0, 0}));
    }

    void tiesGoToTheSmallerAndThenToTheFirstName() {
        Project project;
        project.volumes = {{.name = "a", .shape = BoxShape{Vec3(9)}},
                           {.name = "b", .shape = BoxShape{{0.1, 0.7, 0.3}}},
                           {.name = "Z", .shape = BoxShape{{0.3, 0.1, 0.7}}}};
        const VolumeSet volumes(project, {});
        QCOMPARE(volumes.winnerAt(Vec3(0))->name(), "Z");
        QCOMPARE(volumes.winnerAt({0, 0.3, 0})->name(), "b");
        QCOMPARE(toString(explainWinner(volumes.containing(Vec3(0)))),
                 "Z ties with b in priority (0) and size, and wins as its name sorts first.");
    }

    void locationHasItsOwnRanks() {
        Project project;
        project.volumes = {{.name = "lake", .shape = BoxShape{Vec3(20)}, .water = true, .locationPriority = 1},
                           {.name = "bell", .shape = BoxShape{Vec3(4)}, .priority = 1, .locationName = "bell"},
                           {.name = "sign",
                            .shape = BoxShape{Vec3(1)},
                            .priority = 9,
                            .physics = false,
                            .locationName = "altar",
                            .locationPriority = 2}};
        const VolumeSet volumes(project, {});
        QCOMPARE(volumes.winnerAt(Vec3(0))->name(), "bell");
        QCOMPARE(volumes.locationAt(Vec3(0))->location, "altar");
        QCOMPARE(volumes.locationAt(Vec3(1))->location, "under water");
        QCOMPARE(toString(explainWinner(volumes.containing(Vec3(0)))), "bell (priority 1) beats lake (0).");
    }

    void splashSizesFollowTheTable() {
        for (const auto& [mass, u, entry, exit] : {std::array{100.0, -101.0, 0.9015, 0.3},
                                                   {100, 340, 0.24, 0.3},
                                                   {50, -300, 0.6, 0.15},
                                                   {50, -2000, 0.825, 0.15},
                                                   {10, -300, 0.12, 0.1}}) {
            COMPARE_NEAR(splashSize(SplashPhase::Entry, mass, u / 50, 50), entry, 1e-12);
            COMPARE_NEAR(splashSize(SplashPhase::Exit, mass, u / 50, 50), exit, 1e-12);
        }
    }
};

TILTYARD_TEST(VolumeSetTest)
#include "VolumeSetTest.moc"
