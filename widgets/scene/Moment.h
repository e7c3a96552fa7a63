#pragma once

#include "core/events/Event.h"

#include <span>

namespace tiltyard {

class LevelFacets;
class Stage;
class Trails;
struct World;

/// One instant of a run, with what led up to it. All that is drawn follows from it, so scrubbing shows what playing
/// did.
struct Moment {
    const Stage& stage;
    const World& world;
    double time = 0;               ///< Within the world's last tick.
    std::span<const Event> events; ///< In order of time. Those after `time` are not drawn.
    const Trails& trails;
    LevelFacets& facets;
};

} // namespace tiltyard
