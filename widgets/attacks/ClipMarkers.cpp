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

} // namespace

std::vector<HitWindow> effectiveWindows(const Attack& attack, double duration) {
    return attack.windows.value_or(std::vector<HitWindow>{{0, limitTime(duration, 0, duration)}});
}

void moveMarker(Attack& attack, const ClipMarker& marker, double time, double duration) {
    const auto window = [&]() -> HitWindow& {
        attack.windows = effectiveWindows(attack, duration);
        return attack.windows->at(marker.window);
    };
    switch (marker.kind) {
    case ClipMarker::Kind::WindowStart: {
        HitWindow& moved = window();
        moved.from = limitTime(time, 0, moved.to - minLength);
        break;
    }
    case ClipMarker::Kind::WindowEnd: {
        HitWindow& moved = window();
        moved.to = limitTime(time, moved.from + minLength, duration);
        break;
    }
    case ClipMarker::Kind::WholeWindow: {
        HitWindow& moved = window();
        const double length = moved.to - moved.from;
        moved.from = limitTime(time, 0, duration - length);
        moved.to = limitTime(moved.from + length, moved.from, duration);
        break;
    }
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

void addWindow(Attack& attack, double from, double to, double duration) {
    std::vector<HitWindow> windows = attack.windows.value_or(std::vector<HitWindow>());
    windows.push_back({limitTime(from, 0, duration - minLength), limitTime(to, from + minLength, duration)});
    std::ranges::stable_sort(windows, {}, &HitWindow::from);
    attack.windows = std::move(windows);
}

} // namespace tiltyard::attacks
