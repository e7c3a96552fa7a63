#pragma once

#include "core/geometry/Bounds.h"
#include "core/volumes/VolumeSet.h"

// The priority bug: under the classic rule a body is wet wherever it touches water or a fluid surface, even where a dry
// volume wins at its feet.
namespace tiltyard::authoring {

/// The capsule that the overlay is drawn for.
struct WalkerSize {
    double radius = 0.35;
    double height = 1.8;
};

/// Whether a body with its lowest point at `foot` steps wet under `classic` and dry under `priority`.
bool priorityBugAt(const volumes::VolumeSet& volumes, const Vec3& foot, double t = 0, WalkerSize walker = {});

/// An axis-aligned box of positions for a body's lowest point.
struct PriorityBugBox {
    Vec3 low{0};
    Vec3 high{0};
    bool inDryVolume =
        false; ///< A placed dry volume wins here. Otherwise it is the rim of the water, which a body only brushes.

    bool operator==(const PriorityBugBox&) const = default;
};

/// A box of foot positions to search: where one dry volume meets one water volume or fluid surface, or a layer round a
/// water volume. What is found in it depends only on what is near it.
struct PriorityBugRegion {
    Bounds bounds;
    const volumes::PlacedVolume* water = nullptr; ///< This or `surface` is set.
    const FluidSurface* surface = nullptr;
    const volumes::PlacedVolume* dry = nullptr; ///< Null for the rim of the water.
};

std::vector<PriorityBugRegion> priorityBugRegions(const volumes::VolumeSet& volumes, double t = 0,
                                                  WalkerSize walker = {});

/// One region's part of `priorityBugBoxes`.
std::vector<PriorityBugBox> priorityBugBoxesIn(const volumes::VolumeSet& volumes, const PriorityBugRegion& region,
                                               double t, WalkerSize walker, int cells);

/// Boxes that cover every position where `priorityBugAt` holds, at time `t`, and overshoot by at most a cell. `cells`
/// is how many there are along the longer side of each water volume.
std::vector<PriorityBugBox> priorityBugBoxes(const volumes::VolumeSet& volumes, double t = 0, WalkerSize walker = {},
                                             int cells = 48);

} // namespace tiltyard::authoring
