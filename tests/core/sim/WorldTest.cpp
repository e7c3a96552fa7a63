#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::sim;

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void anIdFollowsItsActorAndExpiresWithIt() {
        Project project = test::sceneWith("", "", R"({"name": "b", "kind": "prop"}, {"name": "c", "kind": "prop"})", 1);
        World world = startWorld(*test::firstWorldDefOf(project));
        const ActorId b = world.find("b")->id;
        const ActorId c = world.find("c")->id;

        Items<Actor>& actors = project.scenarios.edit(0).actors;
        actors.erase(0);
        actors.edit(0).position.x = 5;
        actors.add({.name = "a1", .kind = ActorKind::Prop});
        actors.add({.name = "a2", .kind = ActorKind::Prop});
        step(*test::firstWorldDefOf(project), world);

        QVERIFY(!world.find(b) && !world.find(ActorId{}));
        QCOMPARE(world.find(c)->name, "c");
        for (const Body& body : world.bodies) {
            QCOMPARE(world.find(body.id), &body);
        }
    }

    void anActorCarriesOnlyTheStateOfItsKind() {
        const test::ScenarioRun played(test::sceneWith(test::wideFloor, "", R"(
            {"name": "bot", "kind": "fighter", "behaviour": "bot"},
            {"name": "bat", "kind": "flyer", "position": [9, 3, 0]},
            {"name": "arrow", "kind": "projectile", "position": [-9, 3, 0]})",
                                                       0.2));
        const auto parts = [&](std::string_view name) {
            const Body& body = *played.world.find(name);
            return std::vector{bool(body.fighter), bool(body.bot), bool(body.flight)};
        };
        QCOMPARE(parts("bot"), (std::vector{true, true, false}));
        QCOMPARE(parts("bat"), (std::vector{false, false, true}));
        QCOMPARE(parts("arrow"), (std::vector{false, false, false}));
    }
};

TILTYARD_TEST(WorldTest)
#include "WorldTest.moc"
