#include "widgets/playtest/play/ChaseView.h"

#include "core/sim/Body.h"
#include "core/solids/SolidSet.h"

#include <algorithm>

namespace tiltyard {

Viewpoint chaseView(const SolidSet& solids, const Body& body, double t, Viewpoint wanted) {
    // The eye is swept as a ball, so that the corners of the picture stay out of walls too.
    const double clearance = std::min(0.2, body.radius * 0.6);
    const auto reachable = [&](const Vec3& from, const Vec3& move) {
        const auto impact = solids.sweep({{from, from}, clearance}, move, t);
        return impact ? std::max(0.0, impact->fraction - 0.002 / glm::length(move)) : 1.0;
    };
    const Vec3 neck =
        body.path.at(t).position + worldUp * std::min(body.height * 0.85, body.height - body.radius * 0.7);
    const Vec3 shoulder = facing(wanted.yaw + 90) * (body.radius * 1.3);
    const double pitch = glm::radians(wanted.pitch);
    const Vec3 back = facing(wanted.yaw) * std::cos(pitch) + worldUp * std::sin(pitch);
    wanted.target = neck + shoulder * reachable(neck, shoulder);
    wanted.distance = std::max(0.05, wanted.distance * reachable(wanted.target, back * wanted.distance));
    wanted.orthographic = false;
    return wanted;
}

} // namespace tiltyard
