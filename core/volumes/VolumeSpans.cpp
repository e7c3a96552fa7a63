#include "core/volumes/VolumeSpans.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::volumes {
namespace {

constexpr double maxTouchSamples = 64;
constexpr int bisectionSteps = 24;

/// Samples the start, the middle of each interval between `fractions`, and the end.
template <class Predicate>
std::vector<VolumeSpan> buildSpans(const VolumeList& candidates, std::vector<double> fractions,
                                   const Predicate& isInside) {
    std::vector<VolumeSpan> spans;
    VolumeList list;
    const auto sampleAt = [&](double start, double fraction) {
        list.clear();
        std::ranges::copy_if(candidates, std::back_inserter(list),
                             [&](const PlacedVolume* volume) { return isInside(*volume, fraction); });
        if (spans.empty() || spans.back().volumes != list) {
            spans.push_back({start, list});
        }
    };
    sampleAt(0, 0);
    std::ranges::sort(fractions);
    double start = 0;
    for (const double fraction : fractions) {
        if (fraction > start && fraction < 1) {
            sampleAt(start, (start + fraction) / 2);
            start = fraction;
        }
    }
    if (fractions.empty()) {
        sampleAt(1, 1);
        if (spans.size() == 1) {
            return spans;
        }
        // A path that starts on a face, or within its tolerance, can leave it without crossing it.
        spans.pop_back();
    }
    sampleAt(start, (start + 1) / 2);
    sampleAt(1, 1);
    return spans;
}

} // namespace

std::vector<VolumeSpan> containingSpans(const VolumeSet& volumes, const VolumeList& candidates,
                                        const TimedSegment& path) {
    std::vector<double> fractions;
    for (const PlacedVolume* volume : candidates) {
        volumes.addCrossings(*volume, path.line.from, path.from, path.line.to, path.to, fractions);
    }
    return buildSpans(candidates, std::move(fractions), [&](const PlacedVolume& volume, double fraction) {
        return volumes.contains(volume, path.line.at(fraction), path.timeAt(fraction));
    });
}

std::vector<VolumeSpan> touchingSpans(const VolumeSet& volumes, const VolumeList& candidates, const TimedSegment& path,
                                      double radius, double height) {
    const auto touches = [&](const PlacedVolume& volume, double fraction) {
        return volumes.touches(volume, path.line.at(fraction), radius, height, path.timeAt(fraction));
    };
    const double count = std::clamp(std::ceil(path.line.length() / std::max(radius, 1e-3)), 1.0, maxTouchSamples);
    const Vec3 lift(0, radius, 0);
    std::vector<double> fractions;
    for (const PlacedVolume* volume : candidates) {
        // Where the capsule's axis crosses a face it surely touches, however far apart the even samples are.
        std::vector<double> samples;
        volumes.addCrossings(*volume, path.line.from + lift, path.from, path.line.to + lift, path.to, samples);
        for (int i = 1; i <= static_cast<int>(count); ++i) {
            samples.push_back(i / count);
        }
        std::ranges::sort(samples);
        double previous = 0;
        bool touched = touches(*volume, 0);
        for (const double sample : samples) {
            if (touches(*volume, sample) != touched) {
                double low = previous;
                double high = sample;
                for (int i = 0; i < bisectionSteps; ++i) {
                    const double middle = (low + high) / 2;
                    (touches(*volume, middle) == touched ? low : high) = middle;
                }
                fractions.push_back(high);
                touched = !touched;
            }
            previous = sample;
        }
    }
    return buildSpans(candidates, std::move(fractions), touches);
}

} // namespace tiltyard::volumes
