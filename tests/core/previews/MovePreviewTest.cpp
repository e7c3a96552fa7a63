#include "core/previews/MovePreview.h"

#include "core/authoring/attacks/NewMoves.h"
#include "core/authoring/attacks/Strikes.h"
#include "core/authoring/attacks/SuggestTiming.h"
#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::previews;

class MovePreviewTest : public QObject {
    Q_OBJECT

    static std::vector<Event> eventsOf(const Project& project, const ModelSet& models,
                                       const MovePreviewRequest& request, EventKind kind) {
        const MovePreview preview = makeMovePreview(project, models, request);
        std::vector<Event> events =
            sim::simulate(sim::WorldDef(preview.project, models, preview.scenario), {.reasons = false});
        std::erase_if(events, [kind](const Event& event) { return event.kind() != kind; });
        return events;
    }

private slots:
    void everyCellOfTheSwordIsReallyEnteredAndHitsTheDummy() {
        Project project;
        const std::string sword = io::addArmouryWeapon(project, "sword");
        const ModelSet models = io::loadModels(project);
        const AttackTable& table = *project.tables.find(project.weapons.find(sword)->table);
        QStringList misses;
        for (const Cell& cell : attackCells(project.stances)) {
            const MovePreviewRequest request{
                {"", sword}, table.name, cell, RuleKind::Attack, std::string(attackIn(table, cell))};
            const std::vector<Event> swings = eventsOf(project, models, request, EventKind::Swing);
            QCOMPARE(swings.size(), 1U);
            QVERIFY(*swings[0].as<SwingEvent>() ==
                    (SwingEvent{request.move, cell.stance, cell.physics, cell.movement}));
            if (eventsOf(project, models, request, EventKind::Hit).empty()) {
                misses << QString::fromStdString(toString(describePattern(cell, RuleKind::Attack)) + ": " +
                                                 request.move);
            }
        }
        QVERIFY2(misses.empty(), qPrintable(misses.join("; ")));
    }

    void suggestedWindowsHoldTheMiddleOfThoseThatTheArmouryWasGiven() {
        const Project& project = io::armoury();
        const ModelSet models = io::loadModels(project);
        const ResolvedLoadout resolved(project, models, {"", "sword"});
        QStringList astray;
        for (const AttackRule& rule : project.tables.find(resolved.weapon.table)->attacks) {
            const Attack& attack = *project.attacks.find(rule.attack);
            const double middle = (attack.windows->front().from + attack.windows->front().to) / 2;
            const std::vector<HitWindow> found = authoring::suggestWindows(resolved, attack);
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
        project.characters.add(io::guessCharacter(**io::loadModel(source), source)).name = "knight";
        project.weapons.add({.name = "sword",
                             .scale = project.characters[0].scale,
                             .bones = {{"base", {0, 0.25, 0}}, {"tip", {0, 1.4, 0}}}});
        const ModelSet models = io::loadModels(project);
        const Loadout loadout{"knight", "sword"};
        const ResolvedLoadout resolved(project, models, loadout);
        QStringList misses;
        for (const std::string& clip : resolved.rig.clipNames()) {
            if (clip.find("Melee_Attack") != std::string::npos && !clip.starts_with("Unarmed")) {
                const MovePreviewRequest request{loadout,
                                                 "",
                                                 {"medium"},
                                                 RuleKind::Attack,
                                                 authoring::addMove(project, resolved, RuleKind::Attack, clip)};
                const HitWindow window = project.attacks.find(request.move)->windows->front();
                if (eventsOf(project, models, request, EventKind::Hit).size() != 1) {
                    misses << QString("%1 %2-%3").arg(request.move.c_str()).arg(window.from).arg(window.to);
                }
            }
        }
        QCOMPARE(project.attacks.size(), 12U);
        QVERIFY2(misses.empty(), qPrintable(misses.join("; ")));
    }

    void aGuardIsHeldAsSoonAsItsPoseIsReached() {
        const Project& project = io::armoury();
        const ResolvedLoadout resolved(project, io::loadModels(project), {"", "sword"});
        for (const GuardRule& rule : project.tables.find(resolved.weapon.table)->guards) {
            const Guard& guard = *project.guards.find(rule.guard);
            QVERIFY2(std::abs(authoring::suggestHold(resolved, guard) - guard.hold) < 0.07, guard.name.c_str());
        }
    }

    void aMoveIsNamedAfterItsClip() {
        QCOMPARE(authoring::moveNameFor("1H_Melee_Attack_Slice_Diagonal"), "1h slice diagonal");
        QCOMPARE(authoring::moveNameFor("Armature|SwordAttack"), "sword");
        QCOMPARE(authoring::moveNameFor("Attack2"), "Attack2");
    }
};

TILTYARD_TEST(MovePreviewTest)
#include "MovePreviewTest.moc"
