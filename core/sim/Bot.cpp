#include "core/sim/Bot.h"

#include "core/melee/Tactics.h"
#include "core/melee/motion/Cues.h"
#include "core/model/Defaults.h"
#include "core/sim/Tick.h"
#include "core/solids/SolidSet.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

constexpr double thoughtInterval = 0.05;

/// Enough of a stick to choose a cell, and too little to carry the fighter far.
constexpr double lean = 0.25;

std::vector<ScriptStep> repeatedPresses(const Tick& tick, const Body& body) {
    const double interval = std::max(body.actor().interval, 0.01);
    std::vector<ScriptStep> steps;
    const double passed = std::ceil((tick.from - sameTime - body.appearedAt) / interval);
    for (auto count = static_cast<std::int64_t>(std::max(0.0, passed));; ++count) {
        const double at = body.appearedAt + static_cast<double>(count) * interval;
        if (at >= tick.to - sameTime) {
            return steps;
        }
        steps.push_back({.at = std::max(at, tick.from), .attack = true});
    }
}

/// One thought of a bot: it faces its foe, guards against a swing that it has had time to see, closes in and attacks.
class Thought {
public:
    Thought(const Tick& tick, Body& body, double t)
        : tick_(tick), body_(body), mind_(body.fighter.mind), random_(*mind_.random), t_(t) {}

    ScriptStep run() {
        foe_ = findFoe();
        if (!foe_) {
            hold(Vec2(0), false, false);
            return step_;
        }
        const Vec3 way = horizontal(foe_->position - body_.position);
        distance_ = glm::length(way);
        if (distance_ > 0.01 && std::abs(wrapDegrees(yawOf(way) - body_.controls.yaw.value_or(body_.yaw))) > 2) {
            step_.yaw = yawOf(way);
        }
        noticeSwing();
        if (t_ < mind_.guardsUntil) {
            return step_;
        }
        if (body_.fighter.swing || body_.fighter.stunnedAt(t_)) {
            hold(Vec2(0), false, body_.controls.crouch && body_.fighter.swing);
        } else if (body_.actor().aggression <= 0) {
            hold(Vec2(0), true, false);
        } else {
            press();
        }
        return step_;
    }

private:
    Contender contender(const Body& body) const {
        return {tick_.stage.armament(), body.actor(), body.fighter, {body.position, yawRotation(body.yaw)}};
    }

    bool isFoe(const Body& other) const {
        const std::string& team = body_.actor().team;
        return &other != &body_ && other.alive() && isPawn(other.kind) && (team.empty() || team != other.actor().team);
    }

    /// It knows of what it can see, of what splashed within earshot, and of the foe that it already has.
    bool knowsOf(const Body& other) const {
        return other.name == mind_.foe || hears(other) ||
               !tick_.stage.solids().blocks({body_.centre(), other.centre()}, tick_.from);
    }

    bool hears(const Body& other) const {
        constexpr double memory = 2;
        constexpr double earshot = 40; // Metres, for a splash of size 1.
        const Immersion& wet = other.immersion;
        return t_ - wet.lastEntryAt < memory && glm::distance(body_.position, other.position) < earshot * wet.entrySize;
    }

    /// The nearest fighter, or if there is none the nearest other pawn.
    const Body* findFoe() {
        const Body* foe = mind_.foe.empty() ? nullptr : tick_.world.find(mind_.foe);
        if (t_ < mind_.looksAt && (!foe || isFoe(*foe))) {
            return foe;
        }
        mind_.looksAt = t_ + 0.5;
        foe = nullptr;
        std::pair<bool, double> nearest{true, never};
        for (const Body& other : tick_.world.bodies) {
            const std::pair rank{other.kind != ActorKind::Fighter, lengthSquared(other.position - body_.position)};
            if (rank < nearest && isFoe(other) && knowsOf(other)) {
                nearest = rank;
                foe = &other;
            }
        }
        mind_.foe = foe ? foe->name : std::string();
        return foe;
    }

    void hold(const Vec2& stick, bool block, bool crouch) {
        const Controls& held = body_.controls;
        step_.move = stick != held.move ? std::optional<Move>(stick) : std::nullopt;
        step_.block = block != held.block ? std::optional(block) : std::nullopt;
        step_.crouch = crouch != held.crouch ? std::optional(crouch) : std::nullopt;
    }

    void noticeSwing() {
        constexpr double threatening = 3.2;
        const SwingPlay swing = swingPlayOf(tick_.stage.armament().repertoireOf(foe_->actor()), foe_->fighter);
        if (!swing || swing.start == mind_.answered || t_ < swing.start + body_.actor().reactionTime) {
            return;
        }
        mind_.answered = swing.start;
        const double closes = swing.start + swing.timing->windUp() + swing.timing->active();
        const double aggression = body_.actor().aggression;
        if (body_.fighter.swing || t_ > closes || distance_ > threatening || random_.chance(aggression * aggression)) {
            return;
        }
        if (const std::optional<Movement> guard = bestGuard(contender(body_), contender(*foe_), t_)) {
            mind_.guardsUntil = closes + 0.02;
            hold(stickOf(*guard) * lean, true, false);
        }
    }

    /// Picks one of the cells at hand, now and then from a crouch or a jump.
    void makePlan() {
        const Contender self = contender(body_);
        const double luck = random_.unit();
        const Physics special = luck < 0.08 ? Physics::Crouch : luck < 0.16 ? Physics::Air : Physics::Ground;
        mind_.planPhysics = body_.physics == Physics::Swim ? Physics::Swim : special;
        std::vector<Movement> cells = every<Movement>();
        std::erase_if(cells, [&](Movement movement) { return !attackFor(self, mind_.planPhysics, movement); });
        if (cells.empty()) {
            return;
        }
        mind_.plan = cells[random_.below(cells.size())];
        const AttackPlay& play = *attackFor(self, mind_.planPhysics, *mind_.plan);
        const double reach = strikingDistance(self, play, foe_->radius, foe_->height);
        mind_.planDistance = std::max(reach - random_.between(0.1, 0.4), body_.radius + foe_->radius + 0.1);
    }

    void press() {
        constexpr double waitingDistance = 2.2;
        constexpr double slowing = 0.8; // Metres over which it eases off, so as not to overrun.
        if (t_ >= mind_.attacksAt && !mind_.plan) {
            makePlan();
        }
        const double wanted = mind_.plan ? mind_.planDistance : waitingDistance;
        if (!mind_.plan || distance_ > wanted) {
            const double ahead = distance_ - wanted;
            const double forward = ahead > slowing ? 1 : ahead > 0 ? 0.5 : ahead < -slowing ? -0.4 : 0;
            hold(Vec2(0, forward), false, false);
            return;
        }
        hold(stickOf(*mind_.plan) * lean, false, mind_.planPhysics == Physics::Crouch);
        step_.jump = mind_.planPhysics == Physics::Air;
        step_.attack = true;
        const AttackPlay* play = attackFor(contender(body_), mind_.planPhysics, *mind_.plan);
        const Repertoire& repertoire = *tick_.stage.armament().repertoireOf(body_.actor());
        const double busy = play ? repertoire.timing(*play, body_.fighter.stance).freeAfter() : 0;
        mind_.attacksAt = t_ + busy + random_.between(0, 1 / body_.actor().aggression - 1);
        mind_.plan.reset();
    }

    const Tick& tick_;
    Body& body_;
    BotMind& mind_;
    Random& random_;
    double t_;
    const Body* foe_ = nullptr;
    double distance_ = 0;
    ScriptStep step_;
};

std::vector<ScriptStep> botSteps(const Tick& tick, Body& body) {
    BotMind& mind = body.fighter.mind;
    if (!mind.random) {
        mind.random = Random(static_cast<std::uint64_t>(tick.stage.scenario().seed), body.name);
        mind.thinksAt = body.appearedAt + mind.random->between(0, thoughtInterval);
    }
    if (mind.thinksAt >= tick.to - sameTime) {
        return {};
    }
    const double t = std::max(mind.thinksAt, tick.from);
    mind.thinksAt = t + thoughtInterval;
    ScriptStep step = Thought(tick, body, t).run();
    if (step == ScriptStep{}) {
        return {};
    }
    step = rounded(std::move(step));
    step.at = t;
    return {std::move(step)};
}

} // namespace

std::vector<ScriptStep> behave(const Tick& tick, Body& body) {
    if (body.kind != ActorKind::Fighter || !body.alive()) {
        return {};
    }
    switch (body.actor().behaviour) {
    case Behaviour::HoldGuard:
        if (!body.controls.block) {
            return {{.at = std::max(tick.from, body.appearedAt), .block = true}};
        }
        break;
    case Behaviour::RepeatAttack:
        return repeatedPresses(tick, body);
    case Behaviour::Bot:
        return botSteps(tick, body);
    case Behaviour::Script:
        break;
    }
    return {};
}

} // namespace tiltyard
