#include "core/authoring/volumes/PriorityBug.h"

#include "core/solids/CollisionShape.h"
#include "core/volumes/VolumeSpans.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <functional>

namespace tiltyard::authoring {
namespace {

/// Conservative test of whether a condition may hold anywhere in a block of foot positions. `isLeaf` is true for a
/// block of one cell.
using BlockPredicate = std::function<bool(const Bounds& block, bool isLeaf)>;

double marginOf(const Bounds& block) {
    return glm::length(block.size()) / 2;
}

/// A grid over a region. Cells that pass a predicate are marked, then merged into few boxes.
class MarkedCells {
public:
    MarkedCells(const Bounds& region, int cells, const BlockPredicate& predicate) : low_(region.low) {
        const Vec3 size = glm::max(region.size(), Vec3(1e-6));
        count_ = glm::ivec3(glm::ceil(size / (std::max({size.x, size.y, size.z}) / std::max(cells, 1)) - 1e-9));
        count_ = glm::max(count_, glm::ivec3(1));
        cell_ = size / Vec3(count_);
        marks_.resize(static_cast<std::size_t>(count_.x) * count_.y * count_.z);
        mark(glm::ivec3(0), count_, predicate);
    }

    void takeBoxes(bool inDryVolume, std::vector<PriorityBugBox>& boxes) {
        forEachCell(glm::ivec3(0), count_, [&](const glm::ivec3& first) {
            if (!at(first)) {
                return true;
            }
            glm::ivec3 end = first + 1;
            for (const int axis : {0, 2, 1}) {
                while (end[axis] < count_[axis] && nextLayerMarked(first, end, axis)) {
                    ++end[axis];
                }
            }
            forEachCell(first, end, [&](const glm::ivec3& cell) { return (at(cell) = 0) == 0; });
            boxes.push_back({low_ + cell_ * Vec3(first), low_ + cell_ * Vec3(end), inDryVolume});
            return true;
        });
    }

private:
    std::uint8_t& at(const glm::ivec3& cell) {
        return marks_[(static_cast<std::size_t>(cell.y) * count_.z + cell.z) * count_.x + cell.x];
    }

    /// Stops at the first cell for which `visit` is false, and returns whether there was none.
    template <class Visit>
    static bool forEachCell(const glm::ivec3& first, const glm::ivec3& end, const Visit& visit) {
        for (int y = first.y; y < end.y; ++y) {
            for (int z = first.z; z < end.z; ++z) {
                for (int x = first.x; x < end.x; ++x) {
                    if (!visit(glm::ivec3(x, y, z))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    bool nextLayerMarked(glm::ivec3 first, glm::ivec3 end, int axis) {
        first[axis] = end[axis]++;
        return forEachCell(first, end, [&](const glm::ivec3& cell) { return at(cell) != 0; });
    }

    void mark(const glm::ivec3& first, const glm::ivec3& end, const BlockPredicate& predicate) {
        const glm::ivec3 span = end - first;
        if (!predicate({low_ + cell_ * Vec3(first), low_ + cell_ * Vec3(end)}, span == glm::ivec3(1))) {
            return;
        }
        const int axis = span.x >= span.y && span.x >= span.z ? 0 : span.y >= span.z ? 1 : 2;
        if (span[axis] == 1) {
            at(first) = 1;
            return;
        }
        glm::ivec3 middleEnd = end;
        glm::ivec3 middleFirst = first;
        middleEnd[axis] = middleFirst[axis] = first[axis] + span[axis] / 2;
        mark(first, middleEnd, predicate);
        mark(middleFirst, end, predicate);
    }

    Vec3 low_;
    Vec3 cell_{0};
    glm::ivec3 count_{0};
    std::vector<std::uint8_t> marks_;
};

/// The physics volumes round a region of foot positions, as they stand at one time.
class NearbyVolumes {
public:
    NearbyVolumes(const volumes::VolumeSet& volumes, const Bounds& searchBounds, double t) : volumes_(volumes), t_(t) {
        for (const volumes::PlacedVolume* volume : volumes.queryOverlaps(searchBounds.grown(volumes::feetHeight))) {
            if (volume->volume->physics) {
                ranked_.push_back(volume);
                toLocal_.push_back(volumes.transformAt(*volume, t).inverse());
            }
        }
    }

    const volumes::VolumeList& ranked() const { return ranked_; }

    double distanceOfFeet(std::size_t index, const Vec3& foot) const {
        return ranked_[index]->shape->distance(toLocal_[index] * volumes::feetOf(foot));
    }

    /// Whether the first `count` volumes contain the feet everywhere in the block.
    bool coverBlock(std::size_t count, const Bounds& block, bool isLeaf) const {
        const auto holds = [&](std::size_t index, unsigned corner) {
            return ranked_[index]->shape->contains(toLocal_[index] * volumes::feetOf(block.corner(corner)));
        };
        std::bitset<8> held;
        for (std::size_t i = 0; i < count; ++i) {
            std::bitset<8> contained;
            for (unsigned corner = 0; corner < 8 && (isLeaf || contained.count() == corner); ++corner) {
                contained[corner] = holds(i, corner);
            }
            held |= contained;
            // Any shape but a mesh is convex.
            if (contained.all() &&
                (!ranked_[i]->shape->isMesh() || distanceOfFeet(i, block.centre()) <= -marginOf(block))) {
                return true;
            }
        }
        return isLeaf && held.all() && coverDiagonals(count, block);
    }

private:
    /// A slit between two volumes that runs through a cell cuts one of its diagonals, however thin it is.
    bool coverDiagonals(std::size_t count, const Bounds& cell) const {
        const volumes::VolumeList some(ranked_.begin(), ranked_.begin() + static_cast<std::ptrdiff_t>(count));
        for (unsigned corner = 0; corner < 4; ++corner) {
            const volumes::TimedSegment diagonal{
                {volumes::feetOf(cell.corner(corner)), volumes::feetOf(cell.corner(7 - corner))}, t_, t_};
            if (std::ranges::any_of(volumes::containingSpans(volumes_, some, diagonal),
                                    [](const volumes::VolumeSpan& it) { return it.volumes.empty(); })) {
                return false;
            }
        }
        return true;
    }

    const volumes::VolumeSet& volumes_;
    double t_;
    volumes::VolumeList ranked_;
    std::vector<Transform> toLocal_;
};

/// Adds the regions of the water volume or fluid surface that `source` names, and whose bounds it has.
void addRegionsAround(const volumes::VolumeSet& volumes, const PriorityBugRegion& source, double t, WalkerSize walker,
                      std::vector<PriorityBugRegion>& regions) {
    const Bounds& wet = source.bounds;
    const Bounds searchBounds =
        Bounds{wet.low - Vec3(walker.radius, std::max(walker.height, 2 * walker.radius), walker.radius),
               wet.high + Vec3(walker.radius, 0, walker.radius)}
            .grown(source.water ? solids::faceTolerance : volumes::feetHeight);
    for (const volumes::PlacedVolume* volume : volumes.queryOverlaps(searchBounds.grown(volumes::feetHeight))) {
        const Bounds dry = volumes.boundsOf(*volume, t).grown(solids::faceTolerance / 2);
        const Bounds shared{glm::max(searchBounds.low, dry.low - worldUp * volumes::feetHeight),
                            glm::min(searchBounds.high, dry.high - worldUp * volumes::feetHeight)};
        if (volume->volume->physics && !volumes::isWater(volume) && !shared.empty()) {
            regions.push_back({shared, source.water, source.surface, volume});
        }
    }
    // No cell straddles the water's top or bottom, or it would mark the whole of a shallow lake.
    const std::array levels{searchBounds.low.y, wet.low.y - volumes::feetHeight, wet.high.y - volumes::feetHeight,
                            searchBounds.high.y};
    for (std::size_t i = 1; source.water && i < levels.size(); ++i) {
        const Bounds layer{{searchBounds.low.x, levels[i - 1], searchBounds.low.z},
                           {searchBounds.high.x, levels[i], searchBounds.high.z}};
        regions.push_back({layer, source.water});
    }
}

} // namespace

bool priorityBugAt(const volumes::VolumeSet& volumes, const Vec3& foot, double t, WalkerSize walker) {
    const volumes::WetnessQuery wader{foot, walker.radius, walker.height, t};
    return volumes::wetnessOf(volumes, SplashRule::Classic, wader).wet &&
           !volumes::wetnessOf(volumes, SplashRule::Priority, wader).wet;
}

std::vector<PriorityBugRegion> priorityBugRegions(const volumes::VolumeSet& volumes, double t, WalkerSize walker) {
    std::vector<PriorityBugRegion> regions;
    for (const volumes::PlacedVolume& water : volumes.all()) {
        if (volumes::isWater(&water) && !water.shape->empty()) {
            addRegionsAround(volumes, {volumes.boundsOf(water, t), &water}, t, walker, regions);
        }
    }
    for (const FluidSurface* surface : volumes.fluidSurfaces()) {
        const Bounds patch = Transform{surface->position, yawRotation(surface->yaw)} *
                             Bounds::around(Vec3(0), Vec3(surface->size.x / 2, 0, surface->size.y / 2));
        addRegionsAround(volumes, {.bounds = patch, .surface = surface}, t, walker, regions);
    }
    return regions;
}

std::vector<PriorityBugBox> priorityBugBoxesIn(const volumes::VolumeSet& volumes, const PriorityBugRegion& region,
                                               double t, WalkerSize walker, int cells) {
    const NearbyVolumes nearby(volumes, region.bounds.grown(solids::faceTolerance), t);
    // Those that outrank the dry volume, or for the rim all of them.
    const auto above =
        static_cast<std::size_t>(std::ranges::find(nearby.ranked(), region.dry) - nearby.ranked().begin());
    const auto mayHold = [&](const Bounds& block, bool isLeaf) {
        const double margin = marginOf(block);
        if ((region.dry && !(nearby.distanceOfFeet(above, block.centre()) <= margin + solids::faceTolerance)) ||
            nearby.coverBlock(above, block, isLeaf)) {
            return false;
        }
        const volumes::WetnessQuery wader{block.centre() - worldUp * margin, walker.radius + margin,
                                          walker.height + 2 * margin, t};
        return region.water ? volumes.touches(*region.water, wader.position, wader.radius, wader.height, t)
                            : volumes::touches(*region.surface, wader);
    };
    std::vector<PriorityBugBox> boxes;
    if (!region.dry || above < nearby.ranked().size()) {
        MarkedCells(region.bounds, region.dry ? cells / 2 : cells, mayHold).takeBoxes(region.dry != nullptr, boxes);
    }
    return boxes;
}

std::vector<PriorityBugBox> priorityBugBoxes(const volumes::VolumeSet& volumes, double t, WalkerSize walker,
                                             int cells) {
    std::vector<PriorityBugBox> boxes;
    for (const PriorityBugRegion& region : priorityBugRegions(volumes, t, walker)) {
        const std::vector<PriorityBugBox> found = priorityBugBoxesIn(volumes, region, t, walker, cells);
        boxes.insert(boxes.end(), found.begin(), found.end());
    }
    return boxes;
}

} // namespace tiltyard::authoring
