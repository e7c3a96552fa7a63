#include "core/volumes/Stretches.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

constexpr double mostTouchSamples = 64;
constexpr int touchHalvings = 24;

/// Judges the start, the middle of each gap between `shares`, and the end.
template <class Holds>
std::vector<Stretch> stretchesBetween(const VolumeList& candidates, std::vector<double> shares, const Holds& holds) {
    std::vector<Stretch> stretches;
    VolumeList list;
    const auto judge = [&](double start, double share) {
        list.clear();
        std::ranges::copy_if(candidates, std::back_inserter(list),
                             [&](const PlacedVolume* volume) { return holds(*volume, share); });
        if (stretches.empty() || stretches.back().volumes != list) {
            stretches.push_back({start, list});
        }
    };
    judge(0, 0);
    std::ranges::sort(shares);
    double start = 0;
    for (const double share : shares) {
        if (share > start && share < 1) {
            judge(start, (start + share) / 2);
            start = share;
        }
    }
    if (shares.empty()) {
        judge(1, 1);
        if (stretches.size() == 1) {
            return stretches;
        }
        // A way that starts on a face, or within its tolerance, can leave it without crossing it.
        stretches.pop_back();
    }
    judge(start, (start + 1) / 2);
    judge(1, 1);
    return stretches;
}

} // namespace

std::vector<Stretch> stretchesAlong(const VolumeSet& volumes, const VolumeList& candidates, const TimedWay& way) {
    std::vector<double> shares;
    for (const PlacedVolume* volume : candidates) {
        volumes.addCrossings(*volume, way.line.from, way.from, way.line.to, way.to, shares);
    }
    return stretchesBetween(candidates, std::move(shares), [&](const PlacedVolume& volume, double share) {
        return volumes.contains(volume, way.line.at(share), way.timeAt(share));
    });
}

std::vector<Stretch> touchesAlong(const VolumeSet& volumes, const VolumeList& candidates, const TimedWay& way,
                                  double radius, double height) {
    const auto touches = [&](const PlacedVolume& volume, double share) {
        return volumes.touches(volume, way.line.at(share), radius, height, way.timeAt(share));
    };
    const double count = std::clamp(std::ceil(way.line.length() / std::max(radius, 1e-3)), 1.0, mostTouchSamples);
    const Vec3 lift(0, radius, 0);
    std::vector<double> shares;
    for (const PlacedVolume* volume : candidates) {
        // Where the capsule's axis crosses a face it surely touches, however far apart the even samples are.
        std::vector<double> samples;
        volumes.addCrossings(*volume, way.line.from + lift, way.from, way.line.to + lift, way.to, samples);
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
                for (int i = 0; i < touchHalvings; ++i) {
                    const double middle = (low + high) / 2;
                    (touches(*volume, middle) == touched ? low : high) = middle;
                }
                shares.push_back(high);
                touched = !touched;
            }
            previous = sample;
        }
    }
    return stretchesBetween(candidates, std::move(shares), touches);
}

} // namespace tiltyard
