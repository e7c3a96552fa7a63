#include "core/sim/VolumeSystem.h"
#include "core/solids/SolidSet.h"
#include "core/solids/Surfaces.h"
#include "core/volumes/VolumeReasons.h"

#include <tuple>

namespace tiltyard::sim {
namespace {

/// How far below the feet a material is looked for, in metres.
constexpr double materialProbeDepth = 0.32;

/// The surface of what the body stands on and, if that has none, of the first thing below it that has.
std::pair<Surface, std::string> surfaceUnder(const solids::SolidSet& solids, const Body& body, const Vec3& position,
                                             double t) {
    std::pair found(body.groundContact.surface, body.groundContact.solid);
    if (body.groundContact.surface != Surface::Default || body.groundContact.hasOwnSurface) {
        return found;
    }
    const Segment down{volumes::feetOf(position), position - worldUp * materialProbeDepth};
    double nearest = notYet;
    solids.queryOverlaps(down.bounds(), [&](std::uint32_t index) {
        const solids::PlacedSolid& placed = solids.solids()[index];
        const auto impact = placed.shape.raycast(solids.transformAt(placed, t).inverse() * down);
        const Surface surface = impact ? solids::surfaceAt(placed, impact->triangle) : Surface::Default;
        if (surface != Surface::Default &&
            std::tie(impact->fraction, placed.solid->name) < std::tie(nearest, found.second)) {
            nearest = impact->fraction;
            found = {surface, placed.solid->name};
        }
    });
    return found;
}

} // namespace

void logFootstep(const Tick& tick, Body& body, const Vec3& position, double t, bool sneaking) {
    const SplashRule rule = tick.worldDef.settings().splashRule;
    const volumes::WetnessQuery query{position, body.radius, body.height, t};
    const volumes::Wetness wetness = volumes::wetnessOf(tick.worldDef.volumes(), rule, query);
    if (sneaking && !wetness.wet) {
        return;
    }
    Reason reason = tick.withReasons ? volumes::explainWetness(wetness, rule, query) : Reason{};
    if (wetness.wet) {
        tick.log(t, body, FootstepEvent{true, Surface::Water, position, static_cast<int>(body.random.below(2))},
                 std::move(reason));
        return;
    }
    const auto [surface, solid] = surfaceUnder(tick.worldDef.solids(), body, position, t);
    if (tick.withReasons) {
        reason.sentence =
            say(TY_TEXT("Volumes", "%1 The surface is that of %2: %3."), reason.sentence, solid, labelOf(surface));
    }
    tick.log(t, body, FootstepEvent{false, surface, position}, std::move(reason));
}

} // namespace tiltyard::sim
