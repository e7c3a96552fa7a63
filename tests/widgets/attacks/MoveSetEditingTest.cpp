#include "core/authoring/attacks/MoveSetDefaults.h"
#include "core/authoring/attacks/NewMoves.h"
#include "core/authoring/attacks/TableSummary.h"
#include "core/io/ModelLibrary.h"
#include "core/model/MoveGraph.h"
#include "core/sim/World.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/Suites.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/ButtonBar.h"
#include "widgets/attacks/CellEdits.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/attacks/StanceTimingTable.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/scene/Preview.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QInputDialog>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::attacks;

class MoveSetEditingTest : public QObject {
    Q_OBJECT

    using TrackKind = ClipTracks::Kind;
    using Opponent = previews::OpponentAction;

    struct Bench {
        document::Document document{test::moveSetProject()};
        scene::Preview preview{document};
        AttacksViewModel viewModel{document, preview};
        ClipTimeline timeline{viewModel};
        ButtonBar buttons{viewModel};

        Bench() {
            document.waitForValidation();
            timeline.setOptions({.frameRate = 30});
            timeline.resize(900, 300);
            timeline.show();
            viewModel.activate();
        }

        const Project& project() const { return document.project(); }
        const Attack& attack(const char* name) const { return *project().attacks.find(name); }

        void doubleClick(double time, TrackKind track) {
            QTest::mouseDClick(timeline.viewport(), Qt::LeftButton, {}, timeline.pointAt(time, track));
        }

        void drag(double from, double to, TrackKind track) {
            QTest::mousePress(timeline.viewport(), Qt::LeftButton, {}, timeline.pointAt(from, track));
            const QPointF at = timeline.pointAt(to, track);
            QMouseEvent move(QEvent::MouseMove, at, timeline.mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(timeline.viewport(), &move);
            QTest::mouseRelease(timeline.viewport(), Qt::LeftButton);
        }

        void rightClick(double time, TrackKind track) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, timeline.pointAt(time, track), {});
            QApplication::sendEvent(timeline.viewport(), &event);
        }

        /// The events of one kind in a whole run of the preview.
        std::vector<Event> play(EventKind kind) {
            preview.pause();
            preview.seek(preview.duration() - 0.01);
            std::vector<Event> events(preview.events().begin(), preview.events().end());
            std::erase_if(events, [kind](const Event& event) { return event.kind() != kind; });
            return events;
        }
    };

    /// Follows the entries through the open menu and its submenus.
    static bool choose(const QStringList& entries) {
        auto* top = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QMenu* menu = top;
        QAction* found = nullptr;
        for (const QString& entry : entries) {
            const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
            const auto action = std::ranges::find(actions, entry, &QAction::text);
            if (action == actions.end() || !(*action)->isEnabled()) {
                return false;
            }
            found = *action;
            menu = found->menu();
        }
        top->close();
        found->trigger();
        return true;
    }

    static void answer(const QWidget& owner, const QString& text) {
        QInputDialog* dialog = owner.findChildren<QInputDialog*>().back();
        dialog->setTextValue(text);
        dialog->accept();
    }

private slots:
    void everyKindOfWindowIsAddedAndDraggedOnItsOwnTrack() {
        Bench bench;
        bench.viewModel.playMove("light");
        const Attack before = bench.attack("light");
        for (const WindowKind kind : {WindowKind::Invulnerable, WindowKind::Parry, WindowKind::Armour}) {
            const TrackKind track = ClipTracks::trackFor(kind);
            bench.doubleClick(0.1, track);
            bench.drag(0.2, 0.5, track);
            const std::vector<HitWindow>& windows = *bench.attack("light").windows;
            const auto added = std::ranges::find(windows, kind, &HitWindow::kind);
            QVERIFY(added != windows.end());
            QCOMPARE(added->from, 0.4);
            QCOMPARE(added->to, kind == WindowKind::Parry ? 0.6 : 0.7);
            bench.document.undo();
            bench.document.undo();
            QVERIFY(bench.attack("light") == before);
        }
        bench.drag(0.3, 0.2, TrackKind::Cues);
        bench.rightClick(0.2, TrackKind::Cues);
        QVERIFY(choose({"Rename…"}));
        answer(bench.timeline, "whoosh");
        QVERIFY(bench.attack("light").windows->at(0) ==
                (HitWindow{.from = 0.2, .kind = WindowKind::Cue, .name = "whoosh"}));
        QVERIFY(bench.attack("light").windows->at(1) == before.windows->at(1));

        bench.doubleClick(0.1, TrackKind::Charge);
        bench.drag(0.1, 0.3, TrackKind::Charge);
        QCOMPARE(bench.attack("light").charge->at, 0.3);
    }

    void aLinkIsAddedAndSetOnTheTimeline() {
        Bench bench;
        bench.viewModel.playMove("punch");
        bench.doubleClick(0.5, TrackKind::Links);
        QVERIFY(choose({"heavy"}));
        QVERIFY(bench.attack("punch").links == (std::vector<Link>{{0.5, 0.8, "heavy", {}, {}, "heavy"}}));
        bench.drag(0.5, 0.4, TrackKind::Links);
        for (const QStringList& entries :
             {QStringList{"Button", "attack"}, {"Leads To", "light"}, {"Movement", "Back"}}) {
            bench.rightClick(0.6, TrackKind::Links);
            QVERIFY(choose(entries));
        }
        QVERIFY(bench.attack("punch").links == (std::vector<Link>{{0.4, 0.8, "attack", Movement::Back, {}, "light"}}));
        bench.doubleClick(0.6, TrackKind::Links);
        QVERIFY(choose({"Remove"}));
        QVERIFY(bench.attack("punch").links.empty());
    }

    void aShortTimelineKeepsTheTracksInUse() {
        Bench bench;
        bench.viewModel.playMove("heavy");
        QCOMPARE(bench.timeline.content().tracks.size(), 11U);
        const int line = bench.timeline.fontMetrics().height();
        bench.timeline.resize(900, line + 9 + 4 * (line + 5) + 2);
        QStringList titles;
        for (const controls::Track& track : bench.timeline.content().tracks) {
            titles.append(track.title);
        }
        QCOMPARE(titles, (QStringList{"Clip, 30 fps", "Strike", "Armour", "Charge"}));
    }

    void aButtonIsRenamedAndRemovedEverywhere() {
        Bench bench;
        bench.document.edit("Set up", [](Project& project) {
            project.attacks.edit(0).links[0].button = "heavy";
            project.scenarios.edit(0).actors.edit(0).script = {{.hold = "heavy"},
                                                               {.at = 1, .release = "heavy", .jump = true}};
        });
        bench.viewModel.setSlice({RuleKind::Attack, {}, "heavy"});
        const auto rename = [&bench](const QString& name) {
            bench.buttons.findChild<QToolButton*>()->click();
            QVERIFY(choose({"Rename This Button…"}));
            answer(bench.buttons, name);
        };
        const QSignalSpy refusals(&bench.buttons, &ButtonBar::refused);
        rename("attack");
        QCOMPARE(refusals.size(), 1);
        rename("smash");
        const auto script = [&bench] { return bench.project().scenarios[0].actors[0].script; };
        QVERIFY(buttonsOf(bench.project()) == (std::vector<std::string>{"attack", "smash"}));
        QCOMPARE(bench.viewModel.slice().button, "smash");
        QVERIFY(script() == (std::vector<ScriptStep>{{.hold = "smash"}, {.at = 1, .release = "smash", .jump = true}}));

        bench.buttons.findChild<QToolButton*>()->click();
        QVERIFY(choose({"Remove This Button with Its Rules and Links"}));
        QCOMPARE(bench.project().tables[0].attacks.size(), 2U);
        QVERIFY(bench.attack("light").links.empty());
        QVERIFY(script() == (std::vector<ScriptStep>{{.at = 1, .jump = true}}));
        QCOMPARE(bench.viewModel.slice().button, "attack");
    }

    void aPasteReachesTheDiagonalsOfOneButtonAndThePreviewPlaysThem() {
        Bench bench;
        bench.buttons.findChild<QToolButton*>()->click();
        QVERIFY(choose({"Add the Button “dodge”"}));
        const CellEdits edits(bench.viewModel);
        QVERIFY(!edits.paste({{"medium", Movement::Right}}, "light\tpunch"));
        bench.viewModel.setShowsDiagonals(true);
        QVERIFY(edits.paste({{"medium", Movement::Right}}, "light\tpunch"));
        const AttackTable& table = bench.project().tables[0];
        QCOMPARE(attackIn(table, {"medium", MovementMode::Ground, Movement::ForwardLeft}), "light");
        const auto summary = authoring::summaryOf(table, bench.project().stances, RuleKind::Attack, "dodge", true);
        QCOMPARE(summary.cells, 3 * 4 * 9);
        QCOMPARE(summary.filled, 2);

        bench.viewModel.playCell({"medium", Movement::ForwardLeft});
        const std::vector<Event> swings = bench.play(EventKind::Swing);
        QCOMPARE(swings.size(), 1U);
        QCOMPARE(swings[0].as<SwingEvent>()->attack, "punch");
        QVERIFY(swings[0].as<SwingEvent>()->movement == Movement::ForwardLeft);
        QCOMPARE(bench.play(EventKind::Hit).at(0).as<HitEvent>()->damage, 7);
    }

    void thePlayheadWaitsThroughAChargeAndAHitStop() {
        Bench bench;
        bench.document.edit("Set up", [](Project& project) {
            project.weapons.edit(0).damage = 10;
            project.weapons.edit(0).traces.reset();
            project.attacks.edit(1).hitStop = 0.2;
        });
        bench.viewModel.playMove("heavy");
        const double start = bench.play(EventKind::Swing).at(0).t;
        const Event hit = bench.play(EventKind::Hit).at(0);
        QCOMPARE(hit.as<HitEvent>()->damage, 20);
        bench.preview.seek(start + 0.9);
        QCOMPARE(bench.viewModel.clipTime(), 0.3);
        bench.preview.seek(hit.t + 0.1);
        QVERIFY(std::abs(bench.viewModel.clipTime() - (hit.t - start - 1)) < 1e-3);
        bench.viewModel.scrubTo(0.8);
        QVERIFY(std::abs(bench.preview.time() - (start + 0.8 + 1 + 0.2)) < 1e-3);

        const StanceTimingTable times(bench.viewModel);
        QCOMPARE(times.item(4, 1)->text(), u"10–20");
    }

    void aMoveThatOnlyDefendsIsAttacked() {
        Bench bench;
        for (const auto& [kind, outcome] :
             {std::pair(WindowKind::Parry, EventKind::Parry), {WindowKind::Invulnerable, EventKind::Evade}}) {
            bench.document.edit("Set up", [windowKind = kind](Project& project) {
                project.attacks.edit(3) = {
                    .name = "stagger", .clip = "slash", .windows = {{{.from = 0.1, .to = 0.3, .kind = windowKind}}}};
            });
            bench.viewModel.playMove("stagger");
            QCOMPARE(bench.play(outcome).size(), 1U);
            QVERIFY(bench.play(EventKind::Hit).empty());
        }
    }

    void theOpponentTakesItsSizeDistanceAndAction() {
        Bench bench;
        bench.viewModel.playMove("light");
        bench.viewModel.setOpponent(Opponent{Opponent::Kind::Guard, "front"});
        QCOMPARE(bench.play(EventKind::Block).size(), 1U);
        bench.viewModel.setOpponent(Opponent{Opponent::Kind::Stand});
        bench.viewModel.setOpponentBody({.scale = 2});
        QCOMPARE(bench.play(EventKind::Hit).size(), 1U);
        bench.viewModel.setOpponentBody({.scale = 2, .distance = 5});
        QVERIFY(bench.play(EventKind::Hit).empty());
        const auto& bodies = bench.preview.world().bodies;
        QCOMPARE(bodies.back().height, 3.6);
        QVERIFY(std::abs(glm::distance(bodies.front().position, bodies.back().position) - 5) < 0.01);
    }

    void suggestedStrikesLeaveTheOtherWindows() {
        const HitWindow armour{.from = 0.1, .to = 0.7, .kind = WindowKind::Armour};
        const HitWindow kick{.from = 0.8, .to = 0.9, .hitbox = Hitbox{"rightFoot"}};
        const Attack attack{.windows = {{{.from = 0, .to = 0.2, .damageScale = 2}, armour, kick}}};
        QVERIFY(authoring::withWeaponStrikes(attack, {{0.4, 0.5}}) ==
                (std::vector<HitWindow>{armour, {.from = 0.4, .to = 0.5, .damageScale = 2}, kick}));
    }

    void aClipsNameChoosesItsKindOfWindow() {
        Project project;
        project.characters.add({.name = "knight",
                                .clips = {{"Dodge_Left", "slash"},
                                          {"parryHigh", "slash"},
                                          {"Kick", "slash"},
                                          {"Hit_A", "slash"},
                                          {"Roll_Attack", "slash"}}});
        const ResolvedLoadout loadout(project, io::loadModels(project), {"knight"});
        const auto windowsFor = [&](const char* clip) {
            const std::string name = authoring::addMove(project, loadout, RuleKind::Attack, clip);
            return project.attacks.find(name)->windows.value();
        };
        QVERIFY(windowsFor("Dodge_Left").at(0).kind == WindowKind::Invulnerable);
        QVERIFY(windowsFor("parryHigh").at(0).kind == WindowKind::Parry);
        QCOMPARE(windowsFor("Kick").at(0).hitbox.value().joint, "rightFoot");
        QVERIFY(windowsFor("Hit_A").empty());
        QVERIFY(isWeaponStrike(windowsFor("Roll_Attack").at(0)));
    }

    void newRowsStartWithUsableValues() {
        Project project;
        project.attacks = {{.name = "cut", .windows = {{{0.2, 0.4}}}}, {.name = "stagger"}};
        const Path cut = Path("attacks") / 0;
        for (const Path& list : {cut / "costs", cut / "drains", cut / "links", Path("reactions")}) {
            document::addElement(project, list);
        }
        QVERIFY(project.attacks[0].costs == (std::vector<MeterAmount>{{"stamina", 20}}));
        QVERIFY(project.attacks[0].drains == (std::vector<MeterAmount>{{"poise", 20}}));
        QVERIFY(project.attacks[0].links == (std::vector<Link>{{0.4, 1, "attack", {}, {}, "stagger"}}));
        QCOMPARE(project.meters.size(), 2U);
        QCOMPARE(project.meters[1].onEmpty, "stagger");
        QVERIFY(project.reactions[0] == (HitReaction{"stagger", HitStrength::Stagger, {}, "stagger"}));
    }
};

TILTYARD_TEST(MoveSetEditingTest)
#include "MoveSetEditingTest.moc"
