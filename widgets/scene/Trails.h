#pragma once

#include "core/geometry/Segment.h"
#include "core/model/Enums.h"

#include <deque>
#include <map>
#include <string>

namespace tiltyard::sim {
class WorldDef;
struct World;
} // namespace tiltyard::sim

namespace tiltyard::scene {

/// Recent trace positions of striking weapons. Ribbons are drawn through them.
class Trails {
public:
    /// How long a ribbon takes to fade, in seconds.
    static constexpr double lifetime = 0.55;

    struct Sample {
        double t = 0;
        std::vector<Segment> traces;
        bool joined = false; ///< Whether the weapon swept here from the sample before.
    };

    using WeaponKey = std::pair<std::string, Hand>;

    /// Adds the tick that the world has just run, which began at `from`.
    void add(const sim::WorldDef& worldDef, const sim::World& world, double from);

    /// Oldest first.
    const std::map<WeaponKey, std::deque<Sample>>& all() const { return trails_; }

private:
    std::map<WeaponKey, std::deque<Sample>> trails_;
};

} // namespace tiltyard::scene
