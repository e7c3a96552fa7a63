#include "core/melee/SwingLog.h"

#include "core/melee/reasons/SwingReasons.h"
#include "core/melee/shaping/AutoAim.h"

#include <algorithm>

namespace tiltyard::melee {
namespace {

SwingOutcome outcomeOf(const SwingEnded& ended, const SwingRecord& record) {
    if (ended.cause == SwingEnded::Cause::Completed || ended.cause == SwingEnded::Cause::Replaced) {
        return record.hits > 0 ? SwingOutcome::Hit : SwingOutcome::Miss;
    }
    return ended.reaction.endsSwing.value_or(SwingOutcome::Interrupted);
}

Reason explainEnd(const MeleeTick& tick, const Combatant& combatant, const SwingEnded& ended, double t) {
    switch (ended.cause) {
    case SwingEnded::Cause::Forced:
        return explainForcedInterrupt(ended.next);
    case SwingEnded::Cause::Replaced:
        if (!ended.swing || ended.swing.elapsedAt(t) < ended.swing.timing->windUp()) {
            return explainCancel(ended.next);
        }
        [[fallthrough]];
    case SwingEnded::Cause::Completed:
        return explainCompletedSwing(tick.assets.project(), combatant.timeline->swingRecord(), ended.swing);
    case SwingEnded::Cause::Death:
        return explainDeathInterrupt(combatant.name);
    case SwingEnded::Cause::Edit:
        return explainEditInterrupt();
    case SwingEnded::Cause::Contact:
        break;
    }
    return ended.reaction.reason;
}

void addToHistory(std::vector<PressRecord>& history, const std::vector<PressRecord>& presses) {
    constexpr std::ptrdiff_t maxLength = 8;
    for (const PressRecord& press : presses) {
        history.insert(std::ranges::upper_bound(history, press.t, {}, &PressRecord::t), press);
    }
    history.erase(history.begin(), history.end() - std::min(maxLength, std::ssize(history)));
}

} // namespace

void commitNextChange(const MeleeTick& tick, const Combatant& combatant) {
    const auto [t, ended, started, cues, presses] = combatant.timeline->commitNext();
    SwingRecord& record = combatant.timeline->swingRecord();
    for (const std::string& cue : cues) {
        tick.events.push_back(
            {t, std::string(combatant.name), CueEvent{cue}, tick.withReasons ? explainCue(cue) : Reason{}});
    }
    if (tick.withReasons) {
        addToHistory(combatant.timeline->fighter().pressHistory, presses);
    }
    if (ended) {
        tick.events.push_back({ended->swing ? std::max(t, ended->swing.startsAt()) : t, std::string(combatant.name),
                               SwingEndEvent{record.hits, outcomeOf(*ended, record)},
                               tick.withReasons ? explainEnd(tick, combatant, *ended, t) : Reason{}});
    }
    if (started) {
        const Cell& cell = started->cell;
        record = {.trackedUntil = t};
        const Message aiming = aimNewSwing(tick, combatant, t);
        tick.events.push_back({t, std::string(combatant.name),
                               SwingEvent{started->attack->name, cell.stance, cell.physics, cell.movement},
                               tick.withReasons ? explainMoveChoice(*started, aiming) : Reason{}});
    }
}

void commitInterruptions(const MeleeTick& tick, const Combatant& combatant) {
    while (combatant.timeline && combatant.timeline->isInterrupted()) {
        commitNextChange(tick, combatant);
    }
}

} // namespace tiltyard::melee
