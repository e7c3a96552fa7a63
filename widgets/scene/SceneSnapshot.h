#pragma once

#include "core/events/Event.h"
#include "widgets/scene/LevelView.h"

#include <span>

namespace tiltyard::sim {
class WorldDef;
struct World;
} // namespace tiltyard::sim

namespace tiltyard::scene {

class LevelMeshCache;
class Trails;

/// One instant of a run, with what led up to it. Drawing depends on nothing else, so scrubbing matches playback.
struct SceneSnapshot {
    const sim::WorldDef& worldDef;
    const sim::World& world;
    double time = 0;               ///< Within the world's last tick.
    std::span<const Event> events; ///< In order of time. Those after `time` are not drawn.
    const Trails& trails;
    LevelMeshCache& meshCache;
    LevelView view;
};

} // namespace tiltyard::scene
