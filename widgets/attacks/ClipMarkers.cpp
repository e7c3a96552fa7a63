#include "widgets/attacks/ClipMarkers.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::attacks {
namespace {

constexpr double markerStep = 0.01;

double snapTime(double time, double minTime, double maxTime) {
    return std::max(0.0, std::min(std::round(std::max(time, minTime) * 100), std::floor(maxTime * 100 + 1e-4)) / 100);
}

} // namespace

std::vector<HitWindow> effectiveWindows(const Attack& attack, double duration) {
    return attack.windows.value_or(std::vector<HitWindow>{{0, snapTime(duration, 0, duration)}});
}

std::vector<ClipMarker> markersOf(const Attack& attack, double duration) {
    using Kind = ClipMarker::Kind;
    std::vector<ClipMarker> markers;
    const std::vector<HitWindow> windows = effectiveWindows(attack, duration);
    for (std::size_t i = 0; i < windows.size(); ++i) {
        markers.push_back({Kind::WindowStart, i, windows[i].from});
        markers.push_back({Kind::WindowEnd, i, windows[i].to});
    }
    if (attack.cancelFrom) {
        markers.push_back({Kind::Cancel, 0, *attack.cancelFrom});
    }
    markers.push_back({Kind::TrimStart, 0, attack.trimFrom});
    markers.push_back({Kind::TrimEnd, 0, attack.trimTo.value_or(duration)});
    return markers;
}

void moveMarker(Attack& attack, const ClipMarker& marker, double time, double duration) {
    const auto window = [&]() -> HitWindow& {
        attack.windows = effectiveWindows(attack, duration);
        return attack.windows->at(marker.window);
    };
    switch (marker.kind) {
    case ClipMarker::Kind::WindowStart: {
        HitWindow& moved = window();
        moved.from = snapTime(time, 0, moved.to - markerStep);
        break;
    }
    case ClipMarker::Kind::WindowEnd: {
        HitWindow& moved = window();
        moved.to = snapTime(time, moved.from + markerStep, duration);
        break;
    }
    case ClipMarker::Kind::WholeWindow: {
        HitWindow& moved = window();
        const double length = moved.to - moved.from;
        moved.from = snapTime(time, 0, duration - length);
        moved.to = snapTime(moved.from + length, moved.from, duration);
        break;
    }
    case ClipMarker::Kind::TrimStart:
        attack.trimFrom = snapTime(time, 0, attack.trimTo.value_or(duration) - markerStep);
        break;
    case ClipMarker::Kind::TrimEnd:
        attack.trimTo = time < duration - markerStep
                            ? std::optional(snapTime(time, attack.trimFrom + markerStep, duration))
                            : std::nullopt;
        break;
    case ClipMarker::Kind::Cancel:
        attack.cancelFrom = snapTime(time, 0, duration);
        break;
    case ClipMarker::Kind::Hold:
        break;
    }
}

void moveHold(Guard& guard, double time, double duration) {
    guard.hold = snapTime(time, 0, duration);
}

void addWindow(Attack& attack, double time, double duration) {
    std::vector<HitWindow> windows = attack.windows.value_or(std::vector<HitWindow>());
    windows.push_back({snapTime(time - 0.05, 0, duration - markerStep), snapTime(time + 0.05, markerStep, duration)});
    std::ranges::stable_sort(windows, {}, &HitWindow::from);
    attack.windows = std::move(windows);
}

} // namespace tiltyard::attacks
