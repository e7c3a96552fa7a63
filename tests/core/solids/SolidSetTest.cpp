#include "core/solids/SolidSet.h"

#include "core/animation/ModelSet.h"
#include "core/geometry/Random.h"
#include "core/model/Project.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::solids;

class SolidSetTest : public QObject {
    Q_OBJECT

    static Project level() {
        return {
            .solids = {{.name = "floor",
                        .shape = BoxShape{{40, 0.1, 40}},
                        .position = {0, -0.05, 0},
                        .surface = Surface::Dirt},
                       {.name = "post", .shape = BoxShape{{2, 4, 2}}, .position = {0, 2, 5}, .rotation = {0, 45, 0}},
                       {.name = "roof", .shape = BoxShape{{4, 0.1, 4}}, .position = {0, 2.55, 0}}}};
    }

private slots:
    void aRegionThatHoldsAnyFaceMayOverlap() {
        Project project = level();
        project.solids.add({.name = "sail",
                            .shape = MeshShape{{{0, 0, 0}, {3, 0, 0}, {0, 3, 1}, {3, 3, -1}}, {{0, 1, 2}, {1, 3, 2}}},
                            .position = {-4, 1, -3},
                            .rotation = {20, 70, 0}});
        const SolidSet solids(project, {});
        Random random(4);
        int touching = 0;
        int ruledOut = 0;
        for (int i = 0; i < 4000; ++i) {
            const Vec3 centre{random.between(-6, 6), random.between(0, 5), random.between(-7, 7)};
            const double radius = random.between(0.05, 0.6);
            const bool mayOverlap = solids.mayOverlap(Bounds::around(centre, Vec3(radius)));
            if (solids.nearest({centre, centre}, radius, 0)) {
                QVERIFY(mayOverlap);
                ++touching;
            }
            ruledOut += mayOverlap ? 0 : 1;
        }
        QVERIFY(touching > 200 && ruledOut > 2000);
    }

    void raysAndSweepsNameWhatTheyMeet() {
        const SolidSet solids(level(), {});
        const auto down = solids.raycast({{3, 1, 3}, {3, -3, 3}}, 0);
        QCOMPARE(down->solid->name, "floor");
        QCOMPARE(down->surface, Surface::Dirt);
        COMPARE_NEAR(down->fraction, 0.25, 1e-12);
        COMPARE_NEAR(down->normal, worldUp, 1e-12);
        const auto ahead = solids.sweep(uprightCapsule({0, 0, 0}, 0.3, 1.8), {0, 0, 10}, 0);
        QCOMPARE(ahead->solid->name, "post");
        COMPARE_NEAR(ahead->fraction, (5 - std::sqrt(2) - 0.3) / 10, 1e-7);
        COMPARE_NEAR(ahead->normal, {0, 0, -1}, 1e-7);
    }

    void sweepsAboutTheTopOfALevelAreThoseOfTryingEverySolid() {
        Random random(8);
        const auto scatter = [&](double size) {
            return Vec3{random.between(-size, size), random.between(-size, size), random.between(-size, size)};
        };
        Project project;
        for (int i = 0; i < 100; ++i) {
            project.solids.add(
                {.name = std::to_string(i), .shape = BoxShape{Vec3(1)}, .position = horizontal(scatter(8))});
        }
        const SolidSet solids(project, {});
        int hits = 0;
        for (int i = 0; i < 2000; ++i) {
            const Vec3 from = horizontal(scatter(9)) + worldUp * random.between(0.7, 1.5);
            const Capsule capsule{{from, from + scatter(0.3)}, 0.3};
            const Vec3 move = scatter(0.5);
            double first = 2;
            for (const PlacedSolid& placed : solids.solids()) {
                const auto impact = placed.shape.sweep(capsule.moved(-placed.solid->position), move);
                first = std::min(first, impact ? impact->fraction : 2);
            }
            const auto impact = solids.sweep(capsule, move, 0);
            QVERIFY((impact ? impact->fraction : 2) == first);
            hits += impact ? 1 : 0;
        }
        QVERIFY(hits > 100 && hits < 1500);
    }

    void ofEqualAnswersTheFirstNameWins() {
        const Solid a{.name = "a"};
        const Solid b{.name = "b"};
        for (const Items<Solid>& solids : {Items<Solid>{a, b}, Items<Solid>{b, a}}) {
            QCOMPARE(SolidSet({.solids = solids}, {}).raycast({{0, 3, 0}, {0, 0, 0}}, 0)->solid->name, "a");
        }
    }

    void theGroundIsNoWallButACeilingIs() {
        const SolidSet solids(level(), {});
        const Vec3 eye{0, 1, 0};
        const Segment dipped{{0, 0.5, 1}, {0, -0.5, 2}};
        QVERIFY(solids.nearest(dipped, 0.5, 0)->distance <= 0);
        QVERIFY(!solids.nearestWall(dipped, 0.5, 0, eye));
        QCOMPARE(solids.nearestWall(dipped, 1.7, 0, eye)->solid->name, "post");
        COMPARE_NEAR(solids.nearestWall({eye, {0, 2.4, 0}}, 0.5, 0, eye)->distance, 0.1, 1e-12);
    }

    void aBodyIsPushedOutOfACorner() {
        Project project = level();
        project.solids.add({.name = "wall", .shape = BoxShape{{1, 9, 9}}, .position = {10.5, 0, 0}});
        COMPARE_NEAR(SolidSet(project, {}).depenetrate(uprightCapsule({9.9, -0.1, 0}, 0.3, 1.8), 0), {-0.2, 0.1, 0},
                     1e-3);
    }

    void anEditIsSeenAndTheEarlierSetIsUntouched() {
        Project project = level();
        const SolidSet before(project, {});
        project.solids.edit(0).position.y = -1.05;
        const SolidSet after(project, {}, &before);
        COMPARE_NEAR(before.raycast({{9, 2, 9}, {9, -2, 9}}, 0)->point.y, 0, 1e-12);
        COMPARE_NEAR(after.raycast({{9, 2, 9}, {9, -2, 9}}, 0)->point.y, -1, 1e-12);
        QCOMPARE(SolidSet(project, {}, &after).solids().data(), after.solids().data());
    }

    void aMoverRepeatsAsItIsTold() {
        const auto heightAt = [](Repeat repeat, bool ease, double time) {
            const Movers movers({{.name = "lift", .keys = {{2, {0, 4, 0}}}, .repeat = repeat, .ease = ease}});
            return movers.transformAt(movers.find("lift"), time).position.y;
        };
        COMPARE_NEAR(heightAt(Repeat::Once, false, 2.5), 4, 1e-12);
        COMPARE_NEAR(heightAt(Repeat::Loop, false, 2.5), 1, 1e-12);
        COMPARE_NEAR(heightAt(Repeat::BackAndForth, false, 2.5), 3, 1e-12);
        COMPARE_NEAR(heightAt(Repeat::Once, true, 0.5), 0.625, 1e-12);
    }

    void whatRidesOnMoversKeepsWithinItsBounds() {
        const Movers movers({{.name = "arm",
                              .position = {1, 0, 0},
                              .keys = {{1, {0, 2, 0}, {0, 90, 0}}, {1.5, {3, 0, 0}, {40, 360, 10}}},
                              .mover = "cart"},
                             {.name = "cart", .keys = {{1, {0, 0, 10}}}, .ease = true}});
        const MoverId arm = movers.find("arm");
        COMPARE_NEAR(movers.transformAt(arm, 1) * Vec3(1, 0, 1), {2, 2, 10}, 1e-12);
        const Bounds placed{{2, -1, -1}, {4, 1, 1}};
        Random random(4);
        for (unsigned i = 0; i < 2000; ++i) {
            const double time = random.between(0, 9);
            const Vec3 point = movers.transformAt(arm, time) * placed.corner(i % 8);
            QVERIFY(movers.sweptBounds(arm, placed).contains(point));
            QVERIFY(glm::length(movers.velocityAt(arm, point, time)) <= movers.speedBound(arm, placed));
        }
    }

    void moversInACycleHaveNoParent() {
        const Movers movers({{.name = "c", .mover = "a"},
                             {.name = "a", .keys = {{0, {1, 0, 0}}}, .mover = "b"},
                             {.name = "b", .keys = {{0, {0, 1, 0}}}, .mover = "a"}});
        QCOMPARE(movers.transformAt(movers.find("c"), 0).position, Vec3(1, 0, 0));
    }
};

TILTYARD_TEST(SolidSetTest)
#include "SolidSetTest.moc"
