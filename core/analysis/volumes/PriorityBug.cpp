#include "core/analysis/volumes/PriorityBug.h"

#include "core/solids/Form.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <functional>

namespace tiltyard {
namespace {

/// Whether something may hold anywhere within `margin` of a place for the lowest point.
using MayHold = std::function<bool(const Vec3& foot, double margin)>;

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
        if (!mayHold(low_ + cell_ * Vec3(first + end) / 2.0, glm::length(cell_ * Vec3(span)) / 2)) {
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

/// A physics volume where it stands at one time.
struct StillVolume {
    const PlacedVolume* volume = nullptr;
    Transform toOwn;

    double distanceOfFeet(const Vec3& foot) const { return volume->form->distance(toOwn * feetOf(foot)); }
};

/// Marks, round one water volume or fluid surface, where a body touches it and no water wins at its feet.
void addBoxesRound(const VolumeSet& volumes, const Bounds& wet, const MayHold& mayTouch, bool withRim, double t,
                   WalkerSize walker, int cells, std::vector<BugBox>& boxes) {
    const Bounds reach =
        Bounds{wet.low - Vec3(walker.radius, std::max(walker.height, 2 * walker.radius), walker.radius),
               wet.high + Vec3(walker.radius, 0, walker.radius)}
            .grown(withRim ? faceTolerance : feetHeight);
    std::vector<StillVolume> near;
    for (const PlacedVolume* volume : volumes.near(reach.grown(feetHeight))) {
        if (volume->volume->physics) {
            near.push_back({volume, volumes.placeOf(*volume, t).inverse()});
        }
    }
    const auto surelyIn = [&](std::size_t count, const Vec3& foot, double margin) {
        return std::ranges::any_of(std::span(near).first(count),
                                   [&](const StillVolume& it) { return it.distanceOfFeet(foot) <= -margin; });
    };
    for (std::size_t i = 0; i < near.size(); ++i) {
        const Bounds dry = volumes.boundsOf(*near[i].volume, t).grown(faceTolerance);
        const Bounds region{glm::max(reach.low, dry.low - worldUp * feetHeight),
                            glm::min(reach.high, dry.high - worldUp * feetHeight)};
        if (isWater(near[i].volume) || region.empty()) {
            continue;
        }
        // Cells only ever overshoot, so one that lies along the water's own face would mark a volume that never wins.
        const auto mayWin = [&](const Vec3& foot, double margin) {
            return near[i].distanceOfFeet(foot) <= margin + faceTolerance && !surelyIn(i, foot, margin) &&
                   mayTouch(foot, margin);
        };
        const bool swallowed = std::ranges::any_of(std::span(near).first(i), [&](const StillVolume& above) {
            bool inside = !above.volume->form->isMesh();
            for (unsigned corner = 0; corner < 8 && inside; ++corner) {
                inside = above.distanceOfFeet(region.corner(corner)) <= 2 * faceTolerance;
            }
            return inside;
        });
        if (!swallowed) {
            MarkedCells(region, cells / 2, mayWin).takeBoxes(true, boxes);
        }
    }
    if (withRim) {
        const auto mayBeInNone = [&](const Vec3& foot, double margin) {
            return !surelyIn(near.size(), foot, margin) && mayTouch(foot, margin);
        };
        MarkedCells(reach, cells, mayBeInNone).takeBoxes(false, boxes);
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
