#pragma once

#include "core/melee/FighterState.h"
#include "core/melee/actions/ActionStateMachine.h"

namespace tiltyard::melee {

/// One fighter's actions through one tick, as `BodyPath` is its motion.
///
/// Movement gives it each input and asks it what the fighter is doing, which runs the state machine and keeps each
/// change. The solver then commits those changes in order of time with the contacts. A contact or a death discards the
/// changes after it, and only those are worked out again.
class ActionTimeline {
public:
    /// `input` is what the body holds at `start`. A dead fighter's state never changes.
    ActionTimeline(const ActionStateMachine& machine, FighterState& fighter, ActionInput input, double start,
                   bool alive);

    const MoveSet& moveSet() const { return machine_.moveSet(); }
    const ActionStateMachine& machine() const { return machine_; }
    FighterState& fighter() const { return *fighter_; }
    SwingRecord& swingRecord() const { return fighter_->swingRecord; }

    /// That of the committed state.
    const ActiveAttack& swing() const { return committed_.swing; }

    /// Inputs come in order of time. All those of one instant apply before a press among them does.
    void addInput(double t, ActionInput input, ActionTriggers triggers = {});

    /// `t` must be the time that the solver has reached.
    void addReaction(double t, Reaction reaction);

    /// The earliest death counts.
    void addDeath(double t);

    /// The state at a time, and when it next changes as far as is known. It is valid until the next call.
    struct Span {
        const ActionState& state;
        const ActiveAttack& swing;
        double until = never;
    };

    /// Runs the state machine up to `t`, which must not be before that of an earlier call.
    Span advanceTo(double t);

    /// The time of the first change that has not been committed, or `never`.
    double nextChange() const;

    /// Whether a reaction or a death has yet to be committed. Neither waits for the next tick.
    bool isInterrupted() const { return !committed_.dead && (reaction_ || diesAt_ != never); }

    /// Applies the change at `nextChange` to the fighter's state.
    Transitions commitNext();

    /// Gives the swing that has just been committed the pitch that auto-aim chose. No time depends on it.
    void setAutoPitch(double degrees);

    /// Leaves the inputs that were not committed to the next tick.
    void finish();

private:
    struct TimedInput {
        double t = 0;
        ActionInput input;
        ActionTriggers triggers;
    };

    /// How far the state machine has run, and what follows from its state there.
    struct Cursor {
        double t = 0;
        std::size_t inputsTaken = 0;
        bool dead = false;
        ActiveAttack swing;
        double nextTimer = never;
    };

    struct Change {
        ActionState state;
        Cursor cursor;
        Transitions transitions;
    };

    void readState(const ActionState& state, Cursor& cursor) const;
    double nextChangeAfter(const Cursor& cursor) const;
    Transitions runOnce(ActionState& state, Cursor& cursor, double t, const Reaction& reaction) const;
    void discardFrom(double t);

    ActionStateMachine machine_;
    FighterState* fighter_;
    ActionInput initialInput_;
    std::vector<TimedInput> inputs_;
    std::optional<Reaction> reaction_;
    double reactsAt_ = never;
    double diesAt_ = never;

    Cursor committed_;
    std::vector<Change> changes_; ///< Not yet committed, in order of time.
};

} // namespace tiltyard::melee
