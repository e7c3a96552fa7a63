#pragma once

#include "core/geometry/Segment.h"
#include "core/model/tables/Loadout.h"

#include <array>
#include <span>

namespace tiltyard::previews {

struct TargetSize {
    double height = 0;
    double radius = 0;
};

/// The least and the greatest distance between the axes of fighter and target at which a strike hits.
struct HitDistances {
    double nearest = 0;
    double farthest = 0;
};

/// Where a target of one size, standing on the fighter's ground, is hit.
struct TargetRange {
    static constexpr int bearings = 120;

    TargetSize size;
    double autoPitch = 0; ///< What auto-aim adds for it, at the edge of its reach.

    /// From straight ahead, in even steps to the fighter's left and all the way round. Empty where it is missed.
    std::array<std::optional<HitDistances>, bearings> byBearing;

    static double yawOfBearing(int index) { return 360.0 * index / bearings; }
    const std::optional<HitDistances>& ahead() const { return byBearing[0]; }
};

/// Where an attack can hit, from a standing start, in actor space.
struct StrikeRange {
    std::vector<Capsule> stroke; ///< Its traces and hitboxes through its windows, with no auto-aim.
    std::vector<TargetRange> targets;
};

/// Its distances are within 3 cm. None is less than that at which the two bodies touch.
StrikeRange strikeRangeOf(const ResolvedLoadout& loadout, const Attack& attack, std::span<const TargetSize> sizes);

} // namespace tiltyard::previews
