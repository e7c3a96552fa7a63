#pragma once

#include "core/flight/planning/Clearance.h"

#include <span>

// Movers follow their keys, so a flyer knows where each will be when it gets there.
namespace tiltyard::flight {

/// Seconds. A mover that is in the way for longer counts as closed for good.
inline constexpr double maxMoverWait = 60;

/// How a flyer would fly a path.
struct Pace {
    double startsAt = 0;
    double speed = 0;
    double topSpeed = 1;
    double acceleration = 1;

    double timeAt(double distance) const;
};

struct MoverBlock {
    double distance = 0; ///< Along the path.
    double time = 0;
    std::string solid;
};

/// The first place between two distances along the path where one of `movers` would be in the way.
std::optional<MoverBlock> findMoverBlock(const solids::SolidSet& movers, BodySize size, std::span<const Vec3> path,
                                         const Pace& pace, double from, double to);

/// How long a flyer must wait there to get past. Nothing if that is longer than `maxMoverWait`.
std::optional<double> waitAt(const MoverBlock& block, const solids::SolidSet& movers, BodySize size,
                             std::span<const Vec3> path, Pace pace);

} // namespace tiltyard::flight
