#include "core/previews/ReplayChanges.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace tiltyard::previews {
namespace {

constexpr double minReportedShift = 0.02;

/// How far apart in seconds two events may be and still be the same one.
constexpr double eventMatchSeconds = 0.4;

/// A miss is logged when its swing ends, which is long after the contact that it lacks.
constexpr double swingMatchSeconds = 1.5;

struct EventPhrase {
    Message operator()(const SwingEvent& it) const { return say(TY_TEXT("Replay", "swing (%1)"), it.attack); }
    Message operator()(const HitEvent& it) const { return say(TY_TEXT("Replay", "hit on %1"), it.target); }
    Message operator()(const BlockEvent& it) const { return say(TY_TEXT("Replay", "block by %1"), it.target); }
    Message operator()(const ParryEvent& it) const { return say(TY_TEXT("Replay", "parry by %1"), it.target); }
    Message operator()(const EvadeEvent& it) const { return say(TY_TEXT("Replay", "dodge by %1"), it.target); }
    Message operator()(const GuardBreakEvent& it) const {
        return say(TY_TEXT("Replay", "guard break on %1"), it.target);
    }
    Message operator()(const CueEvent& it) const { return say(TY_TEXT("Replay", "cue (%1)"), it.name); }
    Message operator()(const WallEvent& it) const { return say(TY_TEXT("Replay", "strike on %1"), it.solid); }
    Message operator()(const TouchEvent& it) const { return say(TY_TEXT("Replay", "touch of %1"), it.target); }
    Message operator()(const SwingEndEvent& it) const {
        return say(it.outcome == SwingOutcome::Miss          ? TY_TEXT("Replay", "miss")
                   : it.outcome == SwingOutcome::Interrupted ? TY_TEXT("Replay", "swing cut short")
                                                             : TY_TEXT("Replay", "swing's end"));
    }
    Message operator()(const VolumeEvent& it) const {
        return it.to.empty() ? say(TY_TEXT("Replay", "move out of %1"), it.from)
                             : say(TY_TEXT("Replay", "move into %1"), it.to);
    }
    Message operator()(const FootstepEvent& it) const {
        return it.wet ? say(TY_TEXT("Replay", "wet step"))
                      : say(TY_TEXT("Replay", "dry step (%1)"), labelOf(it.surface));
    }
    Message operator()(const SplashEvent& it) const {
        return say(it.phase == SplashPhase::Entry ? TY_TEXT("Replay", "splash into %1")
                                                  : TY_TEXT("Replay", "splash out of %1"),
                   it.volume);
    }
    Message operator()(const PainEvent& it) const { return say(TY_TEXT("Replay", "pulse of %1"), it.volume); }
    Message operator()(const DeathEvent& it) const { return say(TY_TEXT("Replay", "death (%1)"), labelOf(it.cause)); }
    Message operator()(const RemovedEvent& it) const {
        return say(TY_TEXT("Replay", "removal (%1)"), labelOf(it.cause));
    }
    Message operator()(const ScaleEvent& it) const {
        return say(it.side == PassSide::Over ? TY_TEXT("Replay", "pass over an obstacle")
                                             : TY_TEXT("Replay", "pass under an obstacle"));
    }
    Message operator()(const ArriveEvent&) const { return say(TY_TEXT("Replay", "goal reached")); }
    Message operator()(const StuckEvent&) const { return say(TY_TEXT("Replay", "dead end")); }
    Message operator()(const OrbitEvent&) const { return say(TY_TEXT("Replay", "lap round the goal")); }
    Message operator()(const DetourEvent&) const { return say(TY_TEXT("Replay", "detour")); }
    Message operator()(const LocationEvent& it) const {
        return it.location.empty() ? say(TY_TEXT("Replay", "place with no name"))
                                   : say(TY_TEXT("Replay", "place \"%1\""), it.location);
    }
    Message operator()(const BlastEvent&) const { return say(TY_TEXT("Replay", "blast")); }
    Message operator()(const StateEvent&) const { return say(TY_TEXT("Replay", "state")); }
};

/// The kind that represents all the kinds that this event can match. Nothing if other events make it redundant.
std::optional<EventKind> matchGroupOf(const Event& event) {
    switch (event.kind()) {
    case EventKind::SwingEnd: {
        const SwingEndEvent& end = *event.as<SwingEndEvent>();
        const bool withoutContact =
            end.outcome == SwingOutcome::Miss || (end.outcome == SwingOutcome::Interrupted && end.hits == 0);
        return withoutContact ? std::optional(EventKind::Hit) : std::nullopt;
    }
    case EventKind::Block:
    case EventKind::Parry:
    case EventKind::Wall:
        return EventKind::Hit;
    case EventKind::Stuck:
    case EventKind::Orbit:
        return EventKind::Arrive;
    case EventKind::Location:
    case EventKind::State:
        return std::nullopt;
    default:
        return event.kind();
    }
}

double amountOf(const Event& event) {
    if (const auto* hit = event.as<HitEvent>()) {
        return hit->damage;
    }
    if (const auto* pain = event.as<PainEvent>()) {
        return pain->damage;
    }
    return event.as<SplashEvent>() ? event.as<SplashEvent>()->size : 0;
}

void addChange(const Event& was, const Event& now, std::vector<ReplayChange>& changes) {
    const Message phrase = describeEvent(was);
    const double shift = now.t - was.t;
    Message sentence;
    if (phrase != describeEvent(now)) {
        sentence = say(TY_TEXT("Replay", "The %1 at %2 s is now a %3."), phrase, was.t, describeEvent(now));
    } else if (std::abs(amountOf(now) - amountOf(was)) >= 0.005) {
        sentence = say(now.as<SplashEvent>() ? TY_TEXT("Replay", "The %1 at %2 s now has size %3, not %4.")
                                             : TY_TEXT("Replay", "The %1 at %2 s now does %3 damage, not %4."),
                       phrase, was.t, amountOf(now), amountOf(was));
    } else if (std::abs(shift) >= minReportedShift && !now.as<FootstepEvent>()) {
        sentence = say(shift > 0 ? TY_TEXT("Replay", "The %1 at %2 s now comes %3 ms later.")
                                 : TY_TEXT("Replay", "The %1 at %2 s now comes %3 ms sooner."),
                       phrase, was.t, Number{std::abs(shift) * 1000, 0});
    } else {
        return;
    }
    changes.push_back({now.t, now.actor, std::move(sentence), now});
}

/// The events of one actor and one match group in both runs, in time order. Matched events are set to null.
struct MatchGroup {
    std::vector<const Event*> before;
    std::vector<const Event*> after;

    void matchEvents(double maxShift, bool samePhraseOnly, std::vector<ReplayChange>& changes) {
        std::size_t first = 0;
        for (const Event*& was : before) {
            while (was && first < after.size() && (!after[first] || after[first]->t < was->t - maxShift)) {
                ++first;
            }
            const Event** best = nullptr;
            for (std::size_t i = first; was && i < after.size() && (!after[i] || after[i]->t <= was->t + maxShift);
                 ++i) {
                if (after[i] && (!best || std::abs(after[i]->t - was->t) < std::abs((*best)->t - was->t)) &&
                    (!samePhraseOnly || describeEvent(*after[i]) == describeEvent(*was))) {
                    best = &after[i];
                }
            }
            if (best) {
                addChange(*was, **best, changes);
                was = *best = nullptr;
            }
        }
    }
};

} // namespace

Message describeEvent(const Event& event) {
    return std::visit(EventPhrase{}, event.detail);
}

std::vector<ReplayChange> diffReplays(std::span<const Event> before, std::span<const Event> after) {
    std::map<std::pair<std::string_view, EventKind>, MatchGroup> groups;
    for (const auto& [log, list] : {std::pair(before, &MatchGroup::before), std::pair(after, &MatchGroup::after)}) {
        for (const Event& event : log) {
            if (const auto group = matchGroupOf(event)) {
                (groups[{event.actor, *group}].*list).push_back(&event);
            }
        }
    }
    std::vector<ReplayChange> changes;
    for (auto& [key, group] : groups) {
        group.matchEvents(minReportedShift, true, changes);
        group.matchEvents(minReportedShift, false, changes);
        group.matchEvents(eventMatchSeconds, true, changes);
        if (key.second == EventKind::Footstep) {
            continue;
        }
        group.matchEvents(key.second == EventKind::Hit ? swingMatchSeconds : eventMatchSeconds, false, changes);
        if (key.second == EventKind::Arrive || key.second == EventKind::Death) {
            group.matchEvents(std::numeric_limits<double>::infinity(), false, changes);
        }
        for (const Event* was : group.before) {
            if (was) {
                changes.push_back(
                    {was->t, was->actor,
                     say(TY_TEXT("Replay", "The %1 at %2 s no longer happens."), describeEvent(*was), was->t)});
            }
        }
        for (const Event* now : group.after) {
            if (now) {
                changes.push_back({now->t, now->actor,
                                   say(TY_TEXT("Replay", "There is a new %1 at %2 s."), describeEvent(*now), now->t),
                                   *now});
            }
        }
    }
    std::ranges::stable_sort(changes, {}, &ReplayChange::t);
    return changes;
}

} // namespace tiltyard::previews
