#pragma once

#include "core/model/Project.h"

namespace tiltyard::attacks {

/// A time of a move that can be dragged along its clip.
struct ClipMarker {
    enum class Kind : std::uint8_t {
        WindowStart,
        WindowEnd,
        WholeWindow,
        LinkStart,
        LinkEnd,
        WholeLink,
        Cue,
        Charge,
        Correction,
        TrimStart,
        TrimEnd,
        Cancel,
        Hold
    };

    Kind kind = Kind::Hold;
    std::size_t index = 0; ///< In the attack's windows, links or corrections.
};

/// The attack's windows or, if it lists none, the whole clip.
std::vector<HitWindow> effectiveWindows(const Attack& attack, double duration);

/// Each rounds to 0.1 ms, and clamps the marker to the clip and to its own side of the paired marker.
void moveMarker(Attack& attack, const ClipMarker& marker, double time, double duration);
void moveHold(Guard& guard, double time, double duration);

/// Adds the window within the clip, and keeps the windows sorted.
void addWindow(Attack& attack, HitWindow window, double duration);

/// Adds the link within the clip, after the others.
void addLink(Attack& attack, Link link, double duration);

} // namespace tiltyard::attacks
