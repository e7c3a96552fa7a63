#include "core/checks/KeysWithoutEffect.h"

#include "core/checks/CheckProject.h"
#include "core/codec/EventJson.h"
#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Defaults.h"
#include "core/sim/Simulate.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class KeysWithoutEffectTest : public QObject {
    Q_OBJECT

    static std::string logOf(const Project& project) {
        std::string log;
        const auto addTick = [&](const sim::World& world, std::span<const Event> events) {
            std::vector<Event> shown(events.begin(), events.end());
            for (Event& event : shown) {
                // A state repeats the health of a body that cannot die, which decides nothing.
                if (const StateEvent* state = event.as<StateEvent>(); state && !isPawn(world.find(event.actor)->kind)) {
                    std::get<StateEvent>(event.detail).health = 0;
                }
            }
            log += codec::writeEvents(shown, codec::Reasons::Omit);
            return true;
        };
        sim::run(sim::WorldDef(project, io::loadModels(project), project.scenarios[0]), addTick, {.states = true});
        return log;
    }

private slots:
    void aMoverWithOneLaterKeyUsesItsEase() {
        Project project;
        project.movers.add(Mover{.name = "lift", .keys = {{.at = 2, .offset = {0, 3, 0}}}, .ease = true});
        QVERIFY(checks::checkProject(project, io::loadModels(project)).empty());
    }

    void eachKeyIsNamedOnceAndItsFixEndsIt_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("why");
        const auto row = [](const char* path, const QString& json, const char* why) {
            QTest::newRow(path) << json << why;
        };
        const QString volume = R"("volumes": [{"name": "v", "shape": {"sphere": {}}, %1}])";
        const QString solid = R"("solids": [{"name": "s", "shape": {"box": [1, 1, 1]}, %1}])";
        const QString actor = R"("scenarios": [{"name": "s", "actors": [{"name": "a", %1}]}])";
        row("volumes[0].scale", volume.arg(R"("scale": [10, 1, 10])"), "only a model or a mesh");
        row("volumes[0].water", volume.arg(R"("physics": false, "water": true)"), "physics turned off");
        row("volumes[0].entrySound", volume.arg(R"("entrySound": "plop.wav")"), "Only water");
        row("volumes[0].locationPriority", volume.arg(R"("locationPriority": 2)"), "no location name");
        row("volumes[0].movesProjectiles", volume.arg(R"("movesProjectiles": true)"), "no current");
        row("solids[0].scale", solid.arg(R"("scale": [2, 2, 2])"), "only a model or a mesh");
        row("solids[0].materials", solid.arg(R"("materials": {"oak": "wood"})"), "Only a model");
        row("movers[0].ease", R"("movers": [{"name": "m", "ease": true}])", "a key after time 0");
        row("weapons[0].node", R"("weapons": [{"name": "w", "node": "blade"}])", "no model");
        row("attacks[0].windUpRate", R"("attacks": [{"name": "a", "clip": "slash", "windUpRate": 2}])", "no wind-up");
        row("scenarios[0].actors[0].health", actor.arg(R"("kind": "prop", "health": 5)"), "kind prop");
        row("scenarios[0].actors[0].aggression", actor.arg(R"("kind": "fighter", "aggression": 1)"),
            "behaviour script");
        row("scenarios[0].actors[0].script[0].flee", actor.arg(R"("kind": "fighter", "script": [{"flee": [1, 0, 0]}])"),
            "kind fighter");
        row("scenarios[0].actors[0].script[0].jump", actor.arg(R"("kind": "dummy", "script": [{"jump": true}])"),
            "kind dummy");
        row("scenarios[0].expect[0].wet", R"("scenarios": [{"name": "s", "expect": [{"event": "hit", "wet": true}]}])",
            "counts nothing");
    }

    void eachKeyIsNamedOnceAndItsFixEndsIt() {
        QFETCH(QString, json);
        QFETCH(QString, why);
        Project project = projectFrom(json.toStdString());
        std::vector<Problem> problems = checks::checkProject(project, io::loadModels(project));
        std::erase_if(problems, [](const Problem& problem) { return problem.check != "no-effect"; });
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].path.text(), QTest::currentDataTag());
        QVERIFY(QString::fromStdString(toString(problems[0].message)).contains(why));
        problems[0].fix->apply(project);
        QVERIFY(checks::findKeysWithoutEffect(project, {}).empty());
    }

    /// An actor of each kind has every key, and stands in water before a swinging sword.
    void removingWhatItNamesChangesNoEvent() {
        Project project = io::armoury();
        project.settings.tickRate = 20;
        project.flyers = {{.name = "bat", .radius = 0.3}};
        project.solids = {recordFrom<Solid>(R"({"name": "floor", "shape": {"box": [40, 1, 40]},
            "position": [0, -0.5, 0], "scale": [1, 2, 1]})")};
        project.volumes = projectFrom(R"("volumes": [
            {"name": "pool", "shape": {"box": [40, 1.2, 40]}, "water": true, "scale": [1, 9, 1]},
            {"name": "hall", "shape": {"box": [9, 9, 9]}, "physics": false, "water": true, "priority": 3,
             "current": [1, 0, 0], "damagePerSecond": 5, "gravity": [0, 1, 0]}])")
                              .volumes;
        const auto striker = recordFrom<Actor>(R"({"name": "striker", "kind": "fighter", "weapon": "sword",
            "script": [{"attack": true}]})");
        auto subject = recordFrom<Actor>(R"({"name": "subject", "kind": "prop", "weapon": "axe", "offhand": "sword",
            "stance": "strong", "flyer": "bat", "position": [0, 0.7, 1], "yaw": 180, "velocity": [0, -0.2, 0],
            "radius": 0.5, "height": 1.5, "health": 1000, "bounce": 0.5, "buoyancy": 0.3, "onTouch": "deflect",
            "blastRadius": 3, "interval": 0.4, "reactionTime": 0.1, "aggression": 1, "script": [
                {"at": 0.6, "move": "left", "rise": 1, "crouch": true, "walk": true, "attack": true, "goal": [4, 2, 0]},
                {"at": 0.8, "jump": true, "dodge": "back", "stance": "light", "block": true, "impulse": [0, 1, 0]},
                {"at": 1.0, "weapon": "sword", "flee": "striker"}, {"at": 1.2, "wander": true}]})");
        for (const ActorKind kind : allValues<ActorKind>()) {
            for (const char* team : {"", "red"}) {
                subject.kind = kind;
                subject.team = team;
                project.scenarios = {{.name = "s", .duration = 1.5, .actors = {striker, subject}}};
                project.scenarios.edit(0).actors.edit(0).team = team;
                Project fixed = project;
                for (const Problem& problem : checks::findKeysWithoutEffect(project, {})) {
                    problem.fix->apply(fixed);
                }
                QVERIFY(fixed.scenarios != project.scenarios);
                QVERIFY2(logOf(fixed) == logOf(project), keyOf(kind).data());
            }
        }
    }
};

TILTYARD_TEST(KeysWithoutEffectTest)
#include "KeysWithoutEffectTest.moc"
