#include "core/analysis/volumes/Shares.h"

#include "core/geometry/Random.h"
#include "core/solids/Form.h"
#include "core/volumes/Stretches.h"

#include <algorithm>

namespace tiltyard {
namespace {

constexpr int linesPerSide = 14;

/// A stretch shorter than this, in metres, is only two faces meeting.
constexpr double thinnestOverlap = 10 * faceTolerance;

struct Measured {
    double space = 0;
    Vec3 point{0};
};

/// The space within `region`, which is in the own space of `frame`, where `counts` takes the volumes that hold.
template <class Counts>
Measured measureSpace(const VolumeSet& volumes, const PlacedVolume& frame, const Bounds& region,
                      const VolumeList& among, double t, const Counts& counts) {
    const Transform place = volumes.placeOf(frame, t);
    const Vec3 size = region.size();
    Random jitter(1);
    Measured measured;
    double longest = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        for (int line = 0; line < linesPerSide * linesPerSide; ++line) {
            const int row = line / linesPerSide;
            Vec3 from = region.low;
            from[u] += size[u] * (line % linesPerSide + jitter.between(0.02, 0.98)) / linesPerSide;
            from[v] += size[v] * (row + jitter.between(0.02, 0.98)) / linesPerSide;
            Vec3 to = from;
            to[axis] = region.high[axis];
            const Segment way = place * Segment{from, to};
            const std::vector<Stretch> stretches = stretchesAlong(volumes, among, {way, t, t});
            for (std::size_t i = 0; i < stretches.size(); ++i) {
                const double end = i + 1 < stretches.size() ? stretches[i + 1].start : 1;
                const double length = (end - stretches[i].start) * size[axis];
                if (length > thinnestOverlap && counts(stretches[i].volumes)) {
                    measured.space += length * size[u] * size[v] / (3 * linesPerSide * linesPerSide);
                    measured.point = length > longest ? way.at((stretches[i].start + end) / 2) : measured.point;
                    longest = std::max(longest, length);
                }
            }
        }
    }
    return measured;
}

} // namespace

VolumeList neighboursOf(const VolumeSet& volumes, const PlacedVolume& volume, double t) {
    const Bounds bounds = volumes.boundsOf(volume, t);
    VolumeList neighbours = volumes.near(bounds);
    std::erase_if(neighbours,
                  [&](const PlacedVolume* it) { return it == &volume || !volumes.boundsOf(*it, t).overlaps(bounds); });
    return neighbours;
}

std::optional<VolumeOverlap> overlapOf(const VolumeSet& volumes, const PlacedVolume& volume, const PlacedVolume& other,
                                       double t) {
    if (volume.space <= 0 || other.space <= 0) {
        return std::nullopt;
    }
    // Lines are spent only where both may be, so that a small overlap is measured as well as a large one.
    const Bounds own = volume.form->bounds();
    const Bounds theirs = (volumes.placeOf(volume, t).inverse() * volumes.placeOf(other, t)) * other.form->bounds();
    const Bounds both{glm::max(own.low, theirs.low), glm::min(own.high, theirs.high)};
    if (both.grown(-thinnestOverlap / 2).empty()) {
        return std::nullopt;
    }
    const Measured shared = measureSpace(volumes, volume, both, {&volume, &other}, t,
                                         [](const VolumeList& here) { return here.size() == 2; });
    if (shared.space <= 0) {
        return std::nullopt;
    }
    return VolumeOverlap{&other, std::min(1.0, shared.space / volume.space), shared.point};
}

double winningShareOf(const VolumeSet& volumes, const PlacedVolume& volume, double t) {
    if (!volume.volume->physics || volume.space <= 0) {
        return 0;
    }
    VolumeList among = neighboursOf(volumes, volume, t);
    std::erase_if(among, [&](const PlacedVolume* it) { return it->rank > volume.rank || !it->volume->physics; });
    if (among.empty()) {
        return 1;
    }
    among.push_back(&volume);
    const Bounds own = volume.form->bounds();
    const double whole =
        measureSpace(volumes, volume, own, {&volume}, t, [](const VolumeList& here) { return !here.empty(); }).space;
    const double won = measureSpace(volumes, volume, own, among, t, [&](const VolumeList& here) {
                           return winnerOf(here) == &volume;
                       }).space;
    return whole > 0 ? std::min(1.0, won / whole) : 0;
}

VolumeShare shareOf(const VolumeSet& volumes, const PlacedVolume& volume, double t) {
    VolumeShare share{&volume, winningShareOf(volumes, volume, t)};
    for (const PlacedVolume* other : neighboursOf(volumes, volume, t)) {
        if (const auto overlap = overlapOf(volumes, volume, *other, t)) {
            share.overlaps.push_back(*overlap);
        }
    }
    return share;
}

} // namespace tiltyard
