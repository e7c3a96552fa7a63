#include "widgets/controls/timeline/TimeFormat.h"

#include "widgets/controls/Numbers.h"

#include <cmath>

namespace tiltyard::controls {

QString TimeFormat::number(double time) const {
    return unit == TimeUnit::Frames ? numberText(time * frameRate, 1) : numberText(time, 3);
}

QString TimeFormat::text(double time) const {
    //: A number of frames.
    return (unit == TimeUnit::Frames ? tr("%1 f") : tr("%1 s")).arg(number(time));
}

QString TimeFormat::text(double from, double to) const {
    return number(from) + QChar(0x2013) + text(to);
}

double TimeFormat::nearestFrame(double time) const {
    return std::round(time * frameRate) / frameRate;
}

double TimeFormat::stepped(double time, int frames) const {
    constexpr double tolerance = 0.05;
    const double frame = time * frameRate;
    return ((frames > 0 ? std::floor(frame + tolerance) : std::ceil(frame - tolerance)) + frames) / frameRate;
}

double TimeFormat::roundStep(double minStep) const {
    double step = unit == TimeUnit::Frames ? 1 / frameRate : 0.001;
    for (int i = 0; step < minStep && i < 40; ++i) {
        step *= i % 3 == 1 ? 2.5 : 2;
    }
    return step;
}

} // namespace tiltyard::controls
