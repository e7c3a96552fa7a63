#pragma once

#include "core/flight/planning/Clearance.h"

#include <array>
#include <functional>
#include <span>

namespace tiltyard::flight {

/// A sparse voxel octree of the places where one size of body can have its centre, among solids that never move.
///
/// A smallest cell that is only partly free keeps one exact point, and links to its neighbours that sweeps have
/// proved, so a gap much narrower than a cell is still found. Cells are worked out when first asked for. The lattice is
/// fixed in the world and each cell depends only on the solids near it, so the order of asking changes no answer,
/// though it changes the ids. One thread may use it at a time.
class Octree {
public:
    using CellId = std::uint32_t;
    using Coordinates = glm::ivec3;

    enum class Kind : std::uint8_t { Unknown, Free, Split, Partial, Blocked };

    /// Faces are numbered -X, +X, -Y, +Y, -Z, +Z.
    static constexpr int faceCount = 6;

    struct Cell {
        Coordinates low{0}; ///< In smallest cells.
        CellId parent = 0;
        CellId children = 0; ///< The first of eight, or 0.
        std::uint32_t sample = 0;
        std::array<std::uint32_t, 2> visits{}; ///< Scratch space for the two ends of a search.
        std::uint8_t level = 0;                ///< Its side is 2 to this power, in smallest cells.
        Kind kind = Kind::Unknown;
    };

    /// Says whether a free or split cell is to be taken as its eight children. A split cell that is not is left out.
    /// With no rule, the split cells are.
    using SplitRule = std::function<bool(CellId)>;

    Octree(solids::SolidSet solids, BodySize size, double cellSize);

    /// Keeps what `previous` knows of the cells that no changed region is near.
    Octree(solids::SolidSet solids, const Octree& previous, std::span<const Bounds> changed);

    const solids::SolidSet& solids() const { return solids_; }
    Clearance clearance() const { return {&solids_, size_}; }
    double cellSize() const { return cellSize_; }

    /// References last until the next call that may add cells.
    Cell& operator[](CellId id) { return cells_[id]; }
    const Cell& operator[](CellId id) const { return cells_[id]; }
    Bounds boundsOf(CellId id) const;

    /// Of a partial cell: where the body fits. It may lie a little outside the cell.
    const Vec3& pointOf(CellId id) const { return samples_[cells_[id].sample].point; }

    CellId leafAt(const Vec3& point, const SplitRule& splits);

    /// Adds the free and partial leaves across one face.
    void addNeighbours(CellId id, int face, const SplitRule& splits, std::vector<CellId>& found);

    /// Whether the body can fly from a partial cell's point across a face: to the point of a partial neighbour, or to
    /// `portalOf` a free one.
    bool isLinked(CellId partial, int face, CellId neighbour);

    /// The places that such a flight passes after the cell's point, ending with where it leads.
    std::vector<Vec3> linkPath(CellId partial, int face, CellId neighbour) const;

    /// The point of a partial cell's face that is nearest to its own.
    Vec3 portalOf(CellId partial, int face) const;

    /// How many cells it has worked out itself.
    std::size_t builtCells() const { return builtCells_; }

private:
    enum class Link : std::uint8_t { Unknown, Open, Closed };

    struct Sample {
        Vec3 point{0};
        double clearance = 0;
        std::array<Link, faceCount> links{};
    };

    Kind classify(CellId id);
    bool descends(CellId id, const SplitRule& splits);
    void addChildren(CellId id);
    CellId descend(CellId from, const Coordinates& to, int level, const SplitRule& splits);
    void addLeavesOnFace(CellId id, int face, const SplitRule& splits, std::vector<CellId>& found);
    void copyCell(CellId id, const Octree& previous, CellId source, std::span<const Bounds> changed);

    solids::SolidSet solids_;
    BodySize size_;
    double cellSize_;
    std::vector<Cell> cells_;
    std::vector<Sample> samples_;
    std::size_t builtCells_ = 0;
};

} // namespace tiltyard::flight
