#include "core/melee/Fighter.h"

#include "core/melee/SwingPath.h"
#include "core/melee/motion/Cues.h"
#include "core/melee/reasons/SwingReasons.h"

#include <algorithm>
#include <utility>

namespace tiltyard {

namespace {

// Cross-fades that no field sets, in seconds.
constexpr double gaitFade = 0.15;
constexpr double flinchFade = 0.06;
constexpr double deathFade = 0.1;

double endOfJump(const Repertoire* repertoire, const FighterState& state) {
    constexpr double longestJump = 0.6;
    if (!state.jumping || !repertoire || state.gaits.empty() || state.gaits.back().act != Act::Jump) {
        return never;
    }
    const Clip* clip = repertoire->clip(ClipRole::Jump);
    return state.gaits.back().start + std::min(clip ? clip->duration : 0, longestJump);
}

Act gaitOf(const FighterState& state) {
    const bool moving = movementOf(state.stick) != Movement::Still;
    switch (state.physics) {
    case Physics::Swim:
        return Act::Swim;
    case Physics::Air:
        return state.jumping ? Act::Jump : Act::Fall;
    case Physics::Crouch:
        return moving ? Act::CrouchWalk : Act::Crouch;
    case Physics::Ground:
        break;
    }
    return !moving ? Act::Idle : state.walk || glm::length(state.stick) <= 0.5 ? Act::Walk : Act::Run;
}

double freeToSwingAt(const SwingPlay& swing, const FighterState& state) {
    return std::max(state.stunnedUntil, swing ? swing.start + swing.timing->freeAfter() : longAgo);
}

} // namespace

const TimedWindow* SwingPlay::windowAt(double t, Hand holding, const Weapon& weapon) const {
    if (!play) {
        return nullptr;
    }
    const auto open = std::ranges::find_if(timing->windows(), [&](const TimedWindow& window) {
        return t >= start + window.opens - sameTime && t <= start + window.closes + sameTime &&
               strikesWith(window.hand, holding, weapon);
    });
    return open == timing->windows().end() ? nullptr : &*open;
}

SwingPlay swingPlayOf(const Repertoire* repertoire, const FighterState& state) {
    const AttackPlay* play = repertoire && state.swing ? repertoire->attack(state.swing->attack) : nullptr;
    return play ? SwingPlay{play, &repertoire->timing(*play, state.swing->stance), state.swing->start} : SwingPlay{};
}

const Blade* bladeIn(const Armament& armament, const Actor& actor, const FighterState& state, Hand hand) {
    if (actor.kind != ActorKind::Fighter) {
        return nullptr;
    }
    const Blade* main = armament.blade(state.weapon);
    if (hand != Hand::Left) {
        return main;
    }
    return state.offhand.empty() || (main && main->weapon->twoHanded) ? nullptr : armament.blade(state.offhand);
}

const Table* tableOf(const Armament& armament, const Actor& actor, const FighterState& state) {
    const Blade* main = bladeIn(armament, actor, state, Hand::Right);
    const Blade* ruling = main ? main : bladeIn(armament, actor, state, Hand::Left);
    return ruling ? ruling->table : nullptr;
}

double nextChangeOf(const Repertoire* repertoire, const FighterState& state) {
    double next = std::min(state.inputs.empty() ? never : state.inputs.front().at, endOfJump(repertoire, state));
    const SwingPlay swing = swingPlayOf(repertoire, state);
    if (state.swing) {
        // A swing whose attack has been edited away ends at once.
        next = std::min(next, swing ? swing.start + swing.timing->duration() : state.clock);
    }
    if (state.pressedAt != longAgo) {
        next = std::min(next, freeToSwingAt(swing, state));
    }
    if (state.stunnedUntil != longAgo) {
        next = std::min(next, state.stunnedUntil);
    }
    return std::max(next, state.clock);
}

Fighter::Fighter(const Armament& armament, const Actor& actor, std::string_view name, FighterState& state,
                 std::vector<Event>* log, bool explains)
    : armament_(&armament), actor_(&actor), name_(name), repertoire_(armament.repertoireOf(actor)), state_(&state),
      log_(log), explains_(explains && log) {}

void Fighter::changeAt(double t) {
    FighterState& state = *state_;
    const double due = t + sameTime;
    state.clock = std::max(state.clock, t);
    if (const SwingPlay going = swing(); state.swing && !going) {
        endSwing(t, SwingOutcome::Interrupted, explains_ ? whyCutShortByEdit() : Reason{});
    } else if (going && going.start + going.timing->duration() <= due) {
        endSwing(t, std::nullopt);
    }
    if (endOfJump(repertoire_, state) <= due) {
        state.jumping = false;
    }
    if (state.stunnedUntil <= due) {
        state.stunnedUntil = longAgo;
    }

    const auto later = std::ranges::upper_bound(state.inputs, due, {}, &FighterInput::at);
    const bool dies = std::any_of(state.inputs.begin(), later, [](const FighterInput& input) { return input.dies; });
    std::for_each(state.inputs.begin(), later, [this](const FighterInput& input) { takeInput(input); });
    state.inputs.erase(state.inputs.begin(), later);
    if (dies) {
        die(t);
    }
    if (state.dead || !repertoire_) {
        state.pressedAt = longAgo;
        return;
    }

    if (state.nextWeapon && !state.swing) {
        state.weapon = *std::exchange(state.nextWeapon, std::nullopt);
    }
    tryAttack(t);
    settleGuard(t);
    settleGait(t);
}

void Fighter::takeInput(const FighterInput& input) {
    FighterState& state = *state_;
    state.stick = input.stick.value_or(state.stick);
    state.physics = input.physics.value_or(state.physics);
    state.jumping = state.physics == Physics::Air && (state.jumping || input.jumped);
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

Cell Fighter::cell() const {
    return {state_->stance, state_->physics, movementOf(state_->stick)};
}

void Fighter::tryAttack(double t) {
    FighterState& state = *state_;
    if (state.pressedAt == longAgo || freeToSwingAt(swing(), state) > t + sameTime) {
        return;
    }
    const double waited = t - std::exchange(state.pressedAt, longAgo);
    const Table* rules = tableOf(*armament_, *actor_, state);
    if (!rules || waited > armament_->project().settings.inputBuffer + sameTime) {
        return;
    }
    const Cell chosen = cell();
    const std::optional<std::size_t> rule = winningRule(rules->attacks, chosen);
    const AttackPlay* play = rule ? repertoire_->attack(rules->attacks[*rule].attack) : nullptr;
    if (!play) {
        return;
    }
    endSwing(t, std::nullopt);
    const Attack& attack = *play->attack;
    state.guard.clear();
    state.swing = Swing{.attack = attack.name, .stance = chosen.stance, .start = t, .watchedUntil = t};
    takeOver(state.actions,
             {.act = Act::Attack, .start = t, .fadeIn = attack.blend, .name = attack.name, .stance = chosen.stance});
    if (log_) {
        log_->push_back({t, std::string(name_), SwingEvent{attack.name, chosen.stance, chosen.physics, chosen.movement},
                         explains_ ? whyChosen(*rules, *rule, chosen, waited) : Reason{}});
    }
}

void Fighter::settleGuard(double t) {
    FighterState& state = *state_;
    if (state.block && state.stunnedAt(t)) {
        return;
    }
    const Table* rules = state.block && !state.swing ? tableOf(*armament_, *actor_, state) : nullptr;
    const GuardPlay* wanted = rules ? repertoire_->guard(guardIn(*rules, cell())) : nullptr;
    if (wanted && wanted->guard->name != state.guard) {
        state.guard = wanted->guard->name;
        takeOver(state.actions, {.act = Act::Guard, .start = t, .fadeIn = wanted->guard->blend, .name = state.guard});
    } else if (!wanted && !state.guard.empty()) {
        const GuardPlay* lowered = repertoire_->guard(state.guard);
        releaseCues(state.actions, t, lowered ? lowered->guard->blend : 0);
        state.guard.clear();
    }
}

void Fighter::settleGait(double t) {
    FighterState& state = *state_;
    const Act act = actor_->kind == ActorKind::Fighter ? gaitOf(state) : Act::Idle;
    const bool strides = act == Act::Walk || act == Act::Run || act == Act::CrouchWalk;
    const bool backwards = strides && movementOf(state.stick) == Movement::Back;
    if (!state.gaits.empty() && state.gaits.back().act == act && state.gaits.back().backwards == backwards) {
        return;
    }
    // An actor appears in the gait that it has, and does not fade into it.
    const bool appearing = state.gaits.empty() || (state.gaits.size() == 1 && state.gaits[0].start >= t);
    addCue(state.gaits, {.act = act, .start = t, .fadeIn = appearing ? 0 : gaitFade, .backwards = backwards});
}

void Fighter::endSwing(double t, std::optional<SwingOutcome> outcome, Reason reason) {
    FighterState& state = *state_;
    if (!state.swing) {
        return;
    }
    const SwingPlay ended = swing();
    const int hits = state.swing->hits;
    if (log_) {
        if (explains_ && !outcome) {
            reason = whyEnded(armament_->project(), *state.swing, ended);
        }
        const SwingOutcome ranItsCourse = hits > 0 ? SwingOutcome::Hit : SwingOutcome::Miss;
        log_->push_back({std::max(t, state.swing->start), std::string(name_),
                         SwingEndEvent{hits, outcome.value_or(ranItsCourse)}, std::move(reason)});
    }
    releaseCues(state.actions, t, ended ? ended.attack().blendOut : 0);
    state.swing.reset();
}

void Fighter::stun(double t, double seconds) {
    if (seconds > 0) {
        state_->stunnedUntil = std::max(state_->stunnedUntil, t + seconds);
    }
}

void Fighter::flinch(double t, double seconds) {
    if (repertoire_ && repertoire_->clip(ClipRole::Hit) && state_->guard.empty() && seconds > 0) {
        releaseCues(state_->actions, t, gaitFade);
        addCue(state_->actions,
               {.act = Act::Hit, .start = t, .fadeIn = flinchFade, .release = t + seconds, .fadeOut = gaitFade});
    }
}

void Fighter::die(double t) {
    FighterState& state = *state_;
    if (state.dead) {
        return;
    }
    endSwing(t, SwingOutcome::Interrupted, explains_ ? whyCutShortByDeath(name_) : Reason{});
    state.dead = true;
    state.jumping = false;
    state.guard.clear();
    state.pressedAt = state.stunnedUntil = longAgo;
    if (repertoire_ && repertoire_->clip(ClipRole::Death)) {
        takeOver(state.actions, {.act = Act::Death, .start = t, .fadeIn = deathFade});
    } else if (repertoire_) {
        releaseCues(state.actions, t, deathFade);
        addCue(state.gaits, {.act = Act::Idle, .start = t, .fadeIn = deathFade, .frozen = t});
    }
}

} // namespace tiltyard
