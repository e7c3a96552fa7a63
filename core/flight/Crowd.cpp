#include "core/flight/Crowd.h"

#include "core/geometry/BoundsTreeQuery.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace tiltyard::flight {
namespace {

/// Metres added to each query: far more than a sweep's clearance.
constexpr double crowdMargin = 1e-5;

/// In mean widths of a body.
constexpr double columnWidth = 4;

/// A long sweep is asked in pieces of about this many columns, so that a diagonal one does not cover a wide square.
constexpr double columnsPerPiece = 4;

double widthOf(const Bounds& bounds) {
    return std::max(bounds.size().x, bounds.size().z);
}

/// Of a circle about its centre that holds it, seen from above.
double planRadiusOf(const Capsule& capsule) {
    const Vec3 span = capsule.axis.span();
    return capsule.radius + (std::abs(span.x) + std::abs(span.z)) / 2;
}

} // namespace

Crowd::Crowd(std::vector<Neighbour> bodies) : bodies_(std::move(bodies)) {
    fileByPlace();
    fileByName();
}

void Crowd::fileByPlace() {
    std::vector<Bounds> boxes;
    boxes.reserve(bodies_.size());
    double widths = 0;
    for (const Neighbour& body : bodies_) {
        widths += widthOf(boxes.emplace_back(body.capsule.bounds()));
    }
    const double column = columnWidth * std::max(0.01, widths / static_cast<double>(boxes.size() + 1));
    columnsPerMetre_ = 1 / column;
    bucketCount_ = std::bit_ceil(3 * boxes.size() + 1);
    rowStride_ = static_cast<std::int64_t>(std::sqrt(static_cast<double>(bucketCount_))) | 1;

    // A counting sort, which fills each bucket from its end.
    std::vector<std::uint32_t> buckets(boxes.size());
    bucketStarts_.resize(bucketCount_ + 2);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        std::size_t bucket = bucketCount_;
        if (const double width = widthOf(boxes[i]); width <= column) {
            maxWidth_ = std::max(maxWidth_, width);
            bucket = bucketOf(columnOf(boxes[i].low.x), columnOf(boxes[i].low.z));
        }
        buckets[i] = static_cast<std::uint32_t>(bucket);
        ++bucketStarts_[bucket];
    }
    std::partial_sum(bucketStarts_.begin(), bucketStarts_.end(), bucketStarts_.begin());
    entries_.resize(boxes.size());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        Entry& entry = entries_[--bucketStarts_[buckets[i]]];
        lanesOf(boxes[i].low).store(entry.low.data());
        lanesOf(boxes[i].high).store(entry.high.data());
        entry.body = i;
    }
}

void Crowd::fileByName() {
    byName_.resize(std::bit_ceil(3 * bodies_.size() + 1));
    for (std::uint32_t i = 0; i < bodies_.size(); ++i) {
        byName_[nameSlotOf(bodies_[i].name)] = i + 1;
    }
}

std::int64_t Crowd::columnOf(double coordinate) const {
    return static_cast<std::int64_t>(std::min(std::max(-1e9, coordinate * columnsPerMetre_), 1e9));
}

std::size_t Crowd::bucketOf(std::int64_t x, std::int64_t z) const {
    return static_cast<std::size_t>(x + z * rowStride_) & (bucketCount_ - 1);
}

/// The slot that holds the name, or else the free one in which it belongs.
std::size_t Crowd::nameSlotOf(std::string_view name) const {
    const std::size_t mask = byName_.size() - 1;
    std::size_t slot = std::hash<std::string_view>()(name) & mask;
    while (byName_[slot] != 0 && bodies_[byName_[slot] - 1].name != name) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

const Neighbour* Crowd::find(std::string_view name) const {
    const std::uint32_t entry = byName_[nameSlotOf(name)];
    return entry == 0 ? nullptr : &bodies_[entry - 1];
}

template <class Visitor>
void Crowd::visitOverlaps(const Bounds& region, const Visitor& visit) const {
    // Rounding keeps the order of numbers, so boxes that overlap still do as floats.
    const Bounds padded = region.grown(crowdMargin);
    const Float4 low = lanesOf(padded.low);
    const Float4 high = lanesOf(padded.high);
    const auto visitBuckets = [&](std::size_t first, std::size_t end) {
        for (std::uint32_t i = bucketStarts_[first]; i < bucketStarts_[end]; ++i) {
            if ((atMost(Float4(entries_[i].low), high) & atMost(low, Float4(entries_[i].high))) == 15) {
                visit(entries_[i].body);
            }
        }
    };
    const std::int64_t firstX = columnOf(padded.low.x - maxWidth_);
    const std::int64_t firstZ = columnOf(padded.low.z - maxWidth_);
    const std::int64_t columns = columnOf(padded.high.x) - firstX + 1;
    const std::int64_t rows = columnOf(padded.high.z) - firstZ + 1;
    if (columns <= 0 || rows * columns >= static_cast<std::int64_t>(bucketCount_)) {
        visitBuckets(0, bucketCount_ + 1);
        return;
    }
    for (std::int64_t row = 0; row < rows; ++row) {
        const std::size_t first = bucketOf(firstX, firstZ + row);
        const std::size_t end = first + static_cast<std::size_t>(columns);
        visitBuckets(first, std::min(end, bucketCount_));
        if (end > bucketCount_) {
            visitBuckets(0, end - bucketCount_);
        }
    }
    visitBuckets(bucketCount_, bucketCount_ + 1);
}

void Crowd::queryOverlaps(const Bounds& region, BoundsTree::Callback<void> visit) const {
    visitOverlaps(region, visit);
}

[[gnu::flatten]] void Crowd::querySweep(const Capsule& capsule, const Vec3& move, double limit,
                                        BoundsTree::Callback<double> visit) const {
    const Bounds start = capsule.bounds();
    const auto boundsBetween = [&](double from, double to) {
        const Bounds moves = Bounds::between(move * from, move * to);
        return Bounds{start.low + moves.low, start.high + moves.high};
    };
    if (lengthSquared(move) < capsule.radius * capsule.radius) {
        visitOverlaps(boundsBetween(0, limit), visit);
        return;
    }
    const auto visitIfNearPath = [&](std::uint32_t index) {
        const Capsule& other = bodies_[index].capsule;
        const Vec3 offset = horizontal(other.centre() - capsule.centre());
        const double reach = planRadiusOf(capsule) + planRadiusOf(other) + crowdMargin;
        if (lengthSquared(offset - closestPoint(Segment{Vec3(0), horizontal(move) * limit}, offset)) <= reach * reach) {
            limit = visit(index);
        }
    };
    const double columns = std::min(std::abs(move.x), std::abs(move.z)) * columnsPerMetre_;
    const int pieces =
        1 + static_cast<int>(std::min(static_cast<double>(rowStride_) / columnsPerPiece, columns / columnsPerPiece));
    for (int piece = 0; piece < pieces && piece <= limit * pieces; ++piece) {
        visitOverlaps(boundsBetween(piece / static_cast<double>(pieces), std::min((piece + 1.0) / pieces, limit)),
                      visitIfNearPath);
    }
}

} // namespace tiltyard::flight
