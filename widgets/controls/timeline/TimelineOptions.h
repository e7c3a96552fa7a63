#pragma once

#include "widgets/controls/timeline/TimeFormat.h"

#include <array>

namespace tiltyard::controls {

/// How the designer likes timelines, kept in the user's settings.
struct TimelineOptions {
    static constexpr std::array frameRates{24, 25, 30, 50, 60, 120};

    static TimelineOptions load();
    void save() const;

    TimeUnit unit = TimeUnit::Frames;
    int frameRate = 0; ///< One of `frameRates`, or 0 for each clip's own.
    bool snaps = true;
};

} // namespace tiltyard::controls
