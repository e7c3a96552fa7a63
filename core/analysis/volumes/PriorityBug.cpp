#include "core/analysis/volumes/PriorityBug.h"

#include "core/solids/Form.h"
#include "core/volumes/Stretches.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <functional>

namespace tiltyard {
namespace {

/// Whether something may hold anywhere in a block of places for the lowest point. A block of one cell is `smallest`.
using MayHold = std::function<bool(const Bounds& block, bool smallest)>;

/// Whether a body may touch some water with its lowest point anywhere within `margin` of `foot`.
using MayTouch = std::function<bool(const Vec3& foot, double margin)>;

double marginOf(const Bounds& block) {
    return glm::length(block.size()) / 2;
}

/// A region cut into cells, of which those where something may hold are marked and then joined into few boxes.
class MarkedCells {
public:
    MarkedCells(const Bounds& region, int cells, const MayHold& mayHold) : low_(region.low) {
        const Vec3 size = glm::max(region.size(), Vec3(1e-6));
        count_ = glm::ivec3(glm::ceil(size / (std::max({size.x, size.y, size.z}) / std::max(cells, 1)) - 1e-9));
        count_ = glm::max(count_, glm::ivec3(1));
        cell_ = size / Vec3(count_);
        marks_.resize(static_cast<std::size_t>(count_.x) * count_.y * count_.z);
        mark(glm::ivec3(0), count_, mayHold);
    }

    void takeBoxes(bool inDryVolume, std::vector<BugBox>& boxes) {
        each(glm::ivec3(0), count_, [&](const glm::ivec3& first) {
            if (!at(first)) {
                return true;
            }
            glm::ivec3 end = first + 1;
            for (const int axis : {0, 2, 1}) {
                while (end[axis] < count_[axis] && nextLayerMarked(first, end, axis)) {
                    ++end[axis];
                }
            }
            each(first, end, [&](const glm::ivec3& cell) { return (at(cell) = 0) == 0; });
            boxes.push_back({low_ + cell_ * Vec3(first), low_ + cell_ * Vec3(end), inDryVolume});
            return true;
        });
    }

private:
    std::uint8_t& at(const glm::ivec3& cell) {
        return marks_[(static_cast<std::size_t>(cell.y) * count_.z + cell.z) * count_.x + cell.x];
    }

    /// Stops at the first cell for which `visit` is false, and says whether there was none.
    template <class Visit>
    static bool each(const glm::ivec3& first, const glm::ivec3& end, const Visit& visit) {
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
        return each(first, end, [&](const glm::ivec3& cell) { return at(cell) != 0; });
    }

    void mark(const glm::ivec3& first, const glm::ivec3& end, const MayHold& mayHold) {
        const glm::ivec3 span = end - first;
        if (!mayHold({low_ + cell_ * Vec3(first), low_ + cell_ * Vec3(end)}, span == glm::ivec3(1))) {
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
        mark(first, middleEnd, mayHold);
        mark(middleFirst, end, mayHold);
    }

    Vec3 low_;
    Vec3 cell_{0};
    glm::ivec3 count_{0};
    std::vector<std::uint8_t> marks_;
};

/// The physics volumes round one water volume or fluid surface, as they stand at one time.
class Surroundings {
public:
    Surroundings(const VolumeSet& volumes, const Bounds& reach, double t) : volumes_(volumes), t_(t) {
        for (const PlacedVolume* volume : volumes.near(reach.grown(feetHeight))) {
            if (volume->volume->physics) {
                ranked_.push_back(volume);
                toOwn_.push_back(volumes.placeOf(*volume, t).inverse());
            }
        }
    }

    const VolumeList& ranked() const { return ranked_; }

    double distanceOfFeet(std::size_t index, const Vec3& foot) const {
        return ranked_[index]->form->distance(toOwn_[index] * feetOf(foot));
    }

    /// Whether the first `count` volumes hold the feet everywhere in the block.
    bool cover(std::size_t count, const Bounds& block, bool smallest) const {
        const auto holds = [&](std::size_t index, unsigned corner) {
            return ranked_[index]->form->contains(toOwn_[index] * feetOf(block.corner(corner)));
        };
        std::bitset<8> held;
        for (std::size_t i = 0; i < count; ++i) {
            std::bitset<8> own;
            for (unsigned corner = 0; corner < 8 && (smallest || own.count() == corner); ++corner) {
                own[corner] = holds(i, corner);
            }
            held |= own;
            // Any shape but a mesh is convex.
            if (own.all() && (!ranked_[i]->form->isMesh() || distanceOfFeet(i, block.centre()) <= -marginOf(block))) {
                return true;
            }
        }
        return smallest && held.all() && coverDiagonals(count, block);
    }

private:
    /// A slit between two volumes that runs through a cell cuts one of its diagonals, however thin it is.
    bool coverDiagonals(std::size_t count, const Bounds& cell) const {
        const VolumeList some(ranked_.begin(), ranked_.begin() + static_cast<std::ptrdiff_t>(count));
        for (unsigned corner = 0; corner < 4; ++corner) {
            const TimedWay diagonal{{feetOf(cell.corner(corner)), feetOf(cell.corner(7 - corner))}, t_, t_};
            if (std::ranges::any_of(stretchesAlong(volumes_, some, diagonal),
                                    [](const Stretch& it) { return it.volumes.empty(); })) {
                return false;
            }
        }
        return true;
    }

    const VolumeSet& volumes_;
    double t_;
    VolumeList ranked_;
    std::vector<Transform> toOwn_;
};

/// Marks, round one water volume or fluid surface, where a body touches it and no water wins at its feet.
void addBoxesRound(const VolumeSet& volumes, const Bounds& wet, const MayTouch& mayTouch, bool withRim, double t,
                   WalkerSize walker, int cells, std::vector<BugBox>& boxes) {
    const Bounds reach =
        Bounds{wet.low - Vec3(walker.radius, std::max(walker.height, 2 * walker.radius), walker.radius),
               wet.high + Vec3(walker.radius, 0, walker.radius)}
            .grown(withRim ? faceTolerance : feetHeight);
    const Surroundings near(volumes, reach, t);
    for (std::size_t i = 0; i < near.ranked().size(); ++i) {
        const Bounds dry = volumes.boundsOf(*near.ranked()[i], t).grown(faceTolerance / 2);
        const Bounds region{glm::max(reach.low, dry.low - worldUp * feetHeight),
                            glm::min(reach.high, dry.high - worldUp * feetHeight)};
        const auto mayWin = [&](const Bounds& block, bool smallest) {
            return near.distanceOfFeet(i, block.centre()) <= marginOf(block) + faceTolerance &&
                   !near.cover(i, block, smallest) && mayTouch(block.centre(), marginOf(block));
        };
        if (!isWater(near.ranked()[i]) && !region.empty()) {
            MarkedCells(region, cells / 2, mayWin).takeBoxes(true, boxes);
        }
    }
    const auto mayBeInNone = [&](const Bounds& block, bool smallest) {
        return !near.cover(near.ranked().size(), block, smallest) && mayTouch(block.centre(), marginOf(block));
    };
    // No cell straddles the water's top or bottom, or it would mark the whole of a shallow lake.
    const std::array levels{reach.low.y, wet.low.y - feetHeight, wet.high.y - feetHeight, reach.high.y};
    for (std::size_t i = 1; withRim && i < levels.size(); ++i) {
        const Bounds layer{{reach.low.x, levels[i - 1], reach.low.z}, {reach.high.x, levels[i], reach.high.z}};
        MarkedCells(layer, cells, mayBeInNone).takeBoxes(false, boxes);
    }
}

} // namespace

bool priorityBugAt(const VolumeSet& volumes, const Vec3& foot, double t, WalkerSize walker) {
    const Wader wader{foot, walker.radius, walker.height, t};
    return wetnessOf(volumes, SplashRule::Classic, wader).wet && !wetnessOf(volumes, SplashRule::Priority, wader).wet;
}

std::vector<BugBox> priorityBugBoxes(const VolumeSet& volumes, double t, WalkerSize walker, int cells) {
    std::vector<BugBox> boxes;
    const auto grown = [&](const Vec3& foot, double margin) {
        return Wader{foot - worldUp * margin, walker.radius + margin, walker.height + 2 * margin, t};
    };
    for (const PlacedVolume& water : volumes.all()) {
        if (isWater(&water) && !water.form->empty()) {
            const auto mayTouch = [&](const Vec3& foot, double margin) {
                const Wader wader = grown(foot, margin);
                return volumes.touches(water, wader.position, wader.radius, wader.height, t);
            };
            addBoxesRound(volumes, volumes.boundsOf(water, t), mayTouch, true, t, walker, cells, boxes);
        }
    }
    for (const FluidSurface* surface : volumes.fluidSurfaces()) {
        const Bounds patch = Transform{surface->position, yawRotation(surface->yaw)} *
                             Bounds::around(Vec3(0), Vec3(surface->size.x / 2, 0, surface->size.y / 2));
        const auto mayTouch = [&](const Vec3& foot, double margin) { return touches(*surface, grown(foot, margin)); };
        addBoxesRound(volumes, patch, mayTouch, false, t, walker, cells, boxes);
    }
    return boxes;
}

} // namespace tiltyard
