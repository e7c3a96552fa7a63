#include "widgets/controls/timeline/TimelineOptions.h"

#include <QSettings>

#include <algorithm>

namespace tiltyard::controls {

TimelineOptions TimelineOptions::load() {
    const QSettings settings;
    const int rate = settings.value("timeline/frameRate").toInt();
    return {.unit = settings.value("timeline/seconds").toBool() ? TimeUnit::Seconds : TimeUnit::Frames,
            .frameRate = std::ranges::count(frameRates, rate) > 0 ? rate : 0,
            .snaps = settings.value("timeline/snaps", true).toBool()};
}

void TimelineOptions::save() const {
    QSettings settings;
    settings.setValue("timeline/seconds", unit == TimeUnit::Seconds);
    settings.setValue("timeline/frameRate", frameRate);
    settings.setValue("timeline/snaps", snaps);
}

} // namespace tiltyard::controls
