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

struct GridLine {
    Segment segment; ///< In the world.
    double length = 0;
    double area = 0; ///< The cubic metres that each metre of it stands for.
};

/// Whether `test` holds for any line of the grid through `region`, which is in the local space of `frame`.
template <class Test>
bool anyGridLine(const Transform& frame, const Bounds& region, const Test& test) {
    const Vec3 size = region.size();
    Random jitter(1);
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const double area = size[u] * size[v] / (3 * linesPerSide * linesPerSide);
        for (int line = 0; line < linesPerSide * linesPerSide; ++line) {
            const int row = line / linesPerSide;
            Vec3 from = region.low;
            from[u] += size[u] * (line % linesPerSide + jitter.between(0.02, 0.98)) / linesPerSide;
            from[v] += size[v] * (row + jitter.between(0.02, 0.98)) / linesPerSide;
            Vec3 to = from;
            to[axis] = region.high[axis];
            if (test(GridLine{frame * Segment{from, to}, size[axis], area})) {
                return true;
            }
        }
    }
    return false;
}

/// The metres of a line that are in all of `among`.
double lengthInAll(const volumes::VolumeSet& volumes, const volumes::VolumeList& among, const GridLine& line,
                   double t) {
    const std::vector<volumes::VolumeSpan> spans = volumes::containingSpans(volumes, among, {line.segment, t, t});
    double total = 0;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const double length = ((i + 1 < spans.size() ? spans[i + 1].start : 1) - spans[i].start) * line.length;
        total += length > minOverlapThickness && spans[i].volumes.size() == among.size() ? length : 0;
    }
    return total;
}

/// Measures where one volume wins. It never lists the volumes at a point, which would cost the square of their number
/// on each line: one that outranks it is enough, and the last such one is tried first.
class WinMeasure {
public:
    WinMeasure(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t)
        : volumes_(volumes), volume_(volume), t_(t), above_(neighboursOf(volumes, volume, t)) {
        std::erase_if(above_,
                      [&](const volumes::PlacedVolume* it) { return it->rank > volume.rank || !it->volume->physics; });
    }

    bool isUnopposed() const { return above_.empty(); }

    template <class Test>
    bool anyLine(const Test& test) const {
        return anyGridLine(volumes_.transformAt(volume_, t_), volume_.shape->bounds(), test);
    }

    /// In metres.
    double lengthWon(const GridLine& line) {
        if (isCovered(line.segment)) {
            return 0;
        }
        crossings_.assign({0, 1});
        addCrossings(volume_, line.segment);
        for (const volumes::PlacedVolume* other : above_) {
            addCrossings(*other, line.segment);
        }
        std::ranges::sort(crossings_);
        crossings_.erase(std::unique(crossings_.begin(), crossings_.end()), crossings_.end());
        double total = 0;
        double run = 0;
        for (std::size_t i = 1; i < crossings_.size(); ++i) {
            const Vec3 middle = line.segment.at((crossings_[i - 1] + crossings_[i]) / 2);
            const bool wins = !findAbove([&](const volumes::PlacedVolume& it) {
                return volumes_.contains(it, middle, t_);
            }) && volumes_.contains(volume_, middle, t_);
            run += wins ? (crossings_[i] - crossings_[i - 1]) * line.length : 0;
            if (!wins || i + 1 == crossings_.size()) {
                total += run > minOverlapThickness ? run : 0;
                run = 0;
            }
        }
        return total;
    }

private:
    /// Moves the one that it finds to the front.
    template <class Test>
    bool findAbove(const Test& test) {
        const auto found = std::ranges::find_if(above_, [&](const volumes::PlacedVolume* it) { return test(*it); });
        if (found == above_.end()) {
            return false;
        }
        std::rotate(above_.begin(), found, found + 1);
        return true;
    }

    void addCrossings(const volumes::PlacedVolume& volume, const Segment& line) {
        volumes_.addCrossings(volume, line.from, t_, line.to, t_, crossings_);
    }

    /// Whether a chain of convex volumes, which any but a mesh is, leads from one end of the line to the other.
    bool isCovered(const Segment& line) {
        double reached = 0;
        const auto goesFurther = [&](const volumes::PlacedVolume& other) {
            if (other.shape->isMesh() || !volumes_.contains(other, line.at(reached), t_)) {
                return false;
            }
            crossings_.assign({volumes_.contains(other, line.to, t_) ? 1 : reached});
            addCrossings(other, line);
            const double before = reached;
            reached = std::ranges::max(crossings_);
            return reached > before;
        };
        while (reached < 1) {
            if (!findAbove(goesFurther)) {
                return false;
            }
        }
        return true;
    }

    const volumes::VolumeSet& volumes_;
    const volumes::PlacedVolume& volume_;
    double t_;
    volumes::VolumeList above_;
    std::vector<double> crossings_;
};

bool canWin(const volumes::PlacedVolume& volume) {
    return volume.volume->physics && volume.enclosedVolume > 0;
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

bool shareSpace(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume,
                const volumes::PlacedVolume& other, double t) {
    if (volume.enclosedVolume <= 0 || other.enclosedVolume <= 0) {
        return false;
    }
    // Sample only the intersection of the bounds, so that a small overlap is measured as precisely as a large one.
    const Bounds localBounds = volume.shape->bounds();
    const Bounds otherBounds =
        (volumes.transformAt(volume, t).inverse() * volumes.transformAt(other, t)) * other.shape->bounds();
    const Bounds both{glm::max(localBounds.low, otherBounds.low), glm::min(localBounds.high, otherBounds.high)};
    const volumes::VolumeList pair{&volume, &other};
    return !both.grown(-minOverlapThickness / 2).empty() &&
           anyGridLine(volumes.transformAt(volume, t), both,
                       [&](const GridLine& line) { return lengthInAll(volumes, pair, line, t) > 0; });
}

double winFractionOf(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t) {
    if (!canWin(volume)) {
        return 0;
    }
    WinMeasure measure(volumes, volume, t);
    if (measure.isUnopposed()) {
        return 1;
    }
    const volumes::VolumeList alone{&volume};
    double total = 0;
    double won = 0;
    measure.anyLine([&](const GridLine& line) {
        total += lengthInAll(volumes, alone, line, t) * line.area;
        won += measure.lengthWon(line) * line.area;
        return false;
    });
    return total > 0 ? std::min(1.0, won / total) : 0;
}

bool winsAnywhere(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& volume, double t) {
    if (!canWin(volume)) {
        return false;
    }
    WinMeasure measure(volumes, volume, t);
    return measure.isUnopposed() || measure.anyLine([&](const GridLine& line) { return measure.lengthWon(line) > 0; });
}

} // namespace tiltyard::authoring
