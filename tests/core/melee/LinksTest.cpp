#include "core/melee/reasons/PressReasons.h"
#include "tests/core/melee/MoveSetFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QRegularExpression>

using namespace tiltyard;
using namespace tiltyard::test;

/// Buttons, links, charges and cues. Every clip lasts 1 s, and the input buffer 0.15 s. `sweep` reaches a fighter 1.2 m
/// ahead when it is asin(0.27 / 1.2) = 13.003 degrees short of straight ahead, which is at 0.428 s.
class LinksTest : public QObject {
    Q_OBJECT

    using Fixture = MoveSetFixture;

    /// The attack button starts `a`, which has these keys. `b` and `c` never strike.
    static Fixture withFirst(const std::string& keys) {
        return Fixture(
            R"("attacks": [{"name": "a", )" + keys +
            R"(}, {"name": "b", "windows": []}, {"name": "c", "windows": []}],)"
            R"("tables": [{"name": "sword", "attacks": [{"attack": "a"}], "guards": [{"guard": "upright"}]}])");
    }

    static Actor pressingAgainAt(double t) {
        Actor red = Fixture::red(R"({"attack": true})");
        red.script.push_back({.at = t, .press = attackButton});
        return red;
    }

    static QString lastPressOf(const Fixture& it, const Actor& actor) {
        const sim::World world = sim::run(it.worldDefOf({actor}), {});
        return QString::fromStdString(
            toString(melee::explainPress(world.bodies[0].fighter->pressHistory.back().result, 60)));
    }

    static constexpr const char* plainLink =
        R"("links": [{"from": 0.55, "to": 0.8, "button": "attack", "attack": "b"}])";

private slots:
    void eachButtonHasItsOwnRules() {
        Fixture it(
            R"("attacks": [{"name": "a"}, {"name": "b"}],)"
            R"("tables": [{"name": "sword", "attacks": [{"attack": "a"}, {"button": "heavy", "attack": "b"}]}])");
        QCOMPARE(
            it.story({Fixture::red(
                R"({"at": 0.11, "press": "heavy"}, {"at": 1.5, "press": "other"}, {"at": 2.03, "hold": "attack"})")}),
            "0.11 red swing b, 1.11 red miss!, 2.03 red swing a, 3.03 red miss!");
    }

    void aDiagonalWithNoRuleOfItsOwnPlaysTheNearestSide() {
        Fixture it(
            R"("attacks": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "tables": [{"name": "sword", "attacks": [)"
            R"({"movement": "forward", "attack": "a"}, {"movement": "right", "attack": "b"}, {"movement": "forwardLeft", "attack": "c"}]}])");
        const auto swingFor = [&](const Vec2& stick) {
            Actor red = pivotFighter("red");
            red.script = {{.move = stick, .attack = true}};
            const SwingEvent swing = *it.run({red}).front().as<SwingEvent>();
            return swing.attack + ' ' + std::string(keyOf(swing.movement));
        };
        QCOMPARE(swingFor({-1, 1}), "c forwardLeft");
        QCOMPARE(swingFor({-0.45, 1}), "c forwardLeft");
        QCOMPARE(swingFor({-0.4, 1}), "a forward");
        QCOMPARE(swingFor({1, 1}), "a forward");
        QCOMPARE(swingFor({1, 0.9}), "b right");
    }

    void aLinkIsTakenInItsSpanOrFromTheBuffer() {
        Fixture it = withFirst(plainLink);
        QCOMPARE(it.story({pressingAgainAt(0.63)}), "0 red swing a, 0.63 red swing b, 0.63 red miss!, 1.63 red miss!");
        QCOMPARE(it.story({pressingAgainAt(0.4)}), "0 red swing a, 0.55 red swing b, 0.55 red miss!, 1.55 red miss!");
        QCOMPARE(it.story({pressingAgainAt(0.39)}), "0 red swing a, 1 red miss!");
        QCOMPARE(it.story({pressingAgainAt(0.81)}), "0 red swing a, 1 red miss!");
        QCOMPARE(it.story({pressingAgainAt(0.9)}), "0 red swing a, 1 red swing a, 1 red miss!, 2 red miss!");
    }

    void linkTimesAreClipTimes() {
        Fixture it = withFirst(plainLink + std::string(R"(, "rate": 2)"));
        QCOMPARE(it.story({pressingAgainAt(0.2)}),
                 "0 red swing a, 0.275 red swing b, 0.275 red miss!, 1.275 red miss!");
        it.attack().reverse = true;
        QCOMPARE(it.story({pressingAgainAt(0.05)}), "0 red swing a, 0.1 red swing b, 0.1 red miss!, 1.1 red miss!");
    }

    void linksComeBeforeCancelFrom() {
        Fixture it = withFirst(plainLink + std::string(R"(, "cancelFrom": 0.3)"));
        QVERIFY(it.story({pressingAgainAt(0.45)}).contains("0.55 red swing b"));
        QVERIFY(it.story({pressingAgainAt(0.35)}).contains("0.35 red swing a"));
    }

    void theFirstLinkThatFitsWins() {
        Fixture it =
            withFirst(R"("links": [{"from": 0.5, "to": 1, "button": "attack", "movement": "back", "attack": "c"},)"
                      R"({"from": 0.5, "to": 1, "button": "attack", "attack": "b"}])");
        Actor red = pressingAgainAt(0.6);
        QVERIFY(it.story({red}).contains("0.6 red swing b"));
        red.script.back().move = Movement::Back;
        QVERIFY(it.story({red}).contains("0.6 red swing c"));
    }

    void aLinkWithNoButtonIsTakenByItself() {
        Fixture it = withFirst(R"("links": [{"from": 1, "to": 1, "attack": "b"}])");
        QCOMPARE(it.story({Fixture::red(R"({"at": 0.03, "attack": true})")}),
                 "0.03 red swing a, 1.03 red swing b, 1.03 red miss!, 2.03 red miss!");
        it.attack().links = {{.attack = "a"}};
        it.duration = 0.1;
        COMPARE_NEAR(
            static_cast<double>(eventsOfKind(it.run({Fixture::red(R"({"attack": true})")}), EventKind::Swing).size()),
            100, 1);
    }

    void aLinkAfterAHitWaitsForIt() {
        Fixture it =
            withFirst(R"("links": [{"from": 0.2, "to": 1, "after": "hit", "button": "attack", "attack": "b"}])");
        QCOMPARE(it.story({pressingAgainAt(0.35)}), "0 red swing a, 1 red miss!");
        QCOMPARE(it.story({pressingAgainAt(0.35), Fixture::blue("")}),
                 "0 red swing a, 0.428 red swing b, 0.428 red hit blue 20, 0.428 red hit!, 1.428 red miss!");
    }

    void aLinkAfterABlockCutsTheRecoilShort() {
        Fixture it = withFirst(
            R"("recoil": 2, "links": [{"from": 0.6, "to": 0.9, "after": "blocked", "button": "attack", "attack": "b"},)"
            R"({"from": 0, "to": 1, "button": "other", "attack": "c"}])");
        const Actor blue = Fixture::blue(R"({"block": true})");
        QVERIFY(it.story({pressingAgainAt(0.7), blue}).endsWith("red blocked!, 0.7 red swing b, 1.7 red miss!"));
        QVERIFY(it.story({pressingAgainAt(0.95), blue}).endsWith("red blocked!"));
        QVERIFY(it.story({Fixture::red(R"({"attack": true}, {"at": 0.7, "press": "other"})"), blue})
                    .endsWith("red blocked!"));
    }

    void aDodgeLinkAfterABlockNeedsNoDodgeCell() {
        Fixture it = withFirst(
            R"("recoil": 2, "links": [{"from": 0.6, "to": 0.9, "after": "blocked", "button": "dodge", "attack": "b"}])");
        const Actor red = Fixture::red(R"({"attack": true}, {"at": 0.7, "dodge": "back"})");
        QVERIFY(it.story({red, Fixture::blue(R"({"block": true})")}).contains("red blocked!, 0.7 red swing b"));
    }

    void aChargeWaitsWhileItsButtonIsDown() {
        Fixture it =
            withFirst(R"("windows": [{"from": 0.3, "to": 0.7}], "charge": {"at": 0.3, "full": 1, "damageScale": 2})");
        const auto releasedAt = [&](double t) {
            Actor red = Fixture::red(R"({"hold": "attack"})");
            red.script.push_back({.at = t, .release = attackButton});
            return it.story({red, Fixture::blue("")});
        };
        QCOMPARE(releasedAt(0.2), "0 red swing a, 0.428 red hit blue 20, 1 red hit!");
        QCOMPARE(releasedAt(0.55), "0 red swing a, 0.678 red hit blue 25, 1.25 red hit!");
        QCOMPARE(releasedAt(3), "0 red swing a, 1.428 red hit blue 40, 2 red hit!");
        QCOMPARE(it.story({Fixture::red(R"({"press": "attack"})"), Fixture::blue("")}), releasedAt(0.2));
    }

    void rootMotionWaitsForAChargeAndForHitStop() {
        Fixture it =
            withFirst(R"("clip": "lunge", "rootMotion": "move", "hitStop": 0.23, "charge": {"at": 0.21, "full": 0.4})");
        for (const double rate : moveSetTickRates) {
            it.project.settings.tickRate = rate;
            const std::vector actors{Fixture::red(R"({"hold": "attack"})"), dummyAt("target", {0, 0, 2.3})};
            // The tip is 1.5 + 0.02 + 0.3 m from the touch, so the body travels 0.48 m first.
            COMPARE_NEAR(timeOf(it.run(actors), EventKind::Hit), 0.88, 1e-3);
            COMPARE_NEAR(timeOf(it.run(actors), EventKind::SwingEnd), 1.63, 1e-6);
            COMPARE_NEAR(sim::run(it.worldDefOf(actors), {}).bodies[0].position.z, 1, 1e-3);
        }
    }

    void aCueIsLoggedAtItsClipTime() {
        Fixture it = withFirst(
            R"("rate": 2, "windows": [{"kind": "cue", "from": 0.5, "name": "whoosh"}, {"kind": "cue", "name": "grunt"}])");
        QCOMPARE(it.story({Fixture::red(R"({"at": 0.12, "attack": true})")}),
                 "0.12 red swing a, 0.12 red cue grunt, 0.37 red cue whoosh, 0.62 red miss!");
    }

    void aFilledDodgeCellTakesThePlaceOfTheHop() {
        Fixture it(
            R"("attacks": [{"name": "roll", "windows": []}],)"
            R"("tables": [{"name": "sword", "attacks": [{"button": "dodge", "movement": "left", "attack": "roll"}]}])");
        const auto travelled = [&](const Actor& actor) {
            return glm::length(horizontal(sim::run(it.worldDefOf({actor}), {}).bodies[0].position));
        };
        QCOMPARE(it.story({Fixture::red(R"({"dodge": "left"})")}), "0 red swing roll, 1 red miss!");
        QVERIFY(travelled(Fixture::red(R"({"dodge": "left"})")) < 1e-6);
        QVERIFY(travelled(Fixture::red(R"({"dodge": "right"})")) > 1);
        QVERIFY(travelled(Fixture::red(R"({"press": "dodge"})")) > 1);
    }

    void aPressThatDoesNothingSaysWhy() {
        Fixture it = withFirst(plainLink);
        QCOMPARE(lastPressOf(it, pressingAgainAt(0.6)), "b");
        QVERIFY(lastPressOf(it, pressingAgainAt(0.35))
                    .contains(QRegularExpression("^12 frame.* before the link to b opened")));
        QVERIFY(lastPressOf(it, pressingAgainAt(0.8 + 2.0 / 60))
                    .contains(QRegularExpression("^2 frame.* after the link to b closed")));
        QCOMPARE(lastPressOf(it, Fixture::red(R"({"press": "other"})")), "no move in this cell");
        it.attack().links.clear();
        QVERIFY(lastPressOf(it, pressingAgainAt(0.5))
                    .contains(QRegularExpression("^30 frame.* before the fighter was free")));
        it.project.meters.add({.name = "stamina", .max = 9});
        it.attack().costs = {{"stamina", 15}};
        QCOMPARE(lastPressOf(it, pressingAgainAt(0.5)), "needs 15 stamina, had 9");
    }
};

TILTYARD_TEST(LinksTest)
#include "LinksTest.moc"
