#include "core/checks/moves/MoveChecks.h"
#include "core/melee/AttackTiming.h"
#include "core/model/Names.h"
#include "core/validation/MoveUsers.h"

#include <algorithm>

namespace tiltyard::checks {
namespace {

/// Whether `earlier` is taken whenever `later` would be, or has ended the move by then.
bool preempts(const Project& project, const Attack& attack, const melee::TimedLink& earlier,
              const melee::TimedLink& later) {
    const Link& first = attack.links[earlier.index];
    const Link& second = attack.links[later.index];
    const Attack* next = project.attacks.find(first.attack);
    // A block ends the move, and leaves only the links that ask for one.
    const bool asksNoMore = (!first.movement || first.movement == second.movement) &&
                            (first.after == second.after || (!first.after && second.after != LinkCondition::Blocked));
    if (!next || !next->costs.empty() || !asksNoMore) {
        return false;
    }
    const bool comesFirst = earlier.index < later.index && earlier.opens <= later.opens;
    if (first.button.empty() && !first.movement && !first.after) {
        return comesFirst || earlier.opens < later.opens;
    }
    return comesFirst && first.button == second.button && earlier.closes >= later.closes;
}

/// Empty if it can be taken.
Message whyNeverTaken(const Project& project, const Attack& attack, const melee::AttackTiming& timing,
                      std::size_t index) {
    const Link& link = attack.links[index];
    if (link.attack.empty()) {
        return say(TY_TEXT("Moves", "It names no move."));
    }
    const auto timed = std::ranges::find(timing.links(), index, &melee::TimedLink::index);
    if (timed == timing.links().end()) {
        return link.to < link.from ? say(TY_TEXT("Moves", "It closes before it opens."))
                                   : say(TY_TEXT("Moves", "It lies outside the part of the clip that plays."));
    }
    if (link.after) {
        const bool parry = link.after == LinkCondition::Parry;
        const std::vector<melee::TimedWindow>& windows =
            timing.windowsOf(parry ? WindowKind::Parry : WindowKind::Strike);
        if (windows.empty() || windows.front().opens > timed->closes) {
            return say(parry ? TY_TEXT("Moves", "It follows a parry, and no parry window opens before it closes.")
                             : TY_TEXT("Moves", "It follows a contact, and no strike window opens before it closes."));
        }
    }
    for (const melee::TimedLink& other : timing.links()) {
        if (other.index != index && preempts(project, attack, other, *timed)) {
            return say(TY_TEXT("Moves", "Link %1 is always taken first."), static_cast<double>(other.index + 1));
        }
    }
    return {};
}

Fix deadLinkFix(const Link& link, const Path& path) {
    if (link.to >= link.from) {
        return {say(TY_TEXT("Moves", "Remove the link")), [path](Project& fixed) { removeItem(fixed, path); }};
    }
    return {say(TY_TEXT("Moves", "Swap its ends")), [path](Project& fixed) {
                Link& swapped = fixed.attacks.edit(path.index(1)).links[path.index(3)];
                std::swap(swapped.from, swapped.to);
            }};
}

} // namespace

std::vector<Problem> findDeadLinks(const Project& project, const ModelSet& models) {
    const validation::MoveUsers users(project, models);
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.attacks.size(); ++index) {
        const Attack& attack = project.attacks[index];
        const Clip* clip =
            attack.links.empty() ? nullptr : users.shortestClip(RuleKind::Attack, attack.name, attack.clip);
        if (!clip) {
            continue;
        }
        const melee::AttackTiming timing(attack, clip->duration, 1);
        for (std::size_t i = 0; i < attack.links.size(); ++i) {
            if (const Message why = whyNeverTaken(project, attack, timing, i); !why.empty()) {
                const Path path = Path("attacks") / index / "links" / i;
                problems.push_back({.message = say(TY_TEXT("Moves", "The link can never be taken. %1"), why),
                                    .path = path,
                                    .fix = deadLinkFix(attack.links[i], path)});
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
