#pragma once

#include "core/model/Path.h"
#include "core/model/Scenario.h"

namespace tiltyard::level {

/// A position that an actor's script refers to.
struct ScriptPoint {
    enum class Kind : std::uint8_t { Goal, Patrol, Threat, Teleport };

    Kind kind = Kind::Goal;
    Vec3 position{0};
    Path step;               ///< The step of the script.
    Path value;              ///< The point within it.
    std::size_t number = 0;  ///< Of a patrol point, from 1.
    bool overridden = false; ///< Of a patrol point: a goal or a threat takes the patrol's place.
};

/// In the script's order. `path` is the actor's.
std::vector<ScriptPoint> scriptPointsOf(const Actor& actor, const Path& path);

} // namespace tiltyard::level
