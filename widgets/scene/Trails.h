#pragma once

#include "core/geometry/Segment.h"
#include "core/model/Vocabulary.h"

#include <deque>
#include <map>
#include <string>

namespace tiltyard {

class Stage;
struct World;

/// Where striking weapons have lately been. Ribbons are drawn through these places.
class Trails {
public:
    /// How long a ribbon takes to fade, in seconds.
    static constexpr double length = 0.55;

    struct Sample {
        double t = 0;
        std::vector<Segment> traces;
        bool joined = false; ///< Whether the weapon swept here from the sample before.
    };

    using Wielder = std::pair<std::string, Hand>;

    /// Adds the tick that the world has just run, which began at `from`.
    void add(const Stage& stage, const World& world, double from);

    /// Oldest first.
    const std::map<Wielder, std::deque<Sample>>& all() const { return trails_; }

private:
    std::map<Wielder, std::deque<Sample>> trails_;
};

} // namespace tiltyard
