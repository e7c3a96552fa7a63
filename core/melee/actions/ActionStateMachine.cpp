#include "core/melee/actions/ActionStateMachine.h"

#include "core/melee/actions/LocomotionState.h"
#include "core/melee/actions/Meters.h"
#include "core/melee/motion/AnimTracks.h"

#include <algorithm>
#include <utility>

namespace tiltyard::melee {
namespace {

// Cross-fades that no field sets, in seconds.
constexpr double flinchFade = 0.06;
constexpr double deathFade = 0.1;

double nextCueAt(const ActiveAttack& active, const Swing& swing) {
    const std::vector<TimedWindow>& cues = active.timing->windowsOf(WindowKind::Cue);
    return swing.cuesSent < cues.size() ? active.firstLocalTimeAt(cues[swing.cuesSent].opens) : never;
}

} // namespace

/// One run of the machine. It works in the actor's local time.
class ActionStateMachine::Update {
public:
    Update(const ActionStateMachine& machine, ActionState& state, double t)
        : machine_(machine), moveSet_(machine.moveSet()), state_(state), now_(state.clock.toLocal(t)),
          transitions_{.t = t} {}

    Transitions run(const ActionInput& input, const ActionTriggers& triggers, const Reaction& reaction) {
        MoveSelector selector(*machine_.assets_, moveSet_, state_, input, transitions_.t, transitions_.presses);
        state_.updatedAt = now_;
        sendCues();
        applyReaction(reaction, input);
        endChargeOnRelease(input);
        for (const Press& press : triggers.presses) {
            selector.buffer(press);
        }
        if (!state_.inHitStop) {
            // A link at the very end of a clip comes before that end.
            start(transitions_.started ? std::nullopt : selector.fromLinks(), input);
            applyTimers();
        }
        state_.jumping = input.movementMode == MovementMode::Air && (state_.jumping || triggers.jumped);
        if (state_.inHitStop) {
            return std::move(transitions_);
        }
        if (!state_.swing) {
            changeWeapon(input.weapon);
            playOnEmpty(project().meters.find(state_.spentMeter), input);
        }
        start(transitions_.started ? std::nullopt : selector.fromTable(table()), input);
        updateGuard(input);
        updateLocomotion(moveSet_, state_, input, now_);
        return std::move(transitions_);
    }

    Transitions die(const Reaction& reaction) {
        if (reaction.endsSwing && reaction.endsSwing != SwingOutcome::Interrupted) {
            endSwing(SwingEnded::Cause::Contact, reaction);
        }
        applyTimers();
        endSwing(SwingEnded::Cause::Death);
        state_.jumping = false;
        state_.guard.clear();
        state_.presses.clear();
        state_.stunnedUntil = distantPast;
        takeFromMeters(project().meters, reaction.drains, state_, transitions_.t);
        state_.clock.pause(transitions_.t, reaction.hitStop);
        if (moveSet_.clip(ClipRole::Death)) {
            crossFadeTo(state_.actions, {.animState = AnimState::Death, .start = now_, .fadeIn = deathFade});
        } else {
            releaseTracks(state_.actions, now_, deathFade);
            pushTrack(state_.locomotion,
                      {.animState = AnimState::Idle, .start = now_, .fadeIn = deathFade, .frozenAt = now_});
        }
        return std::move(transitions_);
    }

private:
    const Project& project() const { return machine_.assets_->project(); }
    ActiveAttack swing() const { return activeAttackOf(&moveSet_, state_); }
    const AttackTable* table() const { return attackTableOf(*machine_.assets_, *machine_.actor_, state_); }
    bool isDue(double local) const { return local <= now_ + timeEpsilon; }

    void applyReaction(const Reaction& reaction, const ActionInput& input) {
        if (state_.swing) {
            state_.swing->contacts.add(reaction.contacts);
        }
        if (reaction.endsSwing == SwingOutcome::Blocked) {
            state_.blockedSwing = state_.swing;
        }
        if (reaction.stunnedByBlow) {
            state_.blockedSwing.reset();
        }
        if (reaction.endsSwing) {
            endSwing(SwingEnded::Cause::Contact, reaction);
        }
        if (reaction.stun > 0) {
            state_.stunnedUntil = std::max(state_.stunnedUntil, now_ + reaction.stun);
        }
        if (reaction.guardBroken) {
            lowerGuard();
        }
        playOnEmpty(takeFromMeters(project().meters, reaction.drains, state_, transitions_.t), input);
        if (reaction.hitReaction && !transitions_.started) {
            force(MoveChoice::Cause::HitReaction, reaction.hitReaction->name, reaction.hitReaction->attack, input);
        }
        if (reaction.flinch > 0 && !transitions_.started && moveSet_.clip(ClipRole::Hit) && state_.guard.empty()) {
            releaseTracks(state_.actions, now_, locomotionFade);
            pushTrack(state_.actions, {.animState = AnimState::Hit,
                                       .start = now_,
                                       .fadeIn = flinchFade,
                                       .releaseAt = now_ + reaction.flinch,
                                       .fadeOut = locomotionFade});
        }
        state_.clock.pause(transitions_.t, reaction.hitStop);
        state_.inHitStop = state_.clock.resumesAt() > transitions_.t + timeEpsilon;
    }

    void applyTimers() {
        if (const ActiveAttack active = swing(); !active) {
            endSwing(SwingEnded::Cause::Edit);
        } else if (!transitions_.started && isDue(active.lastLocalTimeAt(active.timing->duration()))) {
            endSwing(SwingEnded::Cause::Completed);
        }
        if (isDue(jumpEndTime(moveSet_, state_))) {
            state_.jumping = false;
        }
        if (isDue(state_.stunnedUntil)) {
            state_.stunnedUntil = distantPast;
        }
    }

    void sendCues() {
        const ActiveAttack active = swing();
        while (active && state_.swing && isDue(nextCueAt(active, *state_.swing))) {
            const TimedWindow& cue = active.timing->windowsOf(WindowKind::Cue)[state_.swing->cuesSent++];
            transitions_.cues.push_back(active.sourceOf(cue).name);
        }
    }

    void endChargeOnRelease(const ActionInput& input) {
        if (!state_.swing || !state_.swing->charging || input.isDown(state_.swing->button)) {
            return;
        }
        Swing& current = *state_.swing;
        const ActiveAttack active = swing();
        const double chargeAt = active ? active.timing->chargeAt().value_or(0) : 0;
        current.charging = false;
        current.wait = std::clamp(now_ - current.start - chargeAt, 0.0, current.wait);
        for (AnimTrack& track : state_.actions) {
            if (track.animState == AnimState::Attack && track.start == current.start) {
                track.wait = current.wait;
            }
        }
    }

    void changeWeapon(const std::string& weapon) {
        if (state_.weapon != weapon) {
            state_.weapon = weapon;
            state_.blockedSwing.reset();
        }
    }

    /// `meter` may be null.
    void playOnEmpty(const Meter* meter, const ActionInput& input) {
        if (meter) {
            state_.spentMeter.clear();
            force(MoveChoice::Cause::EmptyMeter, meter->name, meter->onEmpty, input);
        }
    }

    /// Starts a move that the fighter did not choose. It is free, and no stun delays it.
    void force(MoveChoice::Cause cause, const std::string& source, const std::string& attack,
               const ActionInput& input) {
        if (const ResolvedAttack* resolved = moveSet_.attack(attack)) {
            endSwing(SwingEnded::Cause::Forced, {}, attack);
            play({cause, resolved->attack, {input.stance, input.movementMode, movementOf(input.stick), {}}, source},
                 input);
        }
    }

    /// Starts a move that a press or a link chose, if there is one.
    void start(const std::optional<MoveChoice>& choice, const ActionInput& input) {
        if (!choice) {
            return;
        }
        const ActiveAttack active = swing();
        const bool completed = active && isDue(active.lastLocalTimeAt(active.timing->duration()));
        endSwing(completed ? SwingEnded::Cause::Completed : SwingEnded::Cause::Replaced, {}, choice->attack->name);
        state_.stunnedUntil = distantPast;
        if (const Meter* spent = takeFromMeters(project().meters, choice->attack->costs, state_, transitions_.t)) {
            state_.spentMeter = spent->name;
        }
        play(*choice, input);
    }

    void play(const MoveChoice& choice, const ActionInput& input) {
        const Attack& attack = *choice.attack;
        const Cell& cell = choice.cell;
        const bool charging = attack.charge && input.isDown(cell.button);
        const double wait = charging ? attack.charge->full : 0;
        state_.guard.clear();
        state_.blockedSwing.reset();
        state_.swing = Swing{attack.name, cell.stance, now_, cell.button, charging, wait};
        state_.swing->lockOn = attack.autoAim ? input.lockOn : std::string();
        for (BufferedPress& press : state_.presses) {
            press.awaitsLink = false;
        }
        crossFadeTo(state_.actions, {.animState = AnimState::Attack,
                                     .start = now_,
                                     .fadeIn = attack.blend,
                                     .name = attack.name,
                                     .stance = cell.stance,
                                     .wait = wait});
        transitions_.started = choice;
        sendCues();
    }

    void updateGuard(const ActionInput& input) {
        if (input.block && now_ < state_.stunnedUntil) {
            return;
        }
        const AttackTable* rules = input.block && !state_.swing ? table() : nullptr;
        const ResolvedGuard* wanted =
            rules ? moveSet_.guard(guardIn(*rules, withStick({input.stance}, input.stick, rules->guards))) : nullptr;
        if (wanted && wanted->guard->name != state_.guard) {
            state_.guard = wanted->guard->name;
            crossFadeTo(
                state_.actions,
                {.animState = AnimState::Guard, .start = now_, .fadeIn = wanted->guard->blend, .name = state_.guard});
        } else if (!wanted) {
            lowerGuard();
        }
    }

    void lowerGuard() {
        if (!state_.guard.empty()) {
            const ResolvedGuard* lowered = moveSet_.guard(state_.guard);
            releaseTracks(state_.actions, now_, lowered ? lowered->guard->blend : 0);
            state_.guard.clear();
        }
    }

    /// Does nothing if there is no swing.
    void endSwing(SwingEnded::Cause cause, const Reaction& reaction = {}, const std::string& next = {}) {
        if (!state_.swing) {
            return;
        }
        const ActiveAttack ended = swing();
        transitions_.ended = SwingEnded{cause, ended, reaction, next};
        releaseTracks(state_.actions, now_, ended ? ended.attack().blendOut : 0);
        state_.swing.reset();
    }

    const ActionStateMachine& machine_;
    const MoveSet& moveSet_;
    ActionState& state_;
    double now_;
    Transitions transitions_;
};

double ActionStateMachine::nextTimer(const ActionState& state, const ActiveAttack& swing) const {
    if (state.inHitStop) {
        return state.clock.resumesAt();
    }
    double next =
        std::min(jumpEndTime(*moveSet_, state), MoveSelector::nextTimer(assets_->project(), *moveSet_, state, swing));
    if (state.swing) {
        // A swing whose attack an edit has removed ends at once.
        next = swing ? std::min({next, swing.lastLocalTimeAt(swing.timing->duration()), nextCueAt(swing, *state.swing)})
                     : distantPast;
    }
    if (state.stunnedUntil != distantPast) {
        next = std::min(next, state.stunnedUntil);
    }
    return state.clock.toWorld(next);
}

Transitions ActionStateMachine::update(ActionState& state, double t, const ActionInput& input,
                                       const ActionTriggers& triggers, const Reaction& reaction) const {
    return Update(*this, state, t).run(input, triggers, reaction);
}

bool ActionStateMachine::isBound(const ActionState& state, const ActionInput& input, const Press& press) const {
    return melee::isBound(*moveSet_, attackTableOf(*assets_, *actor_, state), state, input, press);
}

Transitions ActionStateMachine::die(ActionState& state, double t, const Reaction& reaction) const {
    return Update(*this, state, t).die(reaction);
}

} // namespace tiltyard::melee
