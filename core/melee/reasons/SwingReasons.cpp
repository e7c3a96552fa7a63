#include "core/melee/reasons/SwingReasons.h"

#include "core/model/tables/TableSlice.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

namespace {

std::vector<DebugShape> missShapes(const NearMiss& miss) {
    std::vector<DebugShape> shapes{
        {DebugShape::Role::Subject, miss.bladeFrom, miss.bladeTo},
        {DebugShape::Role::Object, miss.onBody, miss.onBody, 0, say(TY_TEXT("Melee", "%1"), miss.actor)}};
    if (miss.distance > 0) {
        const Vec3 edge = miss.onBody + normalisedOr(miss.onBlade - miss.onBody, worldUp) * miss.distance;
        shapes.push_back({DebugShape::Role::Measure, edge, miss.onBody, 0,
                          say(TY_TEXT("Melee", "%1 cm"), centimetres(miss.distance))});
    }
    return shapes;
}

Reason reasonForPass(Message sentence, const NearMiss& miss, const ActiveAttack& active) {
    return {.sentence = std::move(sentence),
            .debugShapes = missShapes(miss),
            .nearestPass = NearestPass{miss.at, active.attack().name, miss.actor}};
}

Text missText(MissDirection direction) {
    switch (direction) {
    case MissDirection::Above:
        return TY_TEXT("Melee", "Missed %1: the blade passed %2 cm above it at %3 s.");
    case MissDirection::Below:
        return TY_TEXT("Melee", "Missed %1: the blade passed %2 cm below it at %3 s.");
    case MissDirection::Left:
        return TY_TEXT("Melee", "Missed %1: the blade passed %2 cm to the left of it at %3 s.");
    case MissDirection::Right:
        return TY_TEXT("Melee", "Missed %1: the blade passed %2 cm to the right of it at %3 s.");
    case MissDirection::Beyond:
        return TY_TEXT("Melee", "Missed %1: the blade passed %2 cm beyond it at %3 s.");
    case MissDirection::Short:
        break;
    }
    return TY_TEXT("Melee", "Missed %1 by %2 cm at %3 s. The blade fell short.");
}

/// What joins a window plays at the strike's rate. If that retimes the swing, a target that moves may be elsewhere.
Text widerWindowText(bool upper, bool retimes) {
    if (retimes) {
        return upper ? TY_TEXT("Melee",
                               "Try moving the end of the window from %1 s to %2 s. That also retimes the swing.")
                     : TY_TEXT("Melee",
                               "Try moving the start of the window from %1 s to %2 s. That also retimes the swing.");
    }
    return upper ? TY_TEXT("Melee", "Move the end of the window from %1 s to %2 s, and it hits.")
                 : TY_TEXT("Melee", "Move the start of the window from %1 s to %2 s, and it hits.");
}

/// Suggests moving one end of a window to include a contact that fell outside it.
std::optional<Suggestion> suggestWiderWindow(const NearMiss& crossing, const ActiveAttack& active, bool late) {
    constexpr double roundingStep = 0.005;
    const Attack& attack = active.attack();
    if (!attack.windows || crossing.window >= attack.windows->size()) {
        return std::nullopt;
    }
    const double clipTime = active.clipTimeAt(crossing.at);
    const bool upper = late != attack.reverse;
    const double steps = upper ? std::ceil(clipTime / roundingStep) + 1 : std::floor(clipTime / roundingStep) - 1;
    const double value =
        std::clamp(std::round(steps * roundingStep * 1000) / 1000, 0.0, active.resolved->clip->duration);
    const HitWindow& window = (*attack.windows)[crossing.window];
    const bool retimes = attack.strikeRate != (late ? attack.recoveryRate : attack.windUpRate);
    return Suggestion{
        say(widerWindowText(upper, retimes), Number{upper ? window.to : window.from, 3}, Number{value, 3}),
        Path("attacks") / active.resolved->index / "windows" / crossing.window / (upper ? "to" : "from"), value};
}

std::optional<Reason> explainOutOfWindow(const Project& project, const NearMiss& crossing, const ActiveAttack& active) {
    const auto window = std::ranges::find(active.timing->windows(), crossing.window, &TimedWindow::index);
    if (crossing.actor.empty() || window == active.timing->windows().end()) {
        return std::nullopt;
    }
    const double elapsed = active.elapsedAt(crossing.at);
    const bool late = elapsed >= window->closes;
    const Number milliseconds{1000 * (late ? elapsed - window->closes : window->opens - elapsed), 0};
    Reason reason = reasonForPass(say(late ? TY_TEXT("Melee", "The blade crossed %1 %2 ms after the window closed.")
                                           : TY_TEXT("Melee", "The blade left %1 %2 ms before the window opened."),
                                      crossing.actor, milliseconds),
                                  crossing, active);
    if (project.settings.meleeRule == MeleeRule::Swept) {
        reason.suggestion = suggestWiderWindow(crossing, active, late);
    }
    return reason;
}

Reason explainOutOfReach(const Project& project, const NearMiss& miss, const ActiveAttack& active) {
    // A thicker trace is no cure for a stroke at the wrong height.
    const bool byHeight = miss.direction == MissDirection::Above || miss.direction == MissDirection::Below;
    const double maxSuggestedMiss = byHeight ? 0.1 : 0.25;
    Reason reason =
        reasonForPass(say(missText(miss.direction), miss.actor, centimetres(miss.distance), miss.at), miss, active);
    if (project.settings.meleeRule == MeleeRule::Swept && miss.distance < maxSuggestedMiss && miss.inSight &&
        miss.weapon < project.weapons.size()) {
        const Weapon& weapon = project.weapons[miss.weapon];
        const double radius = std::ceil((weapon.traceRadius + miss.distance + 0.005) * 200) / 200;
        reason.suggestion = {say(TY_TEXT("Melee", "With a trace radius of %1 cm instead of %2, %3 would reach."),
                                 Number{radius * 100, 1}, Number{weapon.traceRadius * 100, 1}, weapon.name),
                             Path("weapons") / miss.weapon / "traceRadius", radius};
    }
    return reason;
}

Reason explainMiss(const Project& project, const SwingRecord& record, const ActiveAttack& active) {
    if (active.timing->windows().empty()) {
        const std::optional<std::vector<HitWindow>>& windows = active.attack().windows;
        const bool meantToStrike = windows && std::ranges::count(*windows, WindowKind::Strike, &HitWindow::kind) > 0;
        return {say(meantToStrike
                        ? TY_TEXT("Melee", "%1 has no window in the part of its clip that plays, so it cannot strike.")
                        : TY_TEXT("Melee", "%1 finished. It has no strike window."),
                    active.attack().name)};
    }
    if (!record.evadedBy.empty()) {
        return {say(TY_TEXT("Melee", "Missed: %1 was invulnerable while the blade passed."), record.evadedBy)};
    }
    const NearMiss& miss = record.inWindow;
    if (miss.distance <= 0 && !miss.inSight) {
        return reasonForPass(say(TY_TEXT("Melee", "The blade reached %1 at %2 s, but a solid stood between the two."),
                                 miss.actor, miss.at),
                             miss, active);
    }
    if (miss.distance <= 0 && project.settings.meleeRule == MeleeRule::Classic) {
        return reasonForPass(
            say(TY_TEXT("Melee", "The blade passed through %1 at %2 s, between two ticks. The classic rule looks "
                                 "only once a tick."),
                miss.actor, Number{miss.at, 3}),
            miss, active);
    }
    if (std::optional<Reason> mistimed = explainOutOfWindow(project, record.outOfWindow, active)) {
        return *std::move(mistimed);
    }
    if (miss.actor.empty()) {
        return {say(record.hasTrace ? TY_TEXT("Melee", "Missed: no valid target was in range.")
                                    : TY_TEXT("Melee", "Missed: the weapon in the window's hand has no traces."))};
    }
    NearMiss graze = miss;
    graze.distance = std::max(0.0, miss.distance);
    return explainOutOfReach(project, graze, active);
}

Message causeOf(const MoveChoice& choice) {
    const std::string& attack = choice.attack->name;
    const Cell& cell = choice.cell;
    const auto number = static_cast<double>(choice.index + 1);
    switch (choice.cause) {
    case MoveChoice::Cause::Link:
        return say(TY_TEXT("Melee", "%1, by link %2 of %3."), attack, number, choice.source);
    case MoveChoice::Cause::EmptyMeter:
        return say(TY_TEXT("Melee", "%1, because its %2 reached 0."), attack, choice.source);
    case MoveChoice::Cause::HitReaction:
        return say(TY_TEXT("Melee", "%1, by the hit reaction %2."), attack, choice.source);
    case MoveChoice::Cause::Rule:
        break;
    }
    return say(TY_TEXT("Melee", "%1, because %2 matches rule %3 of %4."), attack,
               describePattern(cell, RuleKind::Attack), number, choice.source);
}

} // namespace

Number centimetres(double metres) {
    return {metres * 100, std::abs(metres) < 0.1 ? 1 : 0};
}

Reason explainMoveChoice(const MoveChoice& choice, const Message& aiming) {
    Message sentence = causeOf(choice);
    if (choice.waited >= 0.0005) {
        sentence =
            say(TY_TEXT("Melee", "%1 The press was buffered for %2 ms."), sentence, Number{choice.waited * 1000, 0});
    }
    return {aiming.empty() ? sentence : say(TY_TEXT("Melee", "%1 %2"), sentence, aiming)};
}

Reason explainCue(std::string_view name) {
    return {say(TY_TEXT("Melee", "The move reached its cue \"%1\"."), name)};
}

Reason explainCancel(std::string_view next) {
    return {say(TY_TEXT("Melee", "Cancelled into %1."), next)};
}

Reason explainForcedInterrupt(std::string_view next) {
    return {say(TY_TEXT("Melee", "Interrupted by %1."), next)};
}

Reason explainCompletedSwing(const Project& project, const SwingRecord& record, const ActiveAttack& active) {
    if (record.hits == 0) {
        return explainMiss(project, record, active);
    }
    return {say(TY_PLURAL("Melee", "%1 finished with %n hit(s).").of(record.hits), active.attack().name)};
}

Reason explainStunInterrupt(std::string_view by, double seconds) {
    return {say(TY_TEXT("Melee", "Interrupted: stunned by %1 for %2 s."), by, seconds)};
}

Reason explainDeathInterrupt(std::string_view fighter) {
    return {say(TY_TEXT("Melee", "Interrupted: %1 died."), fighter)};
}

Reason explainEditInterrupt() {
    return {say(TY_TEXT("Melee", "Interrupted: the attack or its clip was removed during the swing."))};
}

Reason explainKill(std::string_view by) {
    return {say(TY_TEXT("Melee", "A hit from %1 took the last of its health."), by)};
}

} // namespace tiltyard::melee
