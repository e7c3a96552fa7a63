#pragma once

#include "core/geometry/Math.h"
#include "core/model/Path.h"
#include "core/text/Message.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tiltyard::inline events {

/// Geometry behind a decision, for the viewport to draw: a point, a line, or a capsule if it has a radius.
struct DebugShape {
    enum class Role : std::uint8_t {
        Subject,  ///< What acted: the blade, the feet, the flyer.
        Object,   ///< What it hit or nearly hit.
        Measure,  ///< The distance that decided.
        Rejected, ///< A path that was not taken.
    };

    Role role = Role::Subject;
    Vec3 from{0};
    Vec3 to{0};
    double radius = 0;
    Message label;

    bool operator==(const DebugShape&) const = default;
};

/// One number that would have changed an outcome.
struct Suggestion {
    Message sentence;
    Path field;
    double value = 0;

    bool operator==(const Suggestion&) const = default;
};

/// When a swing that missed came nearest to a target.
struct NearestPass {
    double t = 0;
    std::string attack;
    std::string target;

    bool operator==(const NearestPass&) const = default;
};

/// Why something happened, written by the code that decided it.
struct Reason {
    Message sentence;
    std::vector<DebugShape> debugShapes;
    std::optional<Suggestion> suggestion;
    std::optional<NearestPass> nearestPass;

    bool operator==(const Reason&) const = default;
};

} // namespace tiltyard::inline events
