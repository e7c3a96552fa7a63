#include "core/sim/routes/Swimming.h"

#include "core/navigation/Planar.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {

double riseAlongRoute(const WorldDef& worldDef, const Body& body, const RouteState& route, const Vec3& direction,
                      double t) {
    // In metres.
    constexpr double cruisingDepth = 0.2;
    constexpr double probeSpacing = 0.3;
    constexpr int probeCount = 40;
    const RouteCorner& corner = route.corners[route.next];
    const double distance = navigation::flatDistance(body.position, corner.position);
    const double climb = corner.position.y - body.position.y;
    const solids::SolidSet& solids = worldDef.solids();
    const auto isWet = [&](double above) {
        return volumes::isWater(worldDef.volumes().winnerAt(body.centre() + worldUp * above, t));
    };
    // It stops rising or diving early enough to coast to the depth that it wants.
    const double coasting = 0.4 * body.velocity.y;
    if (corner.offMesh && climb > 0) {
        return isWet(cruisingDepth / 2 + std::max(0.0, coasting)) ? 1 : 0;
    }
    // Thin enough not to mind a wall that it only brushes, and as tall as the body.
    const Capsule probe = uprightCapsule(body.position, body.radius / 2, body.height);
    const Vec3 ahead = direction * std::min(distance, 3 * body.radius);
    const auto isOpen = [&](double above) { return !solids.sweep(probe.moved(worldUp * above), ahead, t); };
    if (!isOpen(0)) {
        for (int i = 1; i <= probeCount; ++i) {
            for (const double above : {i * probeSpacing, -i * probeSpacing}) {
                if (isWet(above) && !solids.sweep(probe, worldUp * above, t) && isOpen(above)) {
                    return above > 0 ? 1 : -1;
                }
            }
        }
        return 0;
    }
    const bool mayRise =
        isWet(cruisingDepth + std::max(0.0, coasting)) && isOpen(probeSpacing + std::max(0.0, coasting));
    if (route.next + 1 == route.corners.size() && distance < 1 + 1.5 * std::abs(climb)) {
        return std::clamp(2 * (climb - coasting), -1.0, mayRise ? 1.0 : 0.0);
    }
    return mayRise ? 0.5 : body.velocity.y > 0.2 ? -0.5 : 0;
}

} // namespace tiltyard::sim
