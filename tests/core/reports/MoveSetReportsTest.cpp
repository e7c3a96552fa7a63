#include "tests/core/reports/ReportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/PivotMoveSet.h"
#include "tests/support/Suites.h"

#include <algorithm>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::reports;
using namespace tiltyard::test;

/// Counters, and the other reports, on a move set of the one-joint rig.
class MoveSetReportsTest : public QObject {
    Q_OBJECT

    ModelSet models_ = pivotModels();

    static Project duellist() {
        return pivotMoveSet(R"("attacks": [
            {"name": "cut", "windows": [{"from": 0.25, "to": 0.75}], "recoil": 0.8, "moveScale": 0},
            {"name": "poke", "clip": "lunge", "windows": [{"from": 0.01, "to": 0.5}], "moveScale": 0},
            {"name": "parry", "clip": "upright", "windows": [{"kind": "parry", "from": 0.1, "to": 0.3}],
             "links": [{"from": 0, "to": 1, "after": "parry", "button": "attack", "attack": "riposte"}]},
            {"name": "roll", "clip": "upright", "windows": [{"kind": "invulnerable", "from": 0.1, "to": 0.4}]},
            {"name": "riposte", "damageScale": 3, "breaksGuard": true}],
            "guards": [{"name": "upright", "clip": "upright", "blend": 0, "arc": 360}],
            "tables": [{"name": "sword", "attacks": [{"attack": "cut"}, {"movement": "forwardLeft", "attack": "poke"},
                {"button": "parry", "attack": "parry"}, {"button": "dodge", "attack": "roll"}]}])");
    }

    /// When the sweep comes within 0.27 m of the axis of a fighter at that distance. It leaves as long before 1 s.
    static double touchAt(double distance) { return (90 - glm::degrees(std::asin(0.27 / distance))) / 180; }

private slots:
    void punishes() {
        Project project = duellist();
        const Report report = runReport(ReportKind::Counters, project, models_);
        COMPARE_NEAR(numberAt(report, "openings", "sword / cut", "onBlock"), 800.0 - 150, 1e-3);
        COMPARE_NEAR(numberAt(report, "openings", "sword / cut", "onMiss"), 250.0, 1e-3);
        QCOMPARE(numberAt(report, "openings", "sword / cut", "blockPunishes"), 2.0);
        QCOMPARE(numberAt(report, "openings", "sword / cut", "missPunishes"), 1.0);
        QCOMPARE(cellIn(report, "openings", "sword / riposte", "onBlock").value.index(), 0U);

        // The block is at 0.65 of the way from 0.6 m to 1.77 m. The miss is by 5 cm, which the poke covers at 1 m/s.
        const char* blocked = "sword / cut / blocked / sword / medium / cut";
        COMPARE_NEAR(numberAt(report, "punishes", blocked, "margin"), 650 - 1000 * touchAt(1.36), 0.01);
        const char* missed = "sword / cut / missed / sword / medium / poke";
        COMPARE_NEAR(numberAt(report, "punishes", missed, "margin"), 200.0, 0.01);
        COMPARE_NEAR(numberAt(report, "punishes", missed, "frames"), 12.0, 0.01);
        for (const char* row : {blocked, missed}) {
            const auto events = eventsOfReplay(cellIn(report, "punishes", row, "margin").replay, project, models_);
            QCOMPARE(countOf(events, EventKind::Hit, "defender"), 1);
            QCOMPARE(countOf(events, EventKind::Hit, "attacker"), 0);
        }

        // A feint or a link to a blow changes nothing. A roll out of the recovery or the recoil makes it safe.
        project.attacks.edit(0).links = {{0, 0.2, "dodge", {}, {}, "roll"},
                                         {0.75, 1, "attack", {}, {}, "poke"},
                                         {0.78, 1, "dodge", {}, {}, "roll"},
                                         {0, 1, "dodge", {}, LinkCondition::Blocked, "roll"}};
        const Report safe = runReport(ReportKind::Counters, project, models_);
        COMPARE_NEAR(numberAt(safe, "openings", "sword / cut", "onMiss"), 30.0, 1e-3);
        COMPARE_NEAR(numberAt(safe, "openings", "sword / cut", "onBlock"), -150.0, 1e-3);
        QCOMPARE(toString(safe.findings.at(0).sentence), "Nothing punishes cut (sword), blocked or missed.");
    }

    void theSpansOfAParryAndARoll() {
        const Project project = duellist();
        const Report report = runReport(ReportKind::Counters, project, models_);
        const double touch = 1000 * touchAt(1.36);
        const char* parry = "sword / cut / sword / medium / parry";
        QCOMPARE(numberAt(report, "defences", parry, "from"), std::ceil(touch - 300));
        QCOMPARE(numberAt(report, "defences", parry, "to"), std::floor(touch - 100));
        QCOMPARE(numberAt(report, "defences", parry, "frames"), 12.0);

        // The roll must last until the blade has left.
        const char* roll = "sword / cut / sword / medium / roll";
        QCOMPARE(numberAt(report, "defences", roll, "from"), std::ceil(1000 - touch - 400));
        QCOMPARE(numberAt(report, "defences", roll, "to"), std::floor(touch - 100));
        for (const char* end : {"from", "to"}) {
            const auto events = eventsOfReplay(cellIn(report, "defences", roll, end).replay, project, models_);
            QCOMPARE(countOf(events, EventKind::Evade, "attacker"), 1);
            QCOMPARE(countOf(events, EventKind::Hit, "attacker"), 0);
        }

        // The poke stays in its target for 0.49 s, longer than the roll's 0.3 s.
        QCOMPARE(numberAt(report, "defences", "sword / poke / sword / medium / roll", "span"), 0.0);
    }

    void framesCoverEveryMove() {
        Project project = duellist();
        project.attacks.edit(0).hitStop = 0.25;
        project.attacks.add(
            {.name = "reel", .clip = "upright", .windows = std::vector<HitWindow>{}, .cancelFrom = 0.9});
        project.reactions.add({.name = "flinch", .attack = "reel"});
        const Report report = runReport(ReportKind::Frames, project, models_);
        QCOMPARE(report.tables[0].rows.size(), 5U);
        QVERIFY(std::ranges::count(findingKeys(report), "harmless") == 0);
        COMPARE_NEAR(numberAt(report, "frames", "sword / medium / riposte", "damage"), 60.0, 1e-9);
        COMPARE_NEAR(numberAt(report, "frames", "sword / medium / roll", "active"), 0.3, 1e-9);
        COMPARE_NEAR(numberAt(report, "frames", "sword / medium / cut", "damagePerSecond"), 20 / 1.25, 1e-9);
        const double hitAt = (90 - glm::degrees(std::asin(0.32 / (0.8 * 1.52)))) / 180;
        COMPARE_NEAR(numberAt(report, "frames", "sword / medium / cut", "onHit"), hitAt + 0.9 - 1, 1e-6);
    }

    void anUnarmedFighterStrikesWithItsHitboxes() {
        Project project = pivotMoveSet(R"("attacks": [{"name": "punch", "windows": [{"from": 0.2, "to": 0.8,
            "hitbox": {"joint": "arm", "from": [0, 0, 0.9], "to": [0, 0, 1], "radius": 0.1, "damage": 7}}]}])");
        project.characters.edit(0).table = "sword";
        project.scenarios.edit(0).actors.edit(0).weapon.clear();
        const Report report = runReport(ReportKind::Frames, project, models_, {.weapons = {"pivot"}});
        COMPARE_NEAR(numberAt(report, "frames", "pivot / medium / punch", "reach"), 1.1, 1e-6);
        COMPARE_NEAR(numberAt(report, "frames", "pivot / medium / punch", "damage"), 7.0, 1e-9);
    }

    void matchupsCountParriesEvadesAndGuardBreaks() {
        Project project = duellist();
        project.settings.tickRate = 10;
        project.tables.edit(0).attacks.erase(project.tables.edit(0).attacks.begin() + 1);
        project.attacks.edit(2).windows = {{{.from = 0, .to = 1, .kind = WindowKind::Parry}}};
        project.attacks.edit(3).windows = {{{.from = 0, .to = 1, .kind = WindowKind::Invulnerable}}};
        const Report report = runReport(ReportKind::Matchups, project, models_);
        QCOMPARE(numberAt(report, "attacks", "sword / cut / sword / parry", "parried"), 100.0);
        QCOMPARE(numberAt(report, "attacks", "sword / cut / sword / roll", "evaded"), 100.0);
        QCOMPARE(numberAt(report, "guards", "sword / riposte / sword / upright", "guardBroken"), 100.0);
        QCOMPARE(numberAt(report, "guards", "sword / cut / sword / upright", "blocked"), 100.0);
        QVERIFY(report.findings.empty());

        // A baseline with fewer columns.
        const Report compared =
            comparedWith(report, runReport(ReportKind::Matchups, pivotProjectForReports(), models_));
        QCOMPARE(compared.tables[1].rows.back().change, ReportRow::Change::Removed);
        QCOMPARE(compared.tables[1].rows.back().cells.size(), compared.tables[1].columns.size());
    }

    void blockDistanceSaysThatItLeavesOutAGuardWithAnArc() {
        const Report report = runReport(ReportKind::BlockDistance, duellist(), models_);
        QVERIFY(report.tables[0].rows.empty());
        QCOMPARE(findingKeys(report), std::vector<std::string>{"arcGuard"});
    }

    void duelsCountChipDamageAndNoReactionAsASwing() {
        Project project = pivotMoveSet(R"("reactions": [{"name": "flinch", "attack": "reel"}],
            "attacks": [{"name": "cut", "windows": [{"from": 0.4, "to": 0.75}]}, {"name": "reel", "windows": [], "rate": 4}],
            "guards": [{"name": "upright", "clip": "upright", "arc": 360, "chipDamage": 1}])");
        project.settings.tickRate = 20;
        const Report report = runReport(ReportKind::Duels, project, models_, {.duels = 4});
        QCOMPARE(report.tables.back().rows.size(), 1U);
        const auto cut = [&](const char* column) { return numberAt(report, "attacks", "sword / cut", column); };
        QVERIFY(cut("blocked") > 0 && cut("kills") >= 4);
    }
};

TILTYARD_TEST(MoveSetReportsTest)
#include "MoveSetReportsTest.moc"
