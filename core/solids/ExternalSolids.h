#pragma once

#include "core/geometry/Segment.h"
#include "core/model/Enums.h"

#include <optional>

namespace tiltyard::solids {

/// Level geometry that a game keeps in its own physics engine.
class ExternalSolids {
public:
    template <class Hit>
    struct Answer {
        Hit hit;
        Surface surface = Surface::Default;
    };

    virtual ~ExternalSolids() = default;

    virtual std::optional<Answer<Impact>> raycast(const Segment& ray, double time) const = 0;
    virtual std::optional<Answer<Impact>> sweep(const Capsule& capsule, const Vec3& move, double time) const = 0;

    /// The face that the capsule is deepest in, with its distance from the capsule's axis.
    virtual std::optional<Answer<Separation>> overlap(const Capsule& capsule, bool ignoreGround, double time) const = 0;
};

} // namespace tiltyard::solids
