#include "core/melee/actions/ActionTimeline.h"

#include "core/melee/motion/Animator.h"
#include "tests/support/CompareNear.h"
#include "tests/support/PivotRig.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::melee;

/// The pivot fighter's `sweep` lasts 1 s, and the input buffer 0.15 s.
class ActionTimelineTest : public QObject {
    Q_OBJECT

    struct Fixture {
        Actor actor = test::pivotFighter("red");
        CombatAssets assets{test::pivotProject(), test::pivotModels(), {.actors = {actor}}};
        ActionInput held{.stance = "medium", .weapon = "sword"};
        FighterState fighter = FighterState::spawn("sword", 0);
        ActionTimeline timeline{ActionStateMachine(assets, actor), fighter, held, 0, true};

        void press(double t) { timeline.addInput(t, held, {.presses = {{attackButton}}}); }

        /// Commits the changes before `t`, and returns the times at which swings started.
        std::vector<double> commitUntil(double t) {
            std::vector<double> starts;
            while (timeline.nextChange() < t) {
                if (const Transitions transitions = timeline.commitNext(); transitions.started) {
                    starts.push_back(transitions.t);
                }
            }
            return starts;
        }
    };

private slots:
    void movementSeesASwingThatIsNotYetCommitted() {
        Fixture it;
        it.press(0.25);
        const auto [state, swing, until] = it.timeline.advanceTo(0.5);
        QVERIFY(state.swing && swing && !it.fighter.action.swing && !it.timeline.swing());
        QCOMPARE(until, 1.25);
        QCOMPARE(it.commitUntil(1), std::vector{0.25});
        QVERIFY(it.fighter.action.swing && it.timeline.swing());
    }

    void allInputsOfAnInstantApplyBeforeItsPress() {
        Fixture it;
        it.press(0.25);
        QCOMPARE(it.timeline.advanceTo(0.25).state.swing->stance, "medium");
        it.held.stance = "strong";
        it.timeline.addInput(0.25, it.held);
        QCOMPARE(it.commitUntil(0.5), std::vector{0.25});
        QCOMPARE(it.fighter.action.swing->stance, "strong");
    }

    void aStunDelaysOrDropsALaterPressThatMovementHadSeen() {
        for (const auto& [stun, starts] : {std::pair{0.25, std::vector{0.375}}, {0.5, {}}}) {
            Fixture it;
            it.press(0.25);
            QVERIFY(it.timeline.advanceTo(0.9).state.swing);
            it.commitUntil(0.125);
            it.timeline.addReaction(0.125, {.stun = stun});
            QCOMPARE(it.commitUntil(1), starts);
        }
    }

    void theDeadStartNothing() {
        Fixture it;
        it.press(0.25);
        it.timeline.advanceTo(0.5);
        it.timeline.addDeath(0.125);
        QVERIFY(it.commitUntil(1).empty() && !it.timeline.isInterrupted());
    }

    void aPausedClockHoldsThePoseAndDelaysTheSwingsEnd() {
        Fixture it;
        it.press(0);
        it.commitUntil(0.5);
        it.timeline.addReaction(0.5, {.hitStop = 0.25});
        it.commitUntil(0.8);
        QCOMPARE(it.timeline.nextChange(), 1.25);
        const Animator animator(it.timeline.moveSet(), it.fighter.action);
        for (const auto& [t, clipTime] : {std::pair{0.25, 0.25}, {0.625, 0.5}, {1, 0.75}}) {
            QCOMPARE(animator.layersAt(t).back().time, clipTime);
        }
    }

    void pausesThatOverlapDoNotAddUp() {
        ActorClock clock;
        clock.pause(1, 0.5);
        clock.pause(1.25, 0.5);
        clock.pause(3, 1);
        QCOMPARE(clock.toLocal(2), 1.25);
        QCOMPARE(clock.toLocal(3.5), 2.25);
        QCOMPARE(clock.toWorld(2.25), 3.0);
        QCOMPARE(clock.toWorld(3), 4.75);
    }
};

TILTYARD_TEST(ActionTimelineTest)
#include "ActionTimelineTest.moc"
