#include "core/analysis/attacks/Drill.h"

#include "core/analysis/attacks/NewMoves.h"
#include "core/analysis/attacks/SuggestTiming.h"
#include "core/io/Armoury.h"
#include "core/io/Guesses.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;

class DrillTest : public QObject {
    Q_OBJECT

    static std::vector<Event> eventsOf(const Project& project, const ModelSet& models, const DrillPlan& plan,
                                       EventKind kind) {
        const Drill drill = drillOf(project, models, plan);
        std::vector<Event> events = simulate(Stage(drill.project, models, drill.scenario), {.reasons = false});
        std::erase_if(events, [kind](const Event& event) { return event.kind() != kind; });
        return events;
    }

private slots:
    void everyCellOfTheSwordIsReallyEnteredAndHitsTheDummy() {
        Project project;
        const std::string sword = addArmouryWeapon(project, "sword");
        const ModelSet models = loadModels(project);
        const Table& table = *project.tables.find(project.weapons.find(sword)->table);
        QStringList misses;
        for (const Cell& cell : attackCells(project.stances)) {
            const DrillPlan plan{{"", sword}, table.name, cell, RuleKind::Attack, std::string(attackIn(table, cell))};
            const std::vector<Event> swings = eventsOf(project, models, plan, EventKind::Swing);
            QCOMPARE(swings.size(), 1U);
            QVERIFY(*swings[0].as<SwingEvent>() == (SwingEvent{plan.move, cell.stance, cell.physics, cell.movement}));
            if (eventsOf(project, models, plan, EventKind::Hit).empty()) {
                misses << QString::fromStdString(render(patternOf(cell, RuleKind::Attack)) + ": " + plan.move);
            }
        }
        QVERIFY2(misses.empty(), qPrintable(misses.join("; ")));
    }

    void suggestedWindowsHoldTheMiddleOfThoseThatTheArmouryWasGiven() {
        const Project& project = armoury();
        const ModelSet models = loadModels(project);
        const Kit kit(project, models, {"", "sword"});
        QStringList astray;
        for (const AttackRule& rule : project.tables.find(kit.weapon.table)->attacks) {
            const Attack& attack = *project.attacks.find(rule.attack);
            const double middle = (attack.windows->front().from + attack.windows->front().to) / 2;
            const std::vector<Window> found = suggestWindows(kit, attack);
            QCOMPARE(found.size(), 1U);
            if (middle < found[0].from || middle > found[0].to || found[0].to - found[0].from > 0.6) {
                astray << QString("%1 %2-%3").arg(attack.name.c_str()).arg(found[0].from).arg(found[0].to);
            }
        }
        QVERIFY2(astray.empty(), qPrintable(astray.join("; ")));
    }

    void everyArmedAttackOfARealKnightHitsWithItsSuggestedWindow() {
        SKIP_WITHOUT_REAL_ASSETS();
        const std::string source = test::realAsset("kaykit/characters/Knight.glb").toStdString();
        Project project;
        project.characters.add(guessCharacter(**loadModel(source), source)).name = "knight";
        project.weapons.add({.name = "sword",
                             .scale = project.characters[0].scale,
                             .bones = {{"base", {0, 0.25, 0}}, {"tip", {0, 1.4, 0}}}});
        const ModelSet models = loadModels(project);
        const Wielder wielder{"knight", "sword"};
        const Kit kit(project, models, wielder);
        QStringList misses;
        for (const std::string& clip : kit.rig.clipNames()) {
            if (clip.find("Melee_Attack") != std::string::npos && !clip.starts_with("Unarmed")) {
                const DrillPlan plan{
                    wielder, "", {"medium"}, RuleKind::Attack, addMove(project, kit, RuleKind::Attack, clip)};
                const Window window = project.attacks.find(plan.move)->windows->front();
                if (eventsOf(project, models, plan, EventKind::Hit).size() != 1) {
                    misses << QString("%1 %2-%3").arg(plan.move.c_str()).arg(window.from).arg(window.to);
                }
            }
        }
        QCOMPARE(project.attacks.size(), 12U);
        QVERIFY2(misses.empty(), qPrintable(misses.join("; ")));
    }

    void aGuardIsHeldAsSoonAsItsPoseIsReached() {
        const Project& project = armoury();
        const Kit kit(project, loadModels(project), {"", "sword"});
        for (const GuardRule& rule : project.tables.find(kit.weapon.table)->guards) {
            const Guard& guard = *project.guards.find(rule.guard);
            QVERIFY2(std::abs(suggestHold(kit, guard) - guard.hold) < 0.07, guard.name.c_str());
        }
    }

    void aMoveIsNamedAfterItsClip() {
        QCOMPARE(moveNameFor("1H_Melee_Attack_Slice_Diagonal"), "1h slice diagonal");
        QCOMPARE(moveNameFor("Armature|SwordAttack"), "sword");
        QCOMPARE(moveNameFor("Attack2"), "Attack2");
    }
};

TILTYARD_TEST(DrillTest)
#include "DrillTest.moc"
