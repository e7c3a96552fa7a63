#pragma once

#include "core/geometry/Segment.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace tiltyard::inline geometry {

/// An 8-wide bounding volume hierarchy over boxes. It is immutable and cheap to copy.
///
/// Boxes are rounded outwards to a grid, so a query may report a near miss but never omits a hit. Callers must not rely
/// on the order of reports: they decide in doubles and break ties themselves.
class BoundsTree {
public:
    /// A non-owning reference to a callable that takes an index into the boxes that the tree was built from.
    template <class Return>
    class Callback {
    public:
        template <class Function>
            requires std::is_invocable_r_v<Return, const Function&, std::uint32_t>
        Callback(const Function& function)
            : function_(&function), call_([](const void* target, std::uint32_t index) -> Return {
                  return (*static_cast<const Function*>(target))(index);
              }) {}

        Return operator()(std::uint32_t index) const { return call_(function_, index); }

    private:
        const void* function_;
        Return (*call_)(const void*, std::uint32_t);
    };

    BoundsTree() = default;

    /// Boxes that are empty or not finite are never reported. Entry nodes, of 128 bytes each, speed up small queries
    /// and change no answer.
    explicit BoundsTree(std::span<const Bounds> boxes, std::size_t maxEntryNodes = 0);

    /// The same, for boxes that are too many to keep a list of. Each is asked for twice.
    BoundsTree(std::size_t count, Callback<Bounds> boxOf, std::size_t maxEntryNodes);

    const Bounds& bounds() const { return bounds_; }

    /// Reports each box that overlaps `region`.
    void queryOverlaps(const Bounds& region, Callback<void> visit) const;

    /// Reports each box that `start` touches as it moves. A long query reports them roughly nearest first.
    /// `visit` returns the fraction of the move that is still of interest, or a negative number to stop.
    void querySweep(const Bounds& start, const Vec3& move, Callback<double> visit) const;

    // These two inline their visitors, and are defined in `BoundsTreeTraversal.h`.

    /// As `querySweep`.
    template <class Visitor>
    void traverseSweep(const Bounds& start, const Vec3& move, const Visitor& visit) const;

    /// Reports each box within `maxDistance` of `region`, in the same order.
    /// `visit` returns the distance that is still of interest, or a negative number to stop.
    template <class Visitor>
    void traverseNearest(const Bounds& region, double maxDistance, const Visitor& visit) const;

    struct Node;
    std::span<const Node> nodes() const;

    /// Divides the tree's bounds into cubic tiles. The entry node of a tile holds all that overlaps it, from as deep in
    /// the tree as fits. A query within one tile starts there, and skips the levels above. Lengths are in cells.
    struct EntryGrid {
        std::array<float, 4> reach{};   ///< From the origin to just beyond the tree's bounds, along x, y and z.
        std::array<float, 4> strides{}; ///< From a tile's node to that of the next along each axis.
        float tilesPerCell = 0;
        float overlap = 0; ///< How far each tile extends into the next.
        std::uint32_t firstNode = 0;
    };

private:
    std::shared_ptr<const std::vector<Node>> nodes_;
    const Node* root_ = nullptr;
    Bounds bounds_;
    Vec3 origin_{0};
    double cellsPerMetre_ = 1;
    EntryGrid entries_;
};

} // namespace tiltyard::inline geometry
