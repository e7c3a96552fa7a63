#include "core/melee/ActionStateMachine.h"

#include "core/melee/SwingPath.h"
#include "core/melee/motion/AnimTracks.h"
#include "core/melee/reasons/SwingReasons.h"

#include <algorithm>
#include <utility>

namespace tiltyard::melee {

namespace {

// Cross-fades that no field sets, in seconds.
constexpr double locomotionFade = 0.15;
constexpr double flinchFade = 0.06;
constexpr double deathFade = 0.1;

double jumpEndTime(const MoveSet* moveSet, const FighterState& state) {
    constexpr double maxJumpDuration = 0.6;
    if (!state.jumping || !moveSet || state.locomotion.empty() ||
        state.locomotion.back().animState != AnimState::Jump) {
        return never;
    }
    const Clip* clip = moveSet->clip(ClipRole::Jump);
    return state.locomotion.back().start + std::min(clip ? clip->duration : 0, maxJumpDuration);
}

AnimState locomotionStateOf(const FighterState& state) {
    const bool moving = movementOf(state.stick) != Movement::Still;
    switch (state.movementMode) {
    case MovementMode::Swim:
        return AnimState::Swim;
    case MovementMode::Air:
        return state.jumping ? AnimState::Jump : AnimState::Fall;
    case MovementMode::Crouch:
        return moving ? AnimState::CrouchWalk : AnimState::Crouch;
    case MovementMode::Ground:
        break;
    }
    return !moving ? AnimState::Idle : state.walk || glm::length(state.stick) <= 0.5 ? AnimState::Walk : AnimState::Run;
}

double nextAttackAllowedAt(const ActiveAttack& swing, const FighterState& state) {
    return std::max(state.stunnedUntil, swing ? swing.start + swing.timing->cancelTime() : distantPast);
}

} // namespace

const TimedWindow* ActiveAttack::windowAt(double t, Hand weaponHand, const Weapon& weapon) const {
    if (!resolved) {
        return nullptr;
    }
    const auto open = std::ranges::find_if(timing->windows(), [&](const TimedWindow& window) {
        return t >= start + window.opens - timeEpsilon && t <= start + window.closes + timeEpsilon &&
               strikesWith(window.hand, weaponHand, weapon);
    });
    return open == timing->windows().end() ? nullptr : &*open;
}

ActiveAttack activeAttackOf(const MoveSet* moveSet, const FighterState& state) {
    const ResolvedAttack* resolved = moveSet && state.swing ? moveSet->attack(state.swing->attack) : nullptr;
    return resolved ? ActiveAttack{resolved, &moveSet->timing(*resolved, state.swing->stance), state.swing->start}
                    : ActiveAttack{};
}

const WeaponCollider* colliderInHand(const CombatAssets& assets, const Actor& actor, const FighterState& state,
                                     Hand hand) {
    if (actor.kind != ActorKind::Fighter) {
        return nullptr;
    }
    const WeaponCollider* main = assets.collider(state.weapon);
    if (hand != Hand::Left) {
        return main;
    }
    return state.offhand.empty() || (main && main->weapon->twoHanded) ? nullptr : assets.collider(state.offhand);
}

const AttackTable* attackTableOf(const CombatAssets& assets, const Actor& actor, const FighterState& state) {
    const WeaponCollider* main = colliderInHand(assets, actor, state, Hand::Right);
    const WeaponCollider* selected = main ? main : colliderInHand(assets, actor, state, Hand::Left);
    return selected ? selected->table : nullptr;
}

double nextChangeTime(const MoveSet* moveSet, const FighterState& state) {
    double next = std::min(state.inputs.empty() ? never : state.inputs.front().at, jumpEndTime(moveSet, state));
    const ActiveAttack swing = activeAttackOf(moveSet, state);
    if (state.swing) {
        // A swing whose attack an edit has removed ends at once.
        next = std::min(next, swing ? swing.start + swing.timing->duration() : state.clock);
    }
    if (state.pressedAt != distantPast) {
        next = std::min(next, nextAttackAllowedAt(swing, state));
    }
    if (state.stunnedUntil != distantPast) {
        next = std::min(next, state.stunnedUntil);
    }
    return std::max(next, state.clock);
}

ActionStateMachine::ActionStateMachine(const CombatAssets& assets, const Actor& actor, std::string_view name,
                                       FighterState& state, std::vector<Event>* log, bool withReasons)
    : assets_(&assets), actor_(&actor), name_(name), moveSet_(assets.moveSetOf(actor)), state_(&state), log_(log),
      withReasons_(withReasons && log) {}

void ActionStateMachine::applyDueChanges(double t) {
    FighterState& state = *state_;
    const double due = t + timeEpsilon;
    state.clock = std::max(state.clock, t);
    if (const ActiveAttack active = swing(); state.swing && !active) {
        endSwing(t, SwingOutcome::Interrupted, withReasons_ ? explainEditInterrupt() : Reason{});
    } else if (active && active.start + active.timing->duration() <= due) {
        endSwing(t, std::nullopt);
    }
    if (jumpEndTime(moveSet_, state) <= due) {
        state.jumping = false;
    }
    if (state.stunnedUntil <= due) {
        state.stunnedUntil = distantPast;
    }

    const auto firstPending = std::ranges::upper_bound(state.inputs, due, {}, &FighterInput::at);
    const bool dies =
        std::any_of(state.inputs.begin(), firstPending, [](const FighterInput& input) { return input.dies; });
    std::for_each(state.inputs.begin(), firstPending, [this](const FighterInput& input) { applyInput(input); });
    state.inputs.erase(state.inputs.begin(), firstPending);
    if (dies) {
        die(t);
    }
    if (state.dead || !moveSet_) {
        state.pressedAt = distantPast;
        return;
    }

    if (state.nextWeapon && !state.swing) {
        state.weapon = *std::exchange(state.nextWeapon, std::nullopt);
    }
    tryAttack(t);
    updateGuard(t);
    updateLocomotion(t);
}

void ActionStateMachine::applyInput(const FighterInput& input) {
    FighterState& state = *state_;
    state.stick = input.stick.value_or(state.stick);
    state.movementMode = input.movementMode.value_or(state.movementMode);
    state.jumping = state.movementMode == MovementMode::Air && (state.jumping || input.jumped);
    state.block = input.block.value_or(state.block);
    state.walk = input.walk.value_or(state.walk);
    if (!input.stance.empty()) {
        state.stance = input.stance;
    }
    if (!input.weapon.empty()) {
        state.nextWeapon = input.weapon;
    }
    if (input.attack) {
        state.pressedAt = input.at;
    }
}

Cell ActionStateMachine::currentCell() const {
    return {state_->stance, state_->movementMode, movementOf(state_->stick)};
}

void ActionStateMachine::tryAttack(double t) {
    FighterState& state = *state_;
    if (state.pressedAt == distantPast || nextAttackAllowedAt(swing(), state) > t + timeEpsilon) {
        return;
    }
    const double waited = t - std::exchange(state.pressedAt, distantPast);
    const AttackTable* table = attackTableOf(*assets_, *actor_, state);
    if (!table || waited > assets_->project().settings.inputBuffer + timeEpsilon) {
        return;
    }
    const Cell chosen = currentCell();
    const std::optional<std::size_t> rule = winningRule(table->attacks, chosen);
    const ResolvedAttack* resolved = rule ? moveSet_->attack(table->attacks[*rule].attack) : nullptr;
    if (!resolved) {
        return;
    }
    endSwing(t, std::nullopt);
    const Attack& attack = *resolved->attack;
    state.guard.clear();
    state.swing = Swing{.attack = attack.name, .stance = chosen.stance, .start = t, .trackedUntil = t};
    crossFadeTo(state.actions, {.animState = AnimState::Attack,
                                .start = t,
                                .fadeIn = attack.blend,
                                .name = attack.name,
                                .stance = chosen.stance});
    if (log_) {
        log_->push_back({t, std::string(name_), SwingEvent{attack.name, chosen.stance, chosen.physics, chosen.movement},
                         withReasons_ ? explainAttackChoice(*table, *rule, chosen, waited) : Reason{}});
    }
}

void ActionStateMachine::updateGuard(double t) {
    FighterState& state = *state_;
    if (state.block && state.stunnedAt(t)) {
        return;
    }
    const AttackTable* table = state.block && !state.swing ? attackTableOf(*assets_, *actor_, state) : nullptr;
    const ResolvedGuard* wanted = table ? moveSet_->guard(guardIn(*table, currentCell())) : nullptr;
    if (wanted && wanted->guard->name != state.guard) {
        state.guard = wanted->guard->name;
        crossFadeTo(state.actions,
                    {.animState = AnimState::Guard, .start = t, .fadeIn = wanted->guard->blend, .name = state.guard});
    } else if (!wanted && !state.guard.empty()) {
        const ResolvedGuard* lowered = moveSet_->guard(state.guard);
        releaseTracks(state.actions, t, lowered ? lowered->guard->blend : 0);
        state.guard.clear();
    }
}

void ActionStateMachine::updateLocomotion(double t) {
    FighterState& state = *state_;
    const AnimState animState = actor_->kind == ActorKind::Fighter ? locomotionStateOf(state) : AnimState::Idle;
    const bool isMoving =
        animState == AnimState::Walk || animState == AnimState::Run || animState == AnimState::CrouchWalk;
    const bool backwards = isMoving && movementOf(state.stick) == Movement::Back;
    if (!state.locomotion.empty() && state.locomotion.back().animState == animState &&
        state.locomotion.back().backwards == backwards) {
        return;
    }
    // An actor spawns in its locomotion state, without a fade.
    const bool appearing = state.locomotion.empty() || (state.locomotion.size() == 1 && state.locomotion[0].start >= t);
    pushTrack(state.locomotion,
              {.animState = animState, .start = t, .fadeIn = appearing ? 0 : locomotionFade, .backwards = backwards});
}

void ActionStateMachine::endSwing(double t, std::optional<SwingOutcome> outcome, Reason reason) {
    FighterState& state = *state_;
    if (!state.swing) {
        return;
    }
    const ActiveAttack ended = swing();
    const int hits = state.swing->hits;
    if (log_) {
        if (withReasons_ && !outcome) {
            reason = explainSwingEnd(assets_->project(), *state.swing, ended);
        }
        const SwingOutcome completedOutcome = hits > 0 ? SwingOutcome::Hit : SwingOutcome::Miss;
        log_->push_back({std::max(t, state.swing->start), std::string(name_),
                         SwingEndEvent{hits, outcome.value_or(completedOutcome)}, std::move(reason)});
    }
    releaseTracks(state.actions, t, ended ? ended.attack().blendOut : 0);
    state.swing.reset();
}

void ActionStateMachine::stun(double t, double seconds) {
    if (seconds > 0) {
        state_->stunnedUntil = std::max(state_->stunnedUntil, t + seconds);
    }
}

void ActionStateMachine::flinch(double t, double seconds) {
    if (moveSet_ && moveSet_->clip(ClipRole::Hit) && state_->guard.empty() && seconds > 0) {
        releaseTracks(state_->actions, t, locomotionFade);
        pushTrack(state_->actions, {.animState = AnimState::Hit,
                                    .start = t,
                                    .fadeIn = flinchFade,
                                    .releaseAt = t + seconds,
                                    .fadeOut = locomotionFade});
    }
}

void ActionStateMachine::die(double t) {
    FighterState& state = *state_;
    if (state.dead) {
        return;
    }
    endSwing(t, SwingOutcome::Interrupted, withReasons_ ? explainDeathInterrupt(name_) : Reason{});
    state.dead = true;
    state.jumping = false;
    state.guard.clear();
    state.pressedAt = state.stunnedUntil = distantPast;
    if (moveSet_ && moveSet_->clip(ClipRole::Death)) {
        crossFadeTo(state.actions, {.animState = AnimState::Death, .start = t, .fadeIn = deathFade});
    } else if (moveSet_) {
        releaseTracks(state.actions, t, deathFade);
        pushTrack(state.locomotion, {.animState = AnimState::Idle, .start = t, .fadeIn = deathFade, .frozenAt = t});
    }
}

} // namespace tiltyard::melee
