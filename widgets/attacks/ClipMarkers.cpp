#include "widgets/attacks/ClipMarkers.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::attacks {
namespace {

/// The least time between two paired markers.
constexpr double minLength = 0.005;

double limitTime(double time, double minTime, double maxTime) {
    constexpr double stepsPerSecond = 10000;
    return std::max(0.0, std::min(std::round(std::max(time, minTime) * stepsPerSecond),
                                  std::floor(maxTime * stepsPerSecond + 1e-2)) /
                             stepsPerSecond);
}

template <class Span>
void moveStart(Span& span, double time) {
    span.from = limitTime(time, 0, span.to - minLength);
}

template <class Span>
void moveEnd(Span& span, double time, double duration) {
    span.to = limitTime(time, span.from + minLength, duration);
}

template <class Span>
void moveWhole(Span& span, double time, double duration) {
    const double length = span.to - span.from;
    span.from = limitTime(time, 0, duration - length);
    span.to = limitTime(span.from + length, span.from, duration);
}

template <class Span>
void limitSpan(Span& span, double duration) {
    span.from = limitTime(span.from, 0, duration - minLength);
    moveEnd(span, span.to, duration);
}

} // namespace

std::vector<HitWindow> effectiveWindows(const Attack& attack, double duration) {
    return attack.windows.value_or(std::vector<HitWindow>{{0, limitTime(duration, 0, duration)}});
}

void moveMarker(Attack& attack, const ClipMarker& marker, double time, double duration) {
    const auto window = [&]() -> HitWindow& {
        attack.windows = effectiveWindows(attack, duration);
        return attack.windows->at(marker.index);
    };
    switch (marker.kind) {
    case ClipMarker::Kind::WindowStart:
        moveStart(window(), time);
        break;
    case ClipMarker::Kind::WindowEnd:
        moveEnd(window(), time, duration);
        break;
    case ClipMarker::Kind::WholeWindow:
        moveWhole(window(), time, duration);
        break;
    case ClipMarker::Kind::LinkStart:
        moveStart(attack.links.at(marker.index), time);
        break;
    case ClipMarker::Kind::LinkEnd:
        moveEnd(attack.links.at(marker.index), time, duration);
        break;
    case ClipMarker::Kind::WholeLink:
        moveWhole(attack.links.at(marker.index), time, duration);
        break;
    case ClipMarker::Kind::Cue:
        window().from = limitTime(time, 0, duration);
        break;
    case ClipMarker::Kind::Charge:
        attack.charge = attack.charge.value_or(Charge{.damageScale = 2});
        attack.charge->at = limitTime(time, 0, duration);
        break;
    case ClipMarker::Kind::Correction:
        attack.corrections.at(marker.index).at = limitTime(time, 0, duration);
        break;
    case ClipMarker::Kind::TrimStart:
        attack.trimFrom = limitTime(time, 0, attack.trimTo.value_or(duration) - minLength);
        break;
    case ClipMarker::Kind::TrimEnd:
        attack.trimTo = time < duration - minLength
                            ? std::optional(limitTime(time, attack.trimFrom + minLength, duration))
                            : std::nullopt;
        break;
    case ClipMarker::Kind::Cancel:
        attack.cancelFrom = limitTime(time, 0, duration);
        break;
    case ClipMarker::Kind::Hold:
        break;
    }
}

void moveHold(Guard& guard, double time, double duration) {
    guard.hold = limitTime(time, 0, duration);
}

void addWindow(Attack& attack, HitWindow window, double duration) {
    if (window.kind == WindowKind::Cue) {
        window.from = limitTime(window.from, 0, duration);
    } else {
        limitSpan(window, duration);
    }
    // A first strike takes the place of the whole clip's. Any other kind leaves that as it is.
    std::vector<HitWindow> windows = window.kind == WindowKind::Strike
                                         ? attack.windows.value_or(std::vector<HitWindow>())
                                         : effectiveWindows(attack, duration);
    windows.push_back(std::move(window));
    std::ranges::stable_sort(windows, {}, &HitWindow::from);
    attack.windows = std::move(windows);
}

void addLink(Attack& attack, Link link, double duration) {
    limitSpan(link, duration);
    attack.links.push_back(std::move(link));
}

} // namespace tiltyard::attacks
