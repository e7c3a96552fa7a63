#include "core/authoring/volumes/VolumeOverlaps.h"

#include "core/geometry/Random.h"
#include "core/solids/CollisionShape.h"
#include "core/volumes/VolumeSpans.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

constexpr int linesPerSide = 14;

/// A span shorter than this, in metres, is only two faces touching.
constexpr double minOverlapThickness = 10 * solids::faceTolerance;

struct VolumeSample {
    double cubicMetres = 0;
    Vec3 point{0};
};

/// The cubic metres within `region`, which is in the local space of `frame`, where `filter` accepts the containing
/// volumes.
template <class Counts>
VolumeSample integrateVolume(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& frame,
                             const Bounds& region, const volumes::VolumeList& among, double t, const Counts& filter) {
    const Transform transform = volumes.transformAt(frame, t);
    const Vec3 size = region.size();
    Random jitter(1);
    VolumeSample measured;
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
            const Segment segment = transform * Segment{from, to};
            const std::vector<volumes::VolumeSpan> spans = volumes::containingSpans(volumes, among, {segment, t, t});
            for (std::size_t i = 0; i < spans.size(); ++i) {
                const double end = i + 1 < spans.size() ? spans[i + 1].start : 1;
                const double length = (end - spans[i].start) * size[axis];
                if (length > minOverlapThickness && filter(spans[i].volumes)) {
                    measured.cubicMetres += length * size[u] * size[v] / (3 * linesPerSide * linesPerSide);
                    measured.point = length > longest ? segment.at((spans[i].start + end) / 2) : measured.point;
                    longest = std::max(longest, length);
                }
            }
        }
    }
    return measured;
}

} // namespace

volumes::VolumeList neighboursOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t) {
    const Bounds bounds = volumes.boundsOf(volume, t);
    volumes::VolumeList neighbours = volumes.queryOverlaps(bounds);
    std::erase_if(neighbours, [&](const volumes::PlacedVolume* it) {
        return it == &volume || !volumes.boundsOf(*it, t).overlaps(bounds);
    });
    return neighbours;
}

std::optional<VolumeOverlap> overlapOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume,
                                       const volumes::PlacedVolume& other, double t) {
    if (volume.enclosedVolume <= 0 || other.enclosedVolume <= 0) {
        return std::nullopt;
    }
    // Sample only the intersection of the bounds, so that a small overlap is measured as precisely as a large one.
    const Bounds localBounds = volume.shape->bounds();
    const Bounds otherBounds =
        (volumes.transformAt(volume, t).inverse() * volumes.transformAt(other, t)) * other.shape->bounds();
    const Bounds both{glm::max(localBounds.low, otherBounds.low), glm::min(localBounds.high, otherBounds.high)};
    if (both.grown(-minOverlapThickness / 2).empty()) {
        return std::nullopt;
    }
    const VolumeSample shared = integrateVolume(volumes, volume, both, {&volume, &other}, t,
                                                [](const volumes::VolumeList& here) { return here.size() == 2; });
    if (shared.cubicMetres <= 0) {
        return std::nullopt;
    }
    return VolumeOverlap{&other, std::min(1.0, shared.cubicMetres / volume.enclosedVolume), shared.point};
}

double winFractionOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t) {
    if (!volume.volume->physics || volume.enclosedVolume <= 0) {
        return 0;
    }
    volumes::VolumeList among = neighboursOf(volumes, volume, t);
    std::erase_if(among,
                  [&](const volumes::PlacedVolume* it) { return it->rank > volume.rank || !it->volume->physics; });
    if (among.empty()) {
        return 1;
    }
    among.push_back(&volume);
    const Bounds localBounds = volume.shape->bounds();
    const double total =
        integrateVolume(volumes, volume, localBounds, {&volume}, t, [](const volumes::VolumeList& here) {
            return !here.empty();
        }).cubicMetres;
    const double won = integrateVolume(volumes, volume, localBounds, among, t, [&](const volumes::VolumeList& here) {
                           return volumes::winnerOf(here) == &volume;
                       }).cubicMetres;
    return total > 0 ? std::min(1.0, won / total) : 0;
}

OverlapStats overlapStatsOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t) {
    OverlapStats stats{&volume, winFractionOf(volumes, volume, t)};
    for (const volumes::PlacedVolume* other : neighboursOf(volumes, volume, t)) {
        if (const auto overlap = overlapOf(volumes, volume, *other, t)) {
            stats.overlaps.push_back(*overlap);
        }
    }
    return stats;
}

} // namespace tiltyard::authoring
