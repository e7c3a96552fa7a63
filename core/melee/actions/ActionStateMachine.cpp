#include "core/melee/actions/ActionStateMachine.h"

#include "core/melee/motion/AnimTracks.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::melee {
namespace {

// Cross-fades that no field sets, in seconds.
constexpr double locomotionFade = 0.15;
constexpr double flinchFade = 0.06;
constexpr double deathFade = 0.1;

// A gait follows the stick in steps, in degrees, so that a trembling thumb starts no cross-fades.
constexpr double headingStep = 15;
constexpr double minHeadingChange = 10;

double jumpEndTime(const MoveSet& moveSet, const ActionState& state) {
    constexpr double maxJumpDuration = 0.6;
    if (!state.jumping || state.locomotion.empty() || state.locomotion.back().animState != AnimState::Jump) {
        return never;
    }
    const Clip* clip = moveSet.clip(ClipRole::Jump);
    return state.locomotion.back().start + std::min(clip ? clip->duration : 0, maxJumpDuration);
}

AnimState locomotionStateOf(const ActionInput& input, bool jumping) {
    const bool moving = movementOf(input.stick) != Movement::Still;
    switch (input.movementMode) {
    case MovementMode::Swim:
        return AnimState::Swim;
    case MovementMode::Air:
        return jumping ? AnimState::Jump : AnimState::Fall;
    case MovementMode::Crouch:
        return moving ? AnimState::CrouchWalk : AnimState::Crouch;
    case MovementMode::Ground:
        break;
    }
    return !moving ? AnimState::Idle : input.walk || glm::length(input.stick) <= 0.5 ? AnimState::Walk : AnimState::Run;
}

double nextAttackAllowedAt(const ActiveAttack& swing, const ActionState& state) {
    return std::max(state.stunnedUntil, swing ? swing.localStart + swing.timing->cancelTime() : distantPast);
}

Cell cellOf(const ActionInput& input) {
    return {input.stance, input.movementMode, movementOf(input.stick)};
}

} // namespace

/// One run of the machine. It works in the actor's local time.
class ActionStateMachine::Update {
public:
    Update(const ActionStateMachine& machine, ActionState& state, double t)
        : machine_(machine), moveSet_(machine.moveSet()), state_(state), now_(state.clock.toLocal(t)),
          transitions_{.t = t} {}

    Transitions run(const ActionInput& input, ActionTriggers triggers, const Reaction& reaction) {
        applyReaction(reaction);
        applyTimers();
        state_.jumping = input.movementMode == MovementMode::Air && (state_.jumping || triggers.jumped);
        if (triggers.attack) {
            state_.pressedAt = now_;
        }
        if (!state_.swing) {
            state_.weapon = input.weapon;
        }
        tryAttack(input);
        updateGuard(input);
        updateLocomotion(input);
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
        state_.pressedAt = state_.stunnedUntil = distantPast;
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
    ActiveAttack swing() const { return activeAttackOf(&moveSet_, state_); }
    const AttackTable* table() const { return attackTableOf(*machine_.assets_, *machine_.actor_, state_); }
    bool isDue(double local) const { return local <= now_ + timeEpsilon; }

    void applyReaction(const Reaction& reaction) {
        if (reaction.endsSwing) {
            endSwing(SwingEnded::Cause::Contact, reaction);
        }
        if (reaction.stun > 0) {
            state_.stunnedUntil = std::max(state_.stunnedUntil, now_ + reaction.stun);
        }
        if (reaction.flinch > 0 && moveSet_.clip(ClipRole::Hit) && state_.guard.empty()) {
            releaseTracks(state_.actions, now_, locomotionFade);
            pushTrack(state_.actions, {.animState = AnimState::Hit,
                                       .start = now_,
                                       .fadeIn = flinchFade,
                                       .releaseAt = now_ + reaction.flinch,
                                       .fadeOut = locomotionFade});
        }
        state_.clock.pause(transitions_.t, reaction.hitStop);
    }

    void applyTimers() {
        if (const ActiveAttack active = swing(); !active) {
            endSwing(SwingEnded::Cause::Edit);
        } else if (isDue(active.localStart + active.timing->duration())) {
            endSwing(SwingEnded::Cause::Completed);
        }
        if (isDue(jumpEndTime(moveSet_, state_))) {
            state_.jumping = false;
        }
        if (isDue(state_.stunnedUntil)) {
            state_.stunnedUntil = distantPast;
        }
    }

    void tryAttack(const ActionInput& input) {
        if (state_.pressedAt == distantPast || !isDue(nextAttackAllowedAt(swing(), state_))) {
            return;
        }
        const double waited = now_ - std::exchange(state_.pressedAt, distantPast);
        const AttackTable* rules = table();
        if (!rules || waited > machine_.assets_->project().settings.inputBuffer + timeEpsilon) {
            return;
        }
        const Cell cell = cellOf(input);
        const std::optional<std::size_t> rule = winningRule(rules->attacks, cell);
        const ResolvedAttack* resolved = rule ? moveSet_.attack(rules->attacks[*rule].attack) : nullptr;
        if (!resolved) {
            return;
        }
        endSwing(SwingEnded::Cause::Completed);
        const Attack& attack = *resolved->attack;
        state_.guard.clear();
        state_.swing = Swing{.attack = attack.name, .stance = cell.stance, .start = now_};
        crossFadeTo(state_.actions, {.animState = AnimState::Attack,
                                     .start = now_,
                                     .fadeIn = attack.blend,
                                     .name = attack.name,
                                     .stance = cell.stance});
        transitions_.started = SwingStarted{rules, *rule, cell, waited};
    }

    void updateGuard(const ActionInput& input) {
        if (input.block && now_ < state_.stunnedUntil) {
            return;
        }
        const AttackTable* rules = input.block && !state_.swing ? table() : nullptr;
        const ResolvedGuard* wanted = rules ? moveSet_.guard(guardIn(*rules, cellOf(input))) : nullptr;
        if (wanted && wanted->guard->name != state_.guard) {
            state_.guard = wanted->guard->name;
            crossFadeTo(
                state_.actions,
                {.animState = AnimState::Guard, .start = now_, .fadeIn = wanted->guard->blend, .name = state_.guard});
        } else if (!wanted && !state_.guard.empty()) {
            const ResolvedGuard* lowered = moveSet_.guard(state_.guard);
            releaseTracks(state_.actions, now_, lowered ? lowered->guard->blend : 0);
            state_.guard.clear();
        }
    }

    void updateLocomotion(const ActionInput& input) {
        std::vector<AnimTrack>& tracks = state_.locomotion;
        const AnimState animState = locomotionStateOf(input, state_.jumping);
        const bool isMoving =
            animState == AnimState::Walk || animState == AnimState::Run || animState == AnimState::CrouchWalk;
        const bool sameGait = !tracks.empty() && tracks.back().animState == animState;
        AnimTrack track{.animState = animState, .start = now_};
        if (const DirectionalGait* gait = moveSet_.gait(static_cast<ClipRole>(animState))) {
            const double heading = glm::degrees(std::atan2(input.stick.x, input.stick.y));
            track.heading = std::round(heading / headingStep) * headingStep;
            if (sameGait) {
                const AnimTrack& playing = tracks.back();
                if (std::abs(wrapDegrees(heading - playing.heading)) < minHeadingChange) {
                    return;
                }
                track.phase =
                    glm::fract(playing.phase + (now_ - playing.start) / gait->blendAt(playing.heading).period());
            }
        } else {
            track.backwards = isMoving && movementOf(input.stick) == Movement::Back;
            if (sameGait && tracks.back().backwards == track.backwards) {
                return;
            }
        }
        // An actor spawns in its locomotion state, without a fade.
        const bool spawning = tracks.empty() || (tracks.size() == 1 && tracks[0].start >= now_);
        track.fadeIn = spawning ? 0 : locomotionFade;
        pushTrack(tracks, std::move(track));
    }

    /// Does nothing if there is no swing.
    void endSwing(SwingEnded::Cause cause, const Reaction& reaction = {}) {
        if (!state_.swing) {
            return;
        }
        const ActiveAttack ended = swing();
        transitions_.ended = SwingEnded{cause, ended, reaction};
        releaseTracks(state_.actions, now_, ended ? ended.attack().blendOut : 0);
        state_.swing.reset();
    }

    const ActionStateMachine& machine_;
    const MoveSet& moveSet_;
    ActionState& state_;
    double now_;
    Transitions transitions_;
};

double ActionStateMachine::nextTimer(const ActionState& state) const {
    double next = jumpEndTime(*moveSet_, state);
    const ActiveAttack swing = activeAttackOf(moveSet_, state);
    if (state.swing) {
        // A swing whose attack an edit has removed ends at once.
        next = std::min(next, swing ? swing.localStart + swing.timing->duration() : distantPast);
    }
    if (state.pressedAt != distantPast) {
        next = std::min(next, nextAttackAllowedAt(swing, state));
    }
    if (state.stunnedUntil != distantPast) {
        next = std::min(next, state.stunnedUntil);
    }
    return state.clock.toWorld(next);
}

Transitions ActionStateMachine::update(ActionState& state, double t, const ActionInput& input, ActionTriggers triggers,
                                       const Reaction& reaction) const {
    return Update(*this, state, t).run(input, triggers, reaction);
}

Transitions ActionStateMachine::die(ActionState& state, double t, const Reaction& reaction) const {
    return Update(*this, state, t).die(reaction);
}

} // namespace tiltyard::melee
