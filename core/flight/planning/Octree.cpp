#include "core/flight/planning/Octree.h"

#include <algorithm>
#include <iterator>

namespace tiltyard::flight {
namespace {

constexpr int rootLevel = 28;

/// Alternate bits, so that the world's origin is on the border of no large cell.
constexpr int rootLow = -0x5555555;

bool holdsCoordinates(const Octree::Cell& cell, const Octree::Coordinates& at) {
    const Octree::Coordinates offset = at - cell.low;
    return static_cast<std::uint32_t>(offset.x | offset.y | offset.z) >> cell.level == 0;
}

} // namespace

Octree::Octree(solids::SolidSet solids, BodySize size, double cellSize)
    : solids_(std::move(solids)), size_(size), cellSize_(cellSize),
      cells_{{.low = Coordinates(rootLow), .level = rootLevel}} {}

Octree::Octree(solids::SolidSet solids, const Octree& previous, std::span<const Bounds> changed)
    : Octree(std::move(solids), previous.size_, previous.cellSize_) {
    cells_.reserve(previous.cells_.size());
    samples_.reserve(previous.samples_.size());
    copyCell(0, previous, 0, changed);
}

void Octree::copyCell(CellId id, const Octree& previous, CellId source, std::span<const Bounds> changed) {
    const Cell& old = previous[source];
    std::vector<Bounds> near;
    if (!changed.empty()) {
        // As far as its test for being free looks, or the bends in its links.
        const Bounds bounds = boundsOf(id);
        const double reach = 0.4 * bounds.size().x + 4 * cellSize_ + 5 * size_.radius;
        const Bounds region = Bounds{bounds.low - size_.halfExtent(), bounds.high + size_.halfExtent()}.grown(reach);
        std::ranges::copy_if(changed, std::back_inserter(near), [&](const Bounds& it) { return it.overlaps(region); });
    }
    if (near.empty()) {
        cells_[id].kind = old.kind;
        if (old.kind == Kind::Partial) {
            cells_[id].sample = static_cast<std::uint32_t>(samples_.size());
            samples_.push_back(previous.samples_[old.sample]);
        }
    }
    if (old.kind == Kind::Split && old.children != 0 && classify(id) == Kind::Split) {
        addChildren(id);
        for (CellId child = 0; child < 8; ++child) {
            copyCell(cells_[id].children + child, previous, old.children + child, near);
        }
    }
}

Bounds Octree::boundsOf(CellId id) const {
    const Cell& cell = cells_[id];
    return {Vec3(cell.low) * cellSize_, Vec3(cell.low + (1 << cell.level)) * cellSize_};
}

Octree::Kind Octree::classify(CellId id) {
    Cell& cell = cells_[id];
    if (cell.kind != Kind::Unknown) {
        return cell.kind;
    }
    ++builtCells_;
    const Bounds bounds = boundsOf(id);
    const double needed = 0.867 * bounds.size().x + size_.margin();
    const double room = clearance().at(bounds.centre(), needed);
    if (room >= needed || cell.level > 0) {
        return cell.kind = room >= needed ? Kind::Free : Kind::Split;
    }
    std::optional<Vec3> point = bounds.centre();
    if (room < size_.margin()) {
        point = room > -size_.radius ? clearance().pushOut(*point, 0.7 * cellSize_ + size_.margin()) : std::nullopt;
    }
    if (point) {
        cell.sample = static_cast<std::uint32_t>(samples_.size());
        samples_.push_back({*point, room < size_.margin() ? 0 : room});
    }
    return cell.kind = point ? Kind::Partial : Kind::Blocked;
}

void Octree::addChildren(CellId id) {
    const Cell cell = cells_[id];
    cells_[id].children = static_cast<CellId>(cells_.size());
    const auto level = static_cast<std::uint8_t>(cell.level - 1);
    for (int child = 0; child < 8; ++child) {
        cells_.push_back({.low = cell.low + Coordinates(child & 1, child >> 1 & 1, child >> 2) * (1 << level),
                          .parent = id,
                          .level = level,
                          .kind = cell.kind == Kind::Free ? Kind::Free : Kind::Unknown});
    }
}

bool Octree::descends(CellId id, const SplitRule& splits) {
    const Kind kind = classify(id);
    if (cells_[id].level == 0 || !(splits ? splits(id) : kind == Kind::Split)) {
        return false;
    }
    if (cells_[id].children == 0) {
        addChildren(id);
    }
    return true;
}

Octree::CellId Octree::descend(CellId from, const Coordinates& to, int level, const SplitRule& splits) {
    CellId id = from;
    while (cells_[id].level > level && descends(id, splits)) {
        const Cell& cell = cells_[id];
        const Coordinates half = (to - cell.low) >> (cell.level - 1);
        id = cell.children + static_cast<CellId>(half.x + 2 * half.y + 4 * half.z);
    }
    return id;
}

Octree::CellId Octree::leafAt(const Vec3& point, const SplitRule& splits) {
    const Vec3 at = glm::clamp(glm::floor(point / cellSize_), Vec3(rootLow), Vec3(rootLow + (1 << rootLevel) - 1));
    const CellId id = descend(0, Coordinates(at), 0, splits);
    classify(id);
    return id;
}

void Octree::addLeavesOnFace(CellId id, int face, const SplitRule& splits, std::vector<CellId>& found) {
    if (descends(id, splits)) {
        for (int child = 0; child < 8; ++child) {
            if ((child >> (face / 2) & 1) == face % 2) {
                addLeavesOnFace(cells_[id].children + static_cast<CellId>(child), face, splits, found);
            }
        }
    } else if (cells_[id].kind == Kind::Free || cells_[id].kind == Kind::Partial) {
        found.push_back(id);
    }
}

void Octree::addNeighbours(CellId id, int face, const SplitRule& splits, std::vector<CellId>& found) {
    const int level = cells_[id].level;
    Coordinates beyond = cells_[id].low;
    beyond[face / 2] += face % 2 ? 1 << level : -1;
    CellId ancestor = id;
    while (!holdsCoordinates(cells_[ancestor], beyond)) {
        if (ancestor == 0) {
            return;
        }
        ancestor = cells_[ancestor].parent;
    }
    addLeavesOnFace(descend(ancestor, beyond, level, splits), face ^ 1, splits, found);
}

Vec3 Octree::portalOf(CellId partial, int face) const {
    const Bounds bounds = boundsOf(partial);
    Vec3 portal = glm::clamp(pointOf(partial), bounds.low, bounds.high);
    portal[face / 2] = (face % 2 ? bounds.high : bounds.low)[face / 2];
    return portal;
}

bool Octree::isLinked(CellId partial, int face, CellId neighbour) {
    const bool toPartial = cells_[neighbour].kind == Kind::Partial;
    // A link is always tested in the same direction, and kept by one cell.
    if (toPartial && face % 2 == 0) {
        return isLinked(neighbour, face ^ 1, partial);
    }
    Sample& sample = samples_[cells_[partial].sample];
    Link& link = sample.links[static_cast<std::size_t>(face)];
    if (link == Link::Unknown) {
        const Vec3 end = toPartial ? pointOf(neighbour) : portalOf(partial, face);
        const double room = sample.clearance + (toPartial ? samples_[cells_[neighbour].sample].clearance : 0);
        std::vector<Vec3> bends;
        const bool open = glm::distance(sample.point, end) < room || clearance().connect(sample.point, end, bends);
        link = open ? Link::Open : Link::Closed;
    }
    return link == Link::Open;
}

std::vector<Vec3> Octree::linkPath(CellId partial, int face, CellId neighbour) const {
    const Vec3 end = cells_[neighbour].kind == Kind::Partial ? pointOf(neighbour) : portalOf(partial, face);
    std::vector<Vec3> path;
    if (cells_[neighbour].kind == Kind::Partial && face % 2 == 0) {
        clearance().connect(end, pointOf(partial), path);
        std::ranges::reverse(path);
    } else {
        clearance().connect(pointOf(partial), end, path);
    }
    path.push_back(end);
    return path;
}

} // namespace tiltyard::flight
