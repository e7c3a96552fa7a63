#pragma once

#include "core/geometry/BoundsTree.h"

#include <string_view>

namespace tiltyard::flight {

/// Another body that a flyer must avoid.
struct Neighbour {
    std::string_view name;
    Capsule capsule;
    Vec3 velocity{0};
    bool flies = false;
    Vec3 blockedWay{0}; ///< Of a flyer on a tight route that has something in its way: the unit vector along it.
};

/// A snapshot of the bodies, sorted by name. Every flyer reads the same one, so update order does not matter.
///
/// It is made on each tick, so it files them in a spatial hash of upright columns, which is quicker to build than a
/// tree.
class Crowd {
public:
    explicit Crowd(std::vector<Neighbour> bodies);

    const std::vector<Neighbour>& bodies() const { return bodies_; }

    /// Null if there is none.
    const Neighbour* find(std::string_view name) const;

    /// Reports the index of each body whose bounds overlap `region`, and perhaps near misses. The order is arbitrary,
    /// and one may be reported twice.
    void queryOverlaps(const Bounds& region, BoundsTree::Callback<void> visit) const;

    /// The same for the bodies that `capsule` touches as it moves, up to the fraction of the move that is of interest:
    /// `limit` at first, and then what `visit` returns.
    void querySweep(const Capsule& capsule, const Vec3& move, double limit, BoundsTree::Callback<double> visit) const;

private:
    struct Entry {
        std::array<float, 4> low;
        std::array<float, 4> high;
        std::uint32_t body;
    };

    void fileByPlace();
    void fileByName();
    std::int64_t columnOf(double coordinate) const;
    std::size_t bucketOf(std::int64_t x, std::int64_t z) const;
    std::size_t nameSlotOf(std::string_view name) const;

    template <class Visitor>
    void visitOverlaps(const Bounds& region, const Visitor& visit) const;

    std::vector<Neighbour> bodies_;
    std::vector<std::uint32_t> byName_; ///< A hash table of indices plus 1.

    // A body is in the bucket of its low corner or, if it is wider than `maxWidth_`, in an extra one at the end.
    double maxWidth_ = 0;
    double columnsPerMetre_ = 1;
    std::size_t bucketCount_ = 1; ///< A power of 2.
    std::int64_t rowStride_ = 1;
    std::vector<std::uint32_t> bucketStarts_; ///< Into `entries_`.
    std::vector<Entry> entries_;
};

} // namespace tiltyard::flight
