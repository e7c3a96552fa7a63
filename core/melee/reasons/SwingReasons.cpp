#include "core/melee/reasons/SwingReasons.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

std::vector<Mark> marksOfMiss(const NearMiss& miss) {
    std::vector<Mark> marks{{Mark::Role::Subject, miss.bladeFrom, miss.bladeTo},
                            {Mark::Role::Object, miss.onBody, miss.onBody, 0, say(TY_TEXT("Melee", "%1"), miss.actor)}};
    if (miss.gap > 0) {
        const Vec3 edge = miss.onBody + directionOr(miss.onBlade - miss.onBody, worldUp) * miss.gap;
        marks.push_back(
            {Mark::Role::Measure, edge, miss.onBody, 0, say(TY_TEXT("Melee", "%1 cm"), centimetres(miss.gap))});
    }
    return marks;
}

/// The end of a window that would take in a crossing outside it.
std::optional<Suggestion> widerWindow(const NearMiss& crossing, const SwingPlay& played, bool late) {
    constexpr double grain = 0.005;
    const Attack& attack = played.attack();
    if (!attack.windows || crossing.window >= attack.windows->size()) {
        return std::nullopt;
    }
    const double clipTime = played.timing->clipTimeAt(crossing.at - played.start);
    const bool upper = late != attack.reverse;
    const double grains = upper ? std::ceil(clipTime / grain) + 1 : std::floor(clipTime / grain) - 1;
    const double value = std::clamp(std::round(grains * grain * 1000) / 1000, 0.0, played.play->clip->duration);
    const Window& window = (*attack.windows)[crossing.window];
    return Suggestion{say(upper ? TY_TEXT("Melee", "Move the end of the window from %1 s to %2 s, and it hits.")
                                : TY_TEXT("Melee", "Move the start of the window from %1 s to %2 s, and it hits."),
                          Figure{upper ? window.to : window.from, 3}, Figure{value, 3}),
                      Path("attacks") / played.play->index / "windows" / crossing.window / (upper ? "to" : "from"),
                      value};
}

std::optional<Reason> whyOutOfWindow(const Project& project, const NearMiss& crossing, const SwingPlay& played) {
    const auto window = std::ranges::find(played.timing->windows(), crossing.window, &TimedWindow::index);
    if (crossing.actor.empty() || window == played.timing->windows().end()) {
        return std::nullopt;
    }
    const double elapsed = crossing.at - played.start;
    const bool late = elapsed >= window->closes;
    const Figure milliseconds{1000 * (late ? elapsed - window->closes : window->opens - elapsed), 0};
    return Reason{say(late ? TY_TEXT("Melee", "The blade crossed %1 %2 ms after the window closed.")
                           : TY_TEXT("Melee", "The blade left %1 %2 ms before the window opened."),
                      crossing.actor, milliseconds),
                  marksOfMiss(crossing),
                  project.settings.meleeRule == MeleeRule::Swept ? widerWindow(crossing, played, late) : std::nullopt};
}

Reason whyOutOfReach(const Project& project, const NearMiss& miss) {
    constexpr double widestWorthSuggesting = 0.25;
    Reason reason{say(TY_TEXT("Melee", "Missed %1 by %2 cm at %3 s."), miss.actor, centimetres(miss.gap), miss.at),
                  marksOfMiss(miss)};
    if (project.settings.meleeRule == MeleeRule::Swept && miss.gap < widestWorthSuggesting && miss.inSight &&
        miss.weapon < project.weapons.size()) {
        const Weapon& weapon = project.weapons[miss.weapon];
        const double radius = std::ceil((weapon.traceRadius + miss.gap + 0.005) * 200) / 200;
        reason.suggestion = {say(TY_TEXT("Melee", "With a trace radius of %1 cm instead of %2, %3 would reach."),
                                 Figure{radius * 100, 1}, Figure{weapon.traceRadius * 100, 1}, weapon.name),
                             Path("weapons") / miss.weapon / "traceRadius", radius};
    }
    return reason;
}

Reason whyMissed(const Project& project, const Swing& swing, const SwingPlay& played) {
    if (played.timing->windows().empty()) {
        return {say(TY_TEXT("Melee", "%1 has no window in the part of its clip that plays, so it cannot strike."),
                    swing.attack)};
    }
    const NearMiss& miss = swing.inWindow;
    if (miss.gap <= 0 && !miss.inSight) {
        return {say(TY_TEXT("Melee", "The blade reached %1 at %2 s, but a solid stood between the two."), miss.actor,
                    miss.at),
                marksOfMiss(miss)};
    }
    if (miss.gap <= 0 && project.settings.meleeRule == MeleeRule::Classic) {
        return {say(TY_TEXT("Melee", "The blade passed through %1 at %2 s, between two ticks. The classic rule looks "
                                     "only once a tick."),
                    miss.actor, Figure{miss.at, 3}),
                marksOfMiss(miss)};
    }
    if (std::optional<Reason> mistimed = whyOutOfWindow(project, swing.outOfWindow, played)) {
        return *std::move(mistimed);
    }
    if (miss.actor.empty()) {
        return {say(swing.armed ? TY_TEXT("Melee", "Missed: nobody whom it could hurt was near.")
                                : TY_TEXT("Melee", "Missed: no window is for a hand whose weapon has a trace."))};
    }
    NearMiss graze = miss;
    graze.gap = std::max(0.0, miss.gap);
    return whyOutOfReach(project, graze);
}

} // namespace

Figure centimetres(double metres) {
    return {metres * 100, std::abs(metres) < 0.1 ? 1 : 0};
}

Reason whyChosen(const Table& table, std::size_t rule, const Cell& cell, double waited) {
    const Message choice =
        say(TY_TEXT("Melee", "%1, because %2 + %3 + %4 matches rule %5 of %6."), table.attacks[rule].attack,
            cell.stance, labelOf(cell.physics), labelOf(cell.movement), static_cast<double>(rule + 1), table.name);
    if (waited < 0.0005) {
        return {choice};
    }
    return {say(TY_TEXT("Melee", "%1 The press waited %2 ms for the fighter to be free."), choice,
                Figure{waited * 1000, 0})};
}

Reason whyEnded(const Project& project, const Swing& swing, const SwingPlay& played) {
    if (!played) {
        return whyCutShortByEdit();
    }
    if (swing.hits == 0) {
        return whyMissed(project, swing, played);
    }
    return {say(TY_PLURAL("Melee", "%1 ran its course with %n hit(s).").of(swing.hits), swing.attack)};
}

Reason whyCutShortByStun(std::string_view by, double seconds) {
    return {say(TY_TEXT("Melee", "Interrupted: stunned by %1 for %2 s."), by, seconds)};
}

Reason whyCutShortByDeath(std::string_view fighter) {
    return {say(TY_TEXT("Melee", "Interrupted: %1 died."), fighter)};
}

Reason whyCutShortByEdit() {
    return {say(TY_TEXT("Melee", "Interrupted: the attack or its clip was taken away in mid-swing."))};
}

Reason whyKilled(std::string_view by) {
    return {say(TY_TEXT("Melee", "A hit from %1 took the last of its health."), by)};
}

} // namespace tiltyard
