#include "core/previews/Sparring.h"

#include "core/melee/actions/ActiveAttack.h"
#include "core/sim/Body.h"
#include "core/sim/WorldDef.h"

#include <algorithm>
#include <set>

namespace tiltyard::previews {
namespace {

/// The first local time, from `earliest` on, at which a press takes one of the swing's links.
double firstPressedLinkAt(const melee::MoveSet& moveSet, const melee::ActionState& state, const melee::Swing& swing,
                          double earliest, LinksCounted counted) {
    const melee::ActiveAttack move = melee::activeAttackOf(moveSet, swing, state.clock);
    double first = melee::never;
    for (const melee::TimedLink& timed : move ? move.timing->links() : std::span<const melee::TimedLink>()) {
        const Link& link = move.attack().links[timed.index];
        const bool fits = link.after ? swing.contacts.has(*link.after) : state.swing.has_value();
        const bool survivesBlock = state.swing || link.after == LinkCondition::Blocked;
        const double at = std::max(earliest, move.firstLocalTimeAt(timed.opens));
        const melee::ResolvedAttack* next = moveSet.attack(link.attack);
        const bool counts = next && (counted == LinksCounted::All || isDefence(*next->attack) ||
                                     !hasWindow(*next->attack, WindowKind::Strike));
        if (counts && fits && survivesBlock && !link.button.empty() && at <= move.lastLocalTimeAt(timed.closes)) {
            first = std::min(first, at);
        }
    }
    return first;
}

} // namespace

Project onBareGround(Project project) {
    static const Items<Solid> ground{{.name = "ground", .shape = BoxShape{{120, 1, 120}}, .position = {0, -0.5, 0}}};
    project.solids = ground;
    project.movers = {};
    project.volumes = {};
    project.fluidSurfaces = {};
    project.scenarios = {};
    return project;
}

bool hasWindow(const Attack& attack, WindowKind kind) {
    return attack.windows ? std::ranges::count(*attack.windows, kind, &HitWindow::kind) > 0
                          : kind == WindowKind::Strike;
}

bool isDefence(const Attack& attack) {
    return hasWindow(attack, WindowKind::Parry) || hasWindow(attack, WindowKind::Invulnerable);
}

std::vector<Cell> groundCellsOf(const AttackTable& table, const std::string& stance) {
    std::vector<Cell> cells;
    std::set<std::string_view> buttons;
    std::set<std::string_view> moves{""};
    for (const AttackRule& rule : table.attacks) {
        if (!buttons.insert(rule.button).second) {
            continue;
        }
        for (const Movement movement : allValues<Movement>()) {
            if (const Cell cell{stance, MovementMode::Ground, movement, rule.button};
                moves.insert(attackIn(table, cell)).second) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

std::optional<double> actionableAt(const sim::WorldDef& def, const sim::Body& fighter, double from,
                                   LinksCounted counted) {
    const melee::MoveSet* moveSet = def.combatAssets().moveSetOf(fighter.actor());
    if (!moveSet || !fighter.fighter) {
        return std::nullopt;
    }
    const melee::ActionState& state = fighter.fighter->action;
    const double earliest = state.clock.toLocal(from);
    double local = state.stunnedUntil;
    if (const melee::ActiveAttack move = melee::activeAttackOf(moveSet, state)) {
        local = std::min(std::max(local, move.firstLocalTimeAt(move.timing->cancelTime())),
                         firstPressedLinkAt(*moveSet, state, *state.swing, std::max(local, earliest), counted));
    } else if (state.blockedSwing) {
        local = std::min(local, firstPressedLinkAt(*moveSet, state, *state.blockedSwing, earliest, counted));
    }
    if (local == melee::distantPast && !state.inHitStop) {
        return std::nullopt;
    }
    return std::max({state.clock.toWorld(local), state.clock.resumesAt(), from});
}

double forcedMoveSeconds(const Project& project, const Rig& rig, std::string_view name, double stanceRate) {
    constexpr int maxMoves = 16;
    double seconds = 0;
    for (int count = 0; count < maxMoves; ++count) {
        const Attack* attack = project.attacks.find(name);
        const Clip* clip = attack ? rig.originOf(attack->clip).clip : nullptr;
        if (!clip) {
            break;
        }
        const melee::AttackTiming timing(*attack, clip->duration, stanceRate, project.settings.meleeRule);
        double leavesAt = timing.cancelTime();
        name = {};
        for (const melee::TimedLink& timed : timing.links()) {
            const Link& link = attack->links[timed.index];
            if (link.button.empty() && !link.movement && !link.after &&
                (name.empty() ? timed.opens <= leavesAt : timed.opens < leavesAt)) {
                leavesAt = timed.opens;
                name = link.attack;
            }
        }
        seconds += leavesAt;
    }
    return seconds;
}

} // namespace tiltyard::previews
