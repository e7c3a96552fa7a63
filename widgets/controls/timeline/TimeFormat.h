#pragma once

#include <QCoreApplication>

#include <cstdint>

namespace tiltyard::controls {

enum class TimeUnit : std::uint8_t { Frames, Seconds };

/// How a timeline counts time. Frame 0 is at time 0.
struct TimeFormat {
    Q_DECLARE_TR_FUNCTIONS(TimeFormat)

public:
    TimeUnit unit = TimeUnit::Frames;
    double frameRate = 30;

    /// Such as "12 f" or "0.4 s". A time between two frames has a decimal.
    QString text(double time) const;
    QString text(double from, double to) const;

    /// Without the unit.
    QString number(double time) const;

    double nearestFrame(double time) const;

    /// The frame that is `frames` after `time`. From between two frames, the first step is to the one on that side.
    double stepped(double time, int frames) const;

    /// The smallest round step, in seconds, that is at least `minStep`.
    double roundStep(double minStep) const;
};

} // namespace tiltyard::controls
