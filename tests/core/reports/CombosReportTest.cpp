#include "tests/core/reports/ReportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/PivotMoveSet.h"
#include "tests/support/Suites.h"

#include <cmath>

using namespace tiltyard;
using namespace tiltyard::reports;
using namespace tiltyard::test;

/// Every sweep meets the target at the same time of its clip, so the time between two hits is that between two starts.
class CombosReportTest : public QObject {
    Q_OBJECT

    using Keys = std::vector<std::string>;

    static constexpr const char* linkedRow = "sword / medium / a / b";

    ModelSet models_ = pivotModels();

    Report combosOf(const Project& project) const { return runReport(ReportKind::Combos, project, models_); }

    static Project linked() {
        return pivotMoveSet(R"("attacks": [
            {"name": "a", "hitStun": 0.7, "links": [{"from": 0.6, "to": 0.9, "button": "x", "attack": "b"}]},
            {"name": "b", "damageScale": 2}])");
    }

    static Project repeated() {
        return pivotMoveSet(R"("meters": [{"name": "stamina"}],
            "attacks": [{"name": "a", "cancelFrom": 0.5, "hitStun": 0.6, "costs": {"stamina": 30}}])");
    }

    static std::string resultOfLink(const Report& report) {
        return textOf(cellIn(report, "links", linkedRow, "result"), {});
    }

private slots:
    void aLinkIsTrueWhileTheStunOutlastsIt() {
        for (const double tickRate : {10, 47, 60}) {
            Project project = linked();
            project.settings.tickRate = tickRate;
            project.settings.inputBuffer = tickRate == 47 ? 0 : 0.15;
            project.attacks.edit(0).hitStop = 0.08;
            const Report report = combosOf(project);
            QCOMPARE(report.tables[0].rows.size(), 1U);
            COMPARE_NEAR(numberAt(report, "combos", linkedRow, "damage"), 60.0, 1e-9);
            COMPARE_NEAR(numberAt(report, "combos", linkedRow, "duration"), 0.68, 1e-5);
            COMPARE_NEAR(numberAt(report, "combos", linkedRow, "margin"), 100.0, 0.01);
            QCOMPARE(findingKeys(report), Keys{"mostDamaging"});
            QCOMPARE(countOf(eventsOfReplay(report.findings[0].replay, project, models_), EventKind::Hit, "attacker"),
                     2);

            project.attacks.edit(0).hitStun = 0.55;
            const Report gap = combosOf(project);
            QVERIFY(gap.tables[0].rows.empty());
            QCOMPARE(resultOfLink(gap), "gap");
            COMPARE_NEAR(numberAt(gap, "links", linkedRow, "margin"), -50.0, 0.01);
        }
    }

    void aReplayIsTimedAgainAfterAnEdit() {
        Project project = linked();
        const ReplayFactory replay = combosOf(project).findings.at(0).replay;
        project.attacks.edit(0).rate = 0.5;
        QCOMPARE(countOf(eventsOfReplay(replay, project, models_), EventKind::Hit, "attacker"), 2);
    }

    void linksThatNeedAHitADirectionOrNoPressAreTaken() {
        for (const Link& link :
             {Link{0, 0.9, "x", {}, LinkCondition::Hit, "b"}, Link{0, 0.9, "", {}, LinkCondition::Hit, "b"},
              Link{0, 0.9, "x", Movement::BackLeft, {}, "b"}}) {
            Project project = linked();
            project.attacks.edit(0).links = {link};
            // b starts as a hits. From 0.6 m it then takes as long as a did, until it is 0.27 m from the axis.
            const double hitAt = (90 - glm::degrees(std::asin(0.27 / 0.6))) / 180;
            COMPARE_NEAR(numberAt(combosOf(project), "combos", linkedRow, "margin"), (0.7 - hitAt) * 1000, 0.1);
        }
    }

    void knockbackTakesTheTargetOutOfReach() {
        Project project = linked();
        project.attacks.edit(0).knockback = 30;
        const Report report = combosOf(project);
        QVERIFY(report.tables[0].rows.empty());
        QCOMPARE(resultOfLink(report), "misses");
    }

    void aChargedOpenerIsTheMostDamaging() {
        Project project = linked();
        project.attacks.edit(0).charge = Charge{0.2, 1, 3};
        QCOMPARE(toString(combosOf(project).findings.at(0).sentence),
                 "The most damaging combo of sword is a (charged) > b in medium: 100 damage.");
    }

    void aDashMayComeBetweenTwoHits() {
        const Report report = combosOf(pivotMoveSet(R"("attacks": [
            {"name": "a", "hitStun": 0.9, "links": [{"from": 0.6, "to": 0.9, "button": "x", "attack": "dash"}]},
            {"name": "dash", "windows": [], "links": [{"from": 0.1, "to": 0.2, "button": "x", "attack": "b"}]},
            {"name": "b"}])"));
        COMPARE_NEAR(numberAt(report, "combos", "sword / medium / a / dash > b", "margin"), 200.0, 0.01);
    }

    void aMeterEndsALoopUnlessItRefillsAsFast() {
        Project project = repeated();
        const Report report = combosOf(project);
        QCOMPARE(findingKeys(report), Keys{"mostDamaging"});
        QCOMPARE(report.tables[0].rows.size(), 2U);
        COMPARE_NEAR(numberAt(report, "combos", "sword / medium / a / a ×2", "damage"), 60.0, 1e-9);

        // It takes 30 / 55 s to pay for each swing once the meter has run down, and the stun lasts 0.6 s.
        project.meters.edit(0).regen = 55;
        const Report endless = combosOf(project);
        QCOMPARE(findingKeys(endless), Keys{"endless"});
        COMPARE_NEAR(numberAt(endless, "endless", "sword / medium / a / a, repeated", "margin"), 600 - 1000 * 30.0 / 55,
                     0.01);
    }

    void aSearchThatIsCutSaysSo() {
        Project project = repeated();
        project.settings.tickRate = 10;
        project.attacks.edit(0).costs[0].amount = 1;
        QCOMPARE(findingKeys(combosOf(project)), (Keys{"mostDamaging", "searchCut"}));
    }

    void aReactionHoldsTheTargetUntilItCanBeLeft() {
        Project project = linked();
        project.attacks.edit(0).hitStun = 0.1;
        project.attacks.edit(1).strength = HitStrength::Stagger;
        project.attacks.add(
            {.name = "reel", .clip = "upright", .windows = std::vector<HitWindow>{}, .cancelFrom = 0.85});
        project.reactions.add({.name = "flinch", .attack = "reel"});
        COMPARE_NEAR(numberAt(combosOf(project), "links", linkedRow, "margin"), 250.0, 0.01);
        project.attacks.edit(2).links = {{0.4, 1, "dodge", {}, {}, "a"}};
        COMPARE_NEAR(numberAt(combosOf(project), "links", linkedRow, "margin"), -200.0, 0.01);
    }
};

TILTYARD_TEST(CombosReportTest)
#include "CombosReportTest.moc"
