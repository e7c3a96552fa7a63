#include "core/previews/ComboPlayer.h"

#include "core/melee/actions/ActiveAttack.h"
#include "core/melee/actions/Meters.h"
#include "core/model/Cells.h"
#include "core/model/Defaults.h"
#include "core/previews/Sparring.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/Simulate.h"

#include <algorithm>

namespace tiltyard::previews {
namespace {

constexpr double openerStart = 0.25;
constexpr double maxComboMoveSeconds = 20;
constexpr double pressDelayAfterHit = 1e-5;
constexpr double stickHoldSeconds = 1e-4;

// Bodies are in order of name.
constexpr std::size_t comboAttacker = 0;
constexpr std::size_t comboTarget = 1;

std::string openerButtonOf(const std::string& attack) {
    return "open with " + attack;
}

Project withOpenerButtons(Project arena) {
    for (std::size_t i = 0; i < arena.tables.size(); ++i) {
        for (const Attack& attack : arena.attacks) {
            arena.tables.edit(i).attacks.push_back({.attack = attack.name, .button = openerButtonOf(attack.name)});
        }
    }
    return arena;
}

Scenario comboScenarioOf(const Loadout& loadout, const std::string& stance) {
    return {
        .name = "combo",
        .actors = {{.name = "attacker",
                    .character = loadout.character,
                    .weapon = loadout.weapon,
                    .offhand = loadout.offhand,
                    .stance = stance},
                   {.name = "target", .character = loadout.character, .stance = stance, .yaw = 180, .health = 1e6}}};
}

void addComboInput(ComboBranch& branch, const ComboInput& input, double at) {
    branch.inputs.push_back(input);
    branch.startsAt = at;
    ScriptStep& step = branch.script.emplace_back(ScriptStep{.at = at});
    (input.charged ? step.hold : step.press) = input.button;
    if (input.movement != Movement::Still) {
        step.move = input.movement;
        branch.script.push_back({.at = at + stickHoldSeconds, .move = Movement::Still});
    }
}

} // namespace

/// One move played to its end with no further input, with the world before each tick to branch from.
class ComboPlayer::Playout {
public:
    Playout(const ComboPlayer& player, const ComboBranch& branch)
        : player_(player), branch_(branch),
          def_(player.project(), player.def_.models(), player.scenarioOf(branch), &player.def_),
          moveSet_(def_.combatAssets().moveSetOf(def_.scenario().actors[0])), freeAt_(branch.targetFreeAt) {}

    PlayedMove run() {
        sim::World world = branch_.world ? *branch_.world : sim::startWorld(def_);
        while (moveSet_ && world.time < branch_.startsAt + maxComboMoveSeconds) {
            ticks_.push_back({std::make_shared<const sim::World>(world), freeAt_});
            const std::vector<Event> events = sim::step(def_, world, {}, {.reasons = false});
            readSwings(events, world);
            readHits(events, world);
            freeAt_ = actionableAt(def_, world.bodies[comboTarget]).value_or(freeAt_);
            const bool over = move_ ? next_ || !stateOf(world, comboAttacker).swing
                                    : world.time > branch_.startsAt + sim::tickTolerance;
            if (over) {
                break;
            }
        }
        ticks_.push_back({std::make_shared<const sim::World>(world), freeAt_});
        played_.endsAt = world.time;
        played_.started = static_cast<bool>(move_);
        played_.strikes = move_ && !move_.timing->windows().empty();
        if (move_) {
            addFollowUps();
        }
        return std::move(played_);
    }

private:
    struct TickStart {
        std::shared_ptr<const sim::World> world;
        double targetFreeAt = 0;
    };

    static const melee::ActionState& stateOf(const sim::World& world, std::size_t body) {
        return world.bodies[body].fighter->action;
    }

    void readSwings(std::span<const Event> events, const sim::World& world) {
        const ComboInput& input = branch_.inputs.back();
        for (const Event& event : events) {
            const auto* swing = event.actor == "attacker" ? event.as<SwingEvent>() : nullptr;
            if (!swing || event.t < branch_.startsAt - 2 * sim::tickTolerance || next_) {
                continue;
            }
            if (move_) {
                next_ = {swing->attack, event.t};
            } else if (swing->attack == input.attack) {
                const melee::ActorClock& clock = stateOf(world, comboAttacker).clock;
                move_ = melee::activeAttackOf(*moveSet_, {swing->attack, swing->stance, clock.toLocal(event.t)}, clock);
                move_.wait = input.charged && move_.attack().charge ? move_.attack().charge->full : 0;
            }
        }
    }

    const ComboHit* lastHit() const {
        return !played_.hits.empty() ? &played_.hits.back() : branch_.hits.empty() ? nullptr : &branch_.hits.back();
    }

    void readHits(std::span<const Event> events, const sim::World& world) {
        const melee::ActionState& before = stateOf(*ticks_.back().world, comboTarget);
        for (const Event& event : events) {
            const auto* hitEvent = event.as<HitEvent>();
            const bool counted = !branch_.hits.empty() && event.t <= branch_.hits.back().t + melee::timeEpsilon;
            if (!hitEvent || !move_ || counted || (next_ && event.t > next_->second + melee::timeEpsilon)) {
                continue;
            }
            ComboHit hit{event.t, hitEvent->damage, freeAt_ - event.t};
            if (const ComboHit* last = lastHit()) {
                hit.interval = before.clock.toLocal(event.t) - before.clock.toLocal(last->t);
            }
            if (const melee::ActiveAttack reaction = melee::activeAttackOf(moveSet_, before)) {
                hit.reaction = reaction.attack().name;
                hit.reactionClipTime = reaction.clipTimeAt(event.t - 1 / def_.settings().tickRate);
            }
            // For a second hit in this tick.
            freeAt_ = std::max(freeAt_, event.t + move_.attack().hitStun);
            played_.hits.push_back(std::move(hit));
            clocks_.push_back(stateOf(world, comboAttacker).clock);
            played_.distance = glm::distance(world.bodies[comboAttacker].path.at(event.t).position,
                                             world.bodies[comboTarget].path.at(event.t).position);
            played_.meters.clear();
            for (const sim::Body& body : world.bodies) {
                for (const MeterValue& meter : sim::metersOf(def_, body, event.t)) {
                    played_.meters.push_back(meter.value);
                }
            }
        }
    }

    void addFollowUps() {
        if (next_) {
            addBranch({.attack = next_->first, .byLink = true}, next_->second);
        }
        for (const melee::TimedLink& timed : move_.timing->links()) {
            const Link& link = move_.attack().links[timed.index];
            const bool fits = !link.after || (link.after == LinkCondition::Hit && !played_.hits.empty());
            if (fits && (!link.button.empty() || link.movement)) {
                addPresses({link.attack, link.button, link.movement.value_or(Movement::Still), false, true},
                           timed.opens, move_.lastLocalTimeAt(timed.closes));
            }
        }
        for (const ComboInput& input : player_.tableInputs_) {
            addPresses(input, move_.timing->cancelTime(), melee::never);
        }
    }

    /// `opens` is a time in the move, and `closes` is a local time.
    void addPresses(ComboInput input, double opens, double closes) {
        const melee::ResolvedAttack* next = moveSet_->attack(input.attack);
        std::size_t hits = played_.hits.size();
        while (hits > 0 && clocks_[hits - 1].toLocal(played_.hits[hits - 1].t) > closes) {
            --hits;
        }
        if (!next || (hits == 0 && !played_.hits.empty())) {
            return;
        }
        const melee::ActorClock& clock = hits > 0 ? clocks_[hits - 1] : move_.clock;
        const melee::ActionState& paid = stateOf(*ticks_.back().world, comboAttacker);
        const double at = std::max({clock.toWorld(move_.firstLocalTimeAt(opens)), clock.resumesAt(),
                                    (hits > 0 ? played_.hits[hits - 1].t : branch_.startsAt) + pressDelayAfterHit,
                                    branch_.startsAt + 2 * stickHoldSeconds,
                                    melee::payableAt(def_.project().meters, next->attack->costs, paid)});
        if (at > branch_.startsAt + maxComboMoveSeconds || clock.toLocal(at) > closes + melee::timeEpsilon ||
            (next_ && at > next_->second)) {
            return;
        }
        addBranch(input, at);
        if (next->attack->charge && !input.button.empty()) {
            input.charged = true;
            addBranch(input, at);
        }
    }

    void addBranch(const ComboInput& input, double at) {
        const auto later = std::ranges::upper_bound(ticks_, at - 2 * sim::tickTolerance, {},
                                                    [](const TickStart& tick) { return tick.world->time; });
        const TickStart& start = later == ticks_.begin() ? *later : *(later - 1);
        ComboBranch& branch = played_.followUps.emplace_back(branch_);
        addComboInput(branch, input, at);
        std::ranges::copy_if(played_.hits, std::back_inserter(branch.hits),
                             [&](const ComboHit& hit) { return hit.t <= at + melee::timeEpsilon; });
        branch.world = start.world;
        branch.targetFreeAt = start.targetFreeAt;

        // A reaction may link to another by itself, so only a stun has a known end.
        const melee::ResolvedAttack& next = *moveSet_->attack(input.attack);
        const melee::AttackTiming& timing = moveSet_->timing(next, def_.scenario().actors[0].stance);
        const melee::ActiveAttack reaction =
            melee::activeAttackOf(moveSet_, stateOf(*ticks_.back().world, comboTarget));
        const bool endIsKnown = !reaction || reaction.attack().links.empty();
        branch.mayBeTrue = !endIsKnown || at + (timing.windows().empty() ? 0 : timing.windUp()) < freeAt_;
    }

    const ComboPlayer& player_;
    const ComboBranch& branch_;
    const sim::WorldDef def_;
    const melee::MoveSet* moveSet_;
    double freeAt_; ///< When the target can act.
    std::vector<TickStart> ticks_;
    melee::ActiveAttack move_;
    std::optional<std::pair<std::string, double>> next_; ///< The move that followed by itself, and when.
    std::vector<melee::ActorClock> clocks_;              ///< The attacker's, after each hit.
    PlayedMove played_;
};

ComboPlayer::ComboPlayer(const Project& arena, const ModelSet& models, const Loadout& loadout,
                         const std::string& stance, const sim::WorldDef* shared)
    : def_(withOpenerButtons(arena), models, comboScenarioOf(loadout, stance), shared) {
    if (const AttackTable* table =
            melee::attackTableOf(def_.combatAssets(), def_.scenario().actors[0], {.weapon = loadout.weapon})) {
        for (const Cell& cell : groundCellsOf(*arena.tables.find(table->name), stance)) {
            tableInputs_.push_back({std::string(attackIn(*table, cell)), cell.button, cell.movement});
        }
    }
}

double ComboPlayer::touchingDistance() const {
    return 2 * radiusOf(project(), def_.scenario().actors[0]);
}

ComboBranch ComboPlayer::open(const std::string& attack, bool charged, double distance) const {
    ComboBranch branch{.distance = distance};
    addComboInput(branch, {.attack = attack, .button = openerButtonOf(attack), .charged = charged}, openerStart);
    return branch;
}

PlayedMove ComboPlayer::play(const ComboBranch& branch) const {
    return Playout(*this, branch).run();
}

Scenario ComboPlayer::scenarioOf(const ComboBranch& branch) const {
    Scenario scenario = def_.scenario();
    scenario.actors.edit(0).script = branch.script;
    scenario.actors.edit(1).position.z = branch.distance;
    return scenario;
}

Scenario ComboPlayer::scenarioOf(std::span<const ComboInput> inputs, double distance) const {
    constexpr double tailSeconds = 0.6;
    ComboBranch branch = open(inputs.front().attack, inputs.front().charged, distance);
    PlayedMove played = play(branch);
    for (const ComboInput& input : inputs.subspan(1)) {
        const auto next =
            std::ranges::find(played.followUps, input, [](const ComboBranch& each) { return each.inputs.back(); });
        if (next == played.followUps.end()) {
            break;
        }
        branch = *next;
        played = play(branch);
    }
    Scenario scenario = scenarioOf(branch);
    scenario.duration = played.endsAt + tailSeconds;
    return scenario;
}

} // namespace tiltyard::previews
