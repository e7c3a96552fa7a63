#include "widgets/playtest/play/ChaseCamera.h"

#include "core/sim/Body.h"
#include "core/solids/SolidSet.h"

#include <algorithm>

namespace tiltyard::playtest {

tools::Viewpoint chaseViewpoint(const solids::SolidSet& solids, const sim::Body& body, double t,
                                tools::Viewpoint desired) {
    // The eye is swept as a sphere, so that the corners of the view stay out of walls too.
    const double clearance = std::min(0.2, body.radius * 0.6);
    const auto freeFraction = [&](const Vec3& from, const Vec3& move) {
        const auto impact = solids.sweep({{from, from}, clearance}, move, t);
        return impact ? std::max(0.0, impact->fraction - 0.002 / glm::length(move)) : 1.0;
    };
    const Vec3 neck =
        body.path.at(t).position + worldUp * std::min(body.height * 0.85, body.height - body.radius * 0.7);
    const Vec3 shoulder = facing(desired.yaw + 90) * (body.radius * 1.3);
    const double pitch = glm::radians(desired.pitch);
    const Vec3 back = facing(desired.yaw) * std::cos(pitch) + worldUp * std::sin(pitch);
    desired.target = neck + shoulder * freeFraction(neck, shoulder);
    desired.distance = std::max(0.05, desired.distance * freeFraction(desired.target, back * desired.distance));
    desired.orthographic = false;
    return desired;
}

} // namespace tiltyard::playtest
