#include "core/previews/ComboLoops.h"

#include "core/melee/AttackTiming.h"
#include "core/melee/actions/ActorClock.h"
#include "core/model/MoveGraph.h"
#include "core/previews/Sparring.h"

#include <algorithm>
#include <map>

namespace tiltyard::previews {
namespace {

struct TimedMove {
    const Attack* attack = nullptr;
    melee::AttackTiming timing;
    std::size_t index = 0;
};

/// The longest that the move's hits could keep a target from acting. Hit-stop holds both fighters, and is left out.
double heldSecondsOf(const Project& project, const Rig& rig, const Stance& stance, const TimedMove& move) {
    const auto forced = [&](const std::string& name) { return forcedMoveSeconds(project, rig, name, stance.rate); };
    const Attack& attack = *move.attack;
    if (move.timing.windows().empty()) {
        return 0;
    }
    double seconds = attack.hitStun;
    for (const HitReaction& reaction : project.reactions) {
        seconds = std::max(seconds, reaction.strength == attack.strength ? forced(reaction.attack) : 0);
    }
    for (const MeterAmount& drain : attack.drains) {
        const Meter* meter = project.meters.find(drain.meter);
        seconds = std::max(seconds, meter && meter->regen > 0 ? forced(meter->onEmpty) : 0);
    }
    const bool hitsAgain = move.timing.windows().size() > 1 || attack.rehitInterval > 0 ||
                           project.settings.meleeRule == MeleeRule::Classic;
    return seconds + (hitsAgain ? move.timing.active() : 0);
}

bool canBePaidForEver(const Project& project, const Attack& attack) {
    return std::ranges::none_of(attack.costs, [&](const MeterAmount& cost) {
        const Meter* meter = project.meters.find(cost.meter);
        return meter && cost.amount > 0 && meter->regen <= 0;
    });
}

} // namespace

std::set<std::string> endlessComboCandidates(const Project& project, const Rig& rig, const AttackTable& table,
                                             const Stance& stance) {
    std::map<std::string, TimedMove, std::less<>> moves;
    for (const std::string& name : reachableAttacks(project, table)) {
        const Attack* attack = project.attacks.find(name);
        if (const Clip* clip = rig.originOf(attack->clip).clip) {
            moves.emplace(
                name,
                TimedMove{attack, {*attack, clip->duration, stance.rate, project.settings.meleeRule}, moves.size()});
        }
    }

    // A graph with one more node, for the table. An edge weighs the time that a move takes, less the time that it holds
    // the target for. An endless combo is a cycle of negative weight.
    const std::size_t tableNode = moves.size();
    std::vector<std::vector<double>> weights(tableNode + 1, std::vector<double>(tableNode + 1, melee::never));
    bool anyNegative = false;
    for (const auto& entry : moves) {
        const TimedMove& move = entry.second;
        const double held = heldSecondsOf(project, rig, stance, move);
        const auto addEdge = [&](std::size_t to, double leavesAt) {
            double& weight = weights[move.index][to];
            weight = std::min({weight, leavesAt, std::max(leavesAt, move.timing.windUp()) - held});
            anyNegative = anyNegative || weight < 0;
        };
        if (!canBePaidForEver(project, *move.attack)) {
            continue;
        }
        addEdge(tableNode, move.timing.cancelTime());
        for (const melee::TimedLink& timed : move.timing.links()) {
            const Link& link = move.attack->links[timed.index];
            const auto next = moves.find(link.attack);
            if (next != moves.end() && link.after.value_or(LinkCondition::Hit) == LinkCondition::Hit) {
                addEdge(next->second.index, timed.opens);
            }
        }
    }
    if (!anyNegative) {
        return {};
    }
    for (const Cell& cell : groundCellsOf(table, stance.name)) {
        if (const auto found = moves.find(attackIn(table, cell)); found != moves.end()) {
            weights[tableNode][found->second.index] = 0;
        }
    }

    // Floyd-Warshall.
    for (std::size_t via = 0; via <= tableNode; ++via) {
        for (std::vector<double>& from : weights) {
            for (std::size_t to = 0; to <= tableNode && from[via] != melee::never; ++to) {
                from[to] = std::max(-1e9, std::min(from[to], from[via] + weights[via][to]));
            }
        }
    }
    std::set<std::string> candidates;
    for (const auto& [name, move] : moves) {
        if (weights[move.index][move.index] < 0) {
            candidates.insert(name);
        }
    }
    return candidates;
}

} // namespace tiltyard::previews
