#pragma once

#include "core/model/Project.h"

namespace tiltyard::attacks {

/// A time of a move that can be dragged along its clip.
struct ClipMarker {
    enum class Kind : std::uint8_t { WindowStart, WindowEnd, WholeWindow, TrimStart, TrimEnd, Cancel, Hold };

    Kind kind = Kind::Hold;
    std::size_t window = 0;
    double time = 0;
};

/// The attack's windows or, if it lists none, the whole clip.
std::vector<HitWindow> effectiveWindows(const Attack& attack, double duration);

/// Hit window ends come first, so they are picked where two markers coincide.
std::vector<ClipMarker> markersOf(const Attack& attack, double duration);

/// Each rounds to 0.01 s, and clamps the marker to the clip and to its own side of the paired marker.
void moveMarker(Attack& attack, const ClipMarker& marker, double time, double duration);
void moveHold(Guard& guard, double time, double duration);

/// Adds a short hit window centred on `time`, and keeps the windows sorted.
void addWindow(Attack& attack, double time, double duration);

} // namespace tiltyard::attacks
