#include "core/sim/ActionSystem.h"
#include "tests/core/melee/MoveSetFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

/// What windows, guards and meters make of a blow. Red's `cut` is in blue's body from 0.428 s to 0.572 s.
class DefenceTest : public QObject {
    Q_OBJECT

    using Fixture = MoveSetFixture;

    /// The attack button starts `cut`, and the button `b` starts `move`, which holds the weapon out of the way.
    static Fixture with(const std::string& cut, const std::string& move, const std::string& more = {}) {
        return Fixture(
            R"("attacks": [{"name": "cut", )" + cut + R"(}, {"name": "move", "clip": "upright", )" + move +
            R"(}, {"name": "next", "clip": "upright", "windows": []}],)"
            R"("tables": [{"name": "sword", "attacks": [{"attack": "cut"}, {"button": "b", "attack": "move"}], "guards": [{"guard": "upright"}]}])" +
            more);
    }

    static Actor cutting() { return Fixture::red(R"({"attack": true})"); }
    static Actor moving(double turn = 0) { return Fixture::blue(R"({"press": "b"})", turn); }

    /// A guard whose weapon points up, and so never meets the blade.
    static std::string arcGuard(const std::string& keys) {
        return R"(, "guards": [{"name": "upright", "clip": "chop", "blend": 0, "arc": 120)" + keys + "}]";
    }

    static double meterAt(const Fixture& it, const std::vector<Actor>& actors, const char* actor, double t) {
        Fixture shortened = it;
        shortened.duration = t;
        shortened.project.settings.tickRate = 10;
        const sim::WorldDef def = shortened.worldDefOf(actors);
        return sim::metersOf(def, *sim::run(def, {}).find(actor), t).at(0).value;
    }

    static constexpr const char* plain = R"("rate": 1)";

private slots:
    void bladesPassAnInvulnerableFighterOnceAWindow() {
        Fixture it = with(plain, R"("windows": [{"kind": "invulnerable", "from": 0.1, "to": 0.7}])");
        it.project.settings.idleWeaponsBlock = true;
        QCOMPARE(it.story({cutting(), moving()}),
                 "0 blue swing move, 0 red swing cut, 0.428 red evade blue, 1 blue miss!, 1 red miss!");
    }

    void aBladeStillInTheBodyHitsWhenTheWindowCloses() {
        Fixture it = with(plain, R"("windows": [{"kind": "invulnerable", "from": 0.1, "to": 0.51}])");
        QCOMPARE(it.story({cutting(), moving()}), "0 blue swing move, 0 red swing cut, 0.428 red evade blue, 0.51 red "
                                                  "hit blue 20, 0.51 blue interrupted!, 1 red hit!");
    }

    void aParryStunsTheStrikerAndOpensItsLinks() {
        Fixture it =
            with(plain, R"("windows": [{"kind": "parry", "from": 0.3, "to": 0.5, "arc": 120, "stun": 1.2}],)"
                        R"("links": [{"from": 0, "to": 1, "after": "parry", "button": "attack", "attack": "next"}])");
        const Actor red = Fixture::red(R"({"attack": true}, {"at": 1.5, "press": "b"})");
        QCOMPARE(it.story({red, Fixture::blue(R"({"press": "b"}, {"at": 0.6, "attack": true})", 59)}),
                 "0 blue swing move, 0 red swing cut, 0.428 red parry blue, 0.428 red parried!, 0.6 blue swing next, "
                 "0.6 blue miss!, "
                 "1.6 blue miss!, 1.628 red swing move, 2.628 red miss!");
        QVERIFY(it.story({cutting(), moving(61)}).contains("0.428 red hit blue 20"));
        QVERIFY(
            it.story({cutting(), Fixture::blue(R"({"at": 0.13, "press": "b"})")}).contains("0.428 red hit blue 20"));
    }

    void aBlowThatWouldBeBlockedIsParried() {
        Fixture it = with(plain, R"("windows": [{"kind": "parry", "from": 0, "to": 1}])");
        it.project.settings.idleWeaponsBlock = true;
        // Blue's upright blade is 0.6 m from red, and blocks from 0.12 m: at (90 - asin(0.2)) / 180 s. Its thin body
        // would be hit later.
        Actor blue = moving();
        blue.radius = 0.05;
        QCOMPARE(it.story({cutting(), blue}),
                 "0 blue swing move, 0 red swing cut, 0.436 red parry blue, 0.436 red parried!, 1 blue miss!");
    }

    void armourTakesTheDamageWithoutTheStun() {
        Fixture it = with(plain, R"("windows": [{"kind": "armour", "from": 0.3, "to": 0.7}])");
        QCOMPARE(it.story({cutting(), moving()}),
                 "0 blue swing move, 0 red swing cut, 0.428 red hit blue 20, 1 blue miss!, 1 red hit!");
    }

    void hitStopHoldsBothMovesAndTheirLinks() {
        Fixture it = with(
            R"("hitStop": 0.13, "rehitInterval": 0.1, "links": [{"from": 0.6, "to": 1, "button": "b", "attack": "next"}])",
            R"("windows": [{"kind": "armour", "from": 0, "to": 1}])");
        // The second hit is 0.1 s of clip after the first, and each costs 0.13 s.
        QCOMPARE(it.story({Fixture::red(R"({"attack": true}, {"at": 0.7, "press": "b"})"), moving()}),
                 "0 blue swing move, 0 red swing cut, 0.428 red hit blue 20, 0.658 red hit blue 20, 0.86 red swing "
                 "next, 0.86 red hit!, "
                 "1.26 blue miss!, 1.86 red miss!");
    }

    void aCostIsPaidAtTheStartAndComesBackAfterItsDelay() {
        Fixture it = with(R"("costs": {"stamina": 60})", plain,
                          R"(, "meters": [{"name": "stamina", "max": 100, "regen": 20, "regenDelay": 0.75}])");
        const Actor red =
            Fixture::red(R"({"at": 0.03, "attack": true}, {"at": 1.7, "attack": true}, {"at": 1.79, "attack": true})");
        QCOMPARE(it.story({red}), "0.03 red swing cut, 1.03 red miss!, 1.79 red swing cut, 2.79 red miss!");
        COMPARE_NEAR(meterAt(it, {red}, "red", 0.5), 40, 1e-9);
        COMPARE_NEAR(meterAt(it, {red}, "red", 1.5), 40 + 20 * (1.5 - 0.78), 1e-9);
        COMPARE_NEAR(meterAt(it, {red}, "red", 30), 100, 1e-9);
    }

    void anEmptyMeterPlaysItsMoveEvenThroughArmour() {
        Fixture it = with(R"("drains": {"poise": 40})", R"("windows": [{"kind": "armour", "from": 0, "to": 1}])",
                          R"(, "meters": [{"name": "poise", "max": 40, "onEmpty": "next"}])");
        QCOMPARE(it.story({cutting(), moving()}),
                 "0 blue swing move, 0 red swing cut, 0.428 blue swing next, 0.428 red hit blue 20, 0.428 blue "
                 "interrupted!, 1 red hit!, 1.428 blue miss!");
        it.attack().drains[0].amount = 39;
        QVERIFY(!it.story({cutting(), moving()}).contains("next"));
        COMPARE_NEAR(meterAt(it, {cutting(), moving()}, "blue", 2), 1, 1e-9);
    }

    void aCostThatEmptiesAMeterLetsItsMovePlayFirst() {
        Fixture it =
            with(R"("costs": {"stamina": 100})", plain, R"(, "meters": [{"name": "stamina", "onEmpty": "next"}])");
        QCOMPARE(it.story({cutting()}), "0 red swing cut, 1 red swing next, 1 red miss!, 2 red miss!");
    }

    void aGuardsArcBlocksWhereverTheWeaponIs() {
        Fixture it = with(plain, plain, arcGuard(R"(, "chipDamage": 0.25)"));
        QCOMPARE(it.story({cutting(), Fixture::blue(R"({"block": true})", 59)}),
                 "0 red swing cut, 0.428 red block blue 5, 0.428 red blocked!");
        QCOMPARE(sim::run(it.worldDefOf({cutting(), Fixture::blue(R"({"block": true})")}), {}).find("blue")->health,
                 95.0);
        QCOMPARE(it.story({cutting(), Fixture::blue(R"({"block": true})", -61)}),
                 "0 red swing cut, 0.428 red hit blue 20, 1 red hit!");
    }

    void aGuardBreaksWhenItsMeterIsEmptyOrTheAttackSaysSo() {
        Fixture it = with(R"("recoil": 0)", R"("windows": [])",
                          arcGuard(R"(, "costs": {"stamina": 1.5}, "breakStun": 1)") +
                              R"(, "meters": [{"name": "stamina", "max": 60}])");
        const Actor red = Fixture::red(R"({"attack": true}, {"at": 1, "attack": true}, {"at": 1.5, "attack": true})");
        const Actor blue = Fixture::blue(R"({"block": true})");
        QCOMPARE(
            it.story({red, blue}),
            "0 red swing cut, 0.428 red block blue, 0.428 red blocked!, 1 red swing cut, 1.428 red block blue, "
            "1.428 red guardBreak blue, 1.428 red blocked!, 1.5 red swing cut, 1.928 red hit blue 20, 2.5 red hit!");
        it.attack().breaksGuard = true;
        QVERIFY(it.story({cutting(), blue}).contains("0.428 red guardBreak blue"));
    }

    void aHitChoosesItsReactionByStrengthAndDirection() {
        Fixture it = with(R"("strength": "knockDown")", R"("windows": [])",
                          R"(, "reactions": [{"name": "down", "strength": "knockDown", "attack": "next"},)"
                          R"({"name": "down left", "strength": "knockDown", "direction": "left", "attack": "move"}])");
        QVERIFY(it.story({cutting(), Fixture::blue("")}).contains("0.428 blue swing next"));
        // Blue faces +X, and so has -Z on its left.
        QVERIFY(it.story({cutting(), Fixture::blue("", -90)}).contains("0.428 blue swing move"));
        QVERIFY(it.story({cutting(), Fixture::blue("", 90)}).contains("0.428 blue swing next"));
        it.attack().strength = HitStrength::Stagger;
        QVERIFY(!it.story({cutting(), Fixture::blue("")}).contains("blue swing"));
    }

    void windowsAndTracesScaleDamage() {
        Fixture it = with(R"("windows": [{"from": 0, "to": 1, "damageScale": 1.5}])", plain);
        it.sword().bones.push_back({"middle", {0, 0, 0.9}});
        it.sword().traces =
            recordFrom<Weapon>(R"({"name": "w", "traces": [["base", "middle", 0.5], ["middle", "tip"]]})").traces;
        QVERIFY(it.story({cutting(), dummyAt("far", {0, 0, 1.3}, 0.1)}).contains("red hit far 30"));
        QVERIFY(it.story({cutting(), dummyAt("near", {0, 0, 0.6}, 0.1)}).contains("red hit near 15"));
    }

    void aHitboxStrikesWithNoWeaponInHand() {
        Fixture it = with(
            R"("windows": [{"from": 0, "to": 1, "hitbox": {"joint": "arm", "from": [0, 0, 0.5], "to": [0, 0, 1.4], "radius": 0.35, "damage": 7}}])",
            plain);
        it.project.characters.edit(0).table = "sword";
        Actor red = cutting();
        red.weapon.clear();
        // It touches asin((0.35 + 0.25) / 1.2) = 30 degrees short of straight ahead, from either side.
        const QString expected = "0 red swing cut, 0.333 red hit blue 7, 1 red hit!";
        QCOMPARE(it.story({red, Fixture::blue("")}), expected);
        QCOMPARE(it.story({cutting(), Fixture::blue("")}), expected);
        it.attack().mirror = true;
        QCOMPARE(it.story({red, Fixture::blue("")}), expected);
    }

    void lockOnTracksWithinTheAttacksTurnRate() {
        Fixture it = with(R"("windows": [], "turnRate": 30)", plain);
        Actor post = dummyAt("post", {3, 0, 0});
        post.script = {{.at = 1, .teleport = Vec3(0, 0, -3)}};
        const Actor red = Fixture::red(
            R"({"at": 0.5, "lockOn": "post"}, {"at": 0.7, "yaw": 10}, {"at": 0.9, "attack": true}, {"at": 2.5, "lockOn": null, "yaw": -20})");
        for (const double rate : {10.0, 60.0, 240.0}) {
            it.project.settings.tickRate = rate;
            for (const auto& [t, yaw] : {std::pair(0.4, 0.0), {0.8, 90}, {1.5, 105}, {2.2, 180}, {3, -20}}) {
                it.duration = t;
                COMPARE_NEAR(wrapDegrees(sim::run(it.worldDefOf({red, post}), {}).find("red")->yaw - yaw), 0, 0.51);
            }
        }
    }
};

TILTYARD_TEST(DefenceTest)
#include "DefenceTest.moc"
