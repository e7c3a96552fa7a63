#include "core/melee/SwingLog.h"

#include "core/melee/reasons/SwingReasons.h"

#include <algorithm>

namespace tiltyard::melee {
namespace {

SwingOutcome outcomeOf(const SwingEnded& ended, const SwingRecord& record) {
    if (ended.cause == SwingEnded::Cause::Completed) {
        return record.hits > 0 ? SwingOutcome::Hit : SwingOutcome::Miss;
    }
    return ended.reaction.endsSwing.value_or(SwingOutcome::Interrupted);
}

Reason explainEnd(const MeleeTick& tick, const Combatant& combatant, const SwingEnded& ended) {
    switch (ended.cause) {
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

} // namespace

void commitNextChange(const MeleeTick& tick, const Combatant& combatant) {
    const auto [t, ended, started] = combatant.timeline->commitNext();
    SwingRecord& record = combatant.timeline->swingRecord();
    if (ended) {
        tick.events.push_back({ended->swing ? std::max(t, ended->swing.startsAt()) : t, std::string(combatant.name),
                               SwingEndEvent{record.hits, outcomeOf(*ended, record)},
                               tick.withReasons ? explainEnd(tick, combatant, *ended) : Reason{}});
    }
    if (started) {
        const auto& [table, rule, cell, waited] = *started;
        record = {.trackedUntil = t};
        tick.events.push_back({t, std::string(combatant.name),
                               SwingEvent{table->attacks[rule].attack, cell.stance, cell.physics, cell.movement},
                               tick.withReasons ? explainAttackChoice(*table, rule, cell, waited) : Reason{}});
    }
}

void commitInterruptions(const MeleeTick& tick, const Combatant& combatant) {
    while (combatant.timeline && combatant.timeline->isInterrupted()) {
        commitNextChange(tick, combatant);
    }
}

} // namespace tiltyard::melee
