#include "core/melee/actions/ActionTimeline.h"

#include "core/melee/motion/AnimTracks.h"

#include <algorithm>
#include <utility>

namespace tiltyard::melee {

ActionTimeline::ActionTimeline(const ActionStateMachine& machine, FighterState& fighter, ActionInput input,
                               double start, bool alive)
    : machine_(machine), fighter_(&fighter), initialInput_(std::move(input)), committed_{.t = start, .dead = !alive} {
    ActionState& state = fighter.action;
    removeEndedTracks(state.locomotion, state.clock.toLocal(start));
    removeEndedTracks(state.actions, state.clock.toLocal(start));
    readState(state, committed_);
    if (fighter.inputChanged) {
        inputs_.push_back({start, initialInput_});
    }
}

void ActionTimeline::addInput(double t, ActionInput input, ActionTriggers triggers) {
    if (triggers != ActionTriggers{} || input != (inputs_.empty() ? initialInput_ : inputs_.back().input)) {
        discardFrom(t);
        inputs_.push_back({t, std::move(input), std::move(triggers)});
    }
}

void ActionTimeline::addReaction(double t, Reaction reaction) {
    changes_.clear();
    reaction_ = std::move(reaction);
    reactsAt_ = t;
}

void ActionTimeline::addDeath(double t) {
    if (t < diesAt_) {
        discardFrom(t);
        diesAt_ = t;
    }
}

void ActionTimeline::discardFrom(double t) {
    while (!changes_.empty() && changes_.back().cursor.t >= t - timeEpsilon) {
        changes_.pop_back();
    }
}

ActionTimeline::Span ActionTimeline::advanceTo(double t) {
    for (;;) {
        const ActionState& state = changes_.empty() ? fighter_->action : changes_.back().state;
        const Cursor& cursor = changes_.empty() ? committed_ : changes_.back().cursor;
        const double next = nextChangeAfter(cursor);
        if (next > t + timeEpsilon) {
            return {state, cursor.swing, next};
        }
        Change change{state, cursor};
        change.transitions = runOnce(change.state, change.cursor, next, {});
        changes_.push_back(std::move(change));
    }
}

double ActionTimeline::nextChange() const {
    if (!changes_.empty()) {
        return changes_.front().cursor.t;
    }
    return committed_.dead ? never : std::min(reactsAt_, nextChangeAfter(committed_));
}

Transitions ActionTimeline::commitNext() {
    if (changes_.empty()) {
        const double t = nextChange();
        Reaction reaction;
        if (reactsAt_ <= t + timeEpsilon) {
            reaction = *std::exchange(reaction_, std::nullopt);
            reactsAt_ = never;
        }
        return runOnce(fighter_->action, committed_, t, reaction);
    }
    Change change = std::move(changes_.front());
    changes_.erase(changes_.begin());
    fighter_->action = std::move(change.state);
    committed_ = change.cursor;
    return std::move(change.transitions);
}

void ActionTimeline::setAutoPitch(double degrees) {
    const Swing started = fighter_->action.swing.value();
    const auto setIn = [&](ActionState& state, Cursor& cursor) {
        if (state.swing && state.swing->start == started.start && state.swing->attack == started.attack) {
            state.swing->autoPitch = degrees;
            cursor.swing.autoPitch = degrees;
        }
        for (AnimTrack& track : state.actions) {
            if (track.animState == AnimState::Attack && track.start == started.start && track.name == started.attack) {
                track.autoPitch = degrees;
            }
        }
    };
    setIn(fighter_->action, committed_);
    for (Change& change : changes_) {
        setIn(change.state, change.cursor);
    }
}

void ActionTimeline::finish() {
    fighter_->inputChanged = !committed_.dead && committed_.inputsTaken < inputs_.size();
}

void ActionTimeline::readState(const ActionState& state, Cursor& cursor) const {
    cursor.swing = activeAttackOf(&moveSet(), state);
    cursor.nextTimer = cursor.dead ? never : machine_.nextTimer(state, cursor.swing);
}

double ActionTimeline::nextChangeAfter(const Cursor& cursor) const {
    if (cursor.dead) {
        return never;
    }
    const double input = cursor.inputsTaken < inputs_.size() ? inputs_[cursor.inputsTaken].t : never;
    // A death may come to light after the tick's later changes have been committed. It keeps its own time.
    return std::min(diesAt_, std::max(cursor.t, std::min(input, cursor.nextTimer)));
}

Transitions ActionTimeline::runOnce(ActionState& state, Cursor& cursor, double t, const Reaction& reaction) const {
    cursor.t = t;
    if (diesAt_ <= t + timeEpsilon) {
        cursor.dead = true;
        Transitions transitions = machine_.die(state, t, reaction);
        readState(state, cursor);
        return transitions;
    }
    ActionTriggers triggers;
    for (std::size_t& i = cursor.inputsTaken; i < inputs_.size() && inputs_[i].t <= t + timeEpsilon; ++i) {
        std::ranges::copy(inputs_[i].triggers.presses, std::back_inserter(triggers.presses));
        triggers.jumped = triggers.jumped || inputs_[i].triggers.jumped;
    }
    const ActionInput& input = cursor.inputsTaken == 0 ? initialInput_ : inputs_[cursor.inputsTaken - 1].input;
    Transitions transitions = machine_.update(state, t, input, triggers, reaction);
    readState(state, cursor);
    return transitions;
}

} // namespace tiltyard::melee
