#include "tests/core/reports/ReportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/PivotRig.h"
#include "tests/support/Suites.h"

#include <algorithm>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::reports;
using namespace tiltyard::test;

/// Each report on the one-joint rig, against analytically derived values.
class ReportValuesTest : public QObject {
    Q_OBJECT

    using Keys = std::vector<std::string>;

    ModelSet models_ = pivotModels();

private slots:
    void frames() {
        Project project = pivotProjectForReports();
        project.stances = {{"medium"}, {"quick", 2, 0.5}};
        project.attacks.edit(0).windows = {{{0.25, 0.75}}};
        const Report report = runReport(ReportKind::Frames, project, models_);
        const auto quick = [&](const char* column) {
            return numberAt(report, "frames", "sword / quick / sweep", column);
        };
        COMPARE_NEAR(quick("windUp"), 0.125, 1e-9);
        COMPARE_NEAR(quick("active"), 0.25, 1e-9);
        COMPARE_NEAR(quick("recovery"), 0.125, 1e-9);
        COMPARE_NEAR(quick("damage"), 10.0, 1e-9);
        COMPARE_NEAR(quick("damagePerSecond"), 20.0, 1e-9);
        COMPARE_NEAR(quick("hitsToKill"), 10.0, 1e-9);
        COMPARE_NEAR(quick("onBlock"), 0.15 - 0.4, 1e-9);
        COMPARE_NEAR(quick("reach"), 1.52, 1e-9);

        // The dummy stands at 0.8 of the reach, and is met when the blade's line is 0.32 m from its axis.
        const double hitAt = (90 - glm::degrees(std::asin(0.32 / (0.8 * 1.52)))) / 360;
        COMPARE_NEAR(quick("onHit"), hitAt + 0.3 - 0.5, 1e-6);

        // A quarter of a ring from 0.3 m to 1.5 m, in squares of 0.1 m, which add up to half a square all round.
        const double quarterRing = glm::pi<double>() / 4 * (1.5 * 1.5 - 0.3 * 0.3);
        QVERIFY(quick("area") > quarterRing && quick("area") < quarterRing + 5.3 * 0.071);
        QVERIFY(report.findings.empty());
        for (const char* column : {"damage", "reach"}) {
            const ReplayFactory& replay = cellIn(report, "frames", "sword / quick / sweep", column).replay;
            QCOMPARE(countOf(eventsOfReplay(replay, project, models_), EventKind::Hit, "attacker"), 1);
        }
    }

    void framesFlagAnAttackThatAnotherBeats() {
        Project project = pivotProjectForReports();
        project.attacks.add({.name = "feeble", .clip = "sweep", .blend = 0, .damageScale = 0.9});
        project.tables.edit(0).attacks.push_back({.movement = Movement::Back, .attack = "feeble"});
        const Report report = runReport(ReportKind::Frames, project, models_);
        QCOMPARE(findingKeys(report), Keys{"beaten"});
        QVERIFY(toString(report.findings[0].sentence).starts_with("feeble"));
        project.attacks.edit(1).rate = 1.1;
        QVERIFY(runReport(ReportKind::Frames, project, models_).findings.empty());
    }

    void matchupsAgainstAGuard() {
        // The guard is an upright blade 0.6 m ahead of the defender, whose radius is 0.25. The sweep comes from the
        // attacker's right. Whichever of the two it comes near first decides, and the distances run from 0.6 to 1.77.
        int blocked = 0;
        for (const double distance : {0.78, 1.07, 1.36, 1.65}) {
            for (const double angle : {0, 45, -45, 90, -90, 180}) {
                const auto firstNear = [](const Vec3& point, double gap) {
                    for (int tenths = -900; tenths <= 900; ++tenths) {
                        const Vec3 along = facing(tenths / 10.0);
                        if (glm::distance(point, along * std::clamp(glm::dot(point, along), 0.3, 1.5)) <= gap) {
                            return tenths;
                        }
                    }
                    return 9999;
                };
                const Vec3 body(0, 0, distance);
                blocked += firstNear(body + facing(180 + angle) * 0.6, 0.12) < firstNear(body, 0.27) ? 1 : 0;
            }
        }
        QVERIFY(blocked > 2 && blocked < 22);
        Project project = pivotProjectForReports();
        project.attacks.edit(0).windows = {{{0.01, 1}}};
        const Report report = runReport(ReportKind::Matchups, project, models_);
        const char* row = "sword / sweep / sword / upright";
        COMPARE_NEAR(numberAt(report, "guards", row, "blocked"), 100.0 * blocked / 24, 1e-9);
        COMPARE_NEAR(numberAt(report, "guards", row, "hit"), 100 - 100.0 * blocked / 24, 1e-9);
        QVERIFY(report.findings.empty());
    }

    /// Two sweeps that never block. The first hit throws the other fighter out of reach within
    /// one tick at 240 Hz. At 10 Hz it stays until the tick ends, which is often long enough to strike back.
    void matchupsAreCountedAtTheProjectsTickRate() {
        Project project = pivotProjectForReports();
        project.settings.tickRate = 240;
        project.settings.blockDistance = -1;
        Attack& sweep = project.attacks.edit(0);
        sweep.hitStun = 0;
        sweep.rate = 4;
        const auto share = [&](const char* outcome) {
            return numberAt(runReport(ReportKind::Matchups, project, models_), "attacks",
                            "sword / sweep / sword / sweep", outcome);
        };
        QCOMPARE(share("traded"), 100.0);

        // Of the 45 cases, only the 3 begun together and face to face are symmetrical.
        project.attacks.edit(0).knockback = 400;
        COMPARE_NEAR(share("traded"), 100.0 * 3 / 45, 1e-9);
    }

    void matchupsFlagWhatNeverBlocks() {
        Project project = pivotProjectForReports();
        project.characters.edit(0).sockets.right.position.y = 0.4;
        project.weapons.edit(0).bones = {{"base", {0, 0, 1.4}}, {"tip", {0, 0, 1.5}}};
        project.settings.blockDistance = 0.01;
        project.settings.idleWeaponsBlock = false;
        QCOMPARE(findingKeys(runReport(ReportKind::Matchups, project, models_)), (Keys{"unblockable", "uselessGuard"}));
    }

    void blockDistance() {
        // With no models, the weapons are 2 cm thick traces, which look as if they touch up to 5 cm apart.
        // So a smaller block distance may miss blocks, and one over 9 cm may give false ones, but none between does.
        const Project project = pivotProjectForReports();
        const Report report = runReport(ReportKind::BlockDistance, project, models_);
        QVERIFY(numberAt(report, "distances", "0.00", "missed") > 0);
        QVERIFY(numberAt(report, "distances", "0.40", "false") > 0);
        for (const char* distance : {"0.06", "0.08"}) {
            QCOMPARE(numberAt(report, "distances", distance, "missed") +
                         numberAt(report, "distances", distance, "false"),
                     0.0);
        }
        const ReplayFactory& falseBlock = cellIn(report, "distances", "0.40", "false").replay;
        QCOMPARE(countOf(eventsOfReplay(falseBlock, project, models_), EventKind::Block, "attacker"), 1);
        const std::string best = textOf({*report.recommendedBlockDistance}, {});
        QCOMPARE(numberAt(report, "distances", best, "missed") + numberAt(report, "distances", best, "false"), 0.0);
    }

    void rules() {
        // The line is inside the post from 0.333 s to 0.667 s: on 7 ticks at 20 a second.
        Project project = pivotProjectForReports();
        project.weapons.edit(0).damage = 1;
        project.scenarios.edit(0).expect = {{.event = EventKind::Hit, .count = 1}};
        const Report report = runReport(ReportKind::Rules, project, models_);
        for (const std::string rate : {"20", "30", "60"}) {
            QCOMPARE(numberAt(report, "rules", "yard / default / " + rate, "hits"), 1.0);
            QCOMPARE(numberAt(report, "rules", "yard / default / " + rate, "failedExpectations"), 0.0);
        }
        const ReportCell& classic = cellIn(report, "rules", "yard / classic / 20", "hits");
        QCOMPARE(std::get<double>(classic.value), 7.0);
        QCOMPARE(numberAt(report, "rules", "yard / classic / 20", "failedExpectations"), 1.0);
        QCOMPARE(countOf(eventsOfReplay(classic.replay, project, models_), EventKind::Hit, "red"), 7);
        QCOMPARE(report.findings.size(), 3U);
    }
};

TILTYARD_TEST(ReportValuesTest)
#include "ReportValuesTest.moc"
