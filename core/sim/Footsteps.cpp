#include "core/sim/Immersing.h"
#include "core/solids/SolidSet.h"
#include "core/solids/Surfaces.h"
#include "core/volumes/VolumeReasons.h"

#include <tuple>

namespace tiltyard {
namespace {

/// How far below the feet a material is looked for, in metres.
constexpr double materialReach = 0.32;

/// The surface of what the body stands on and, if that has none, of the first thing below it that has.
std::pair<Surface, std::string> surfaceUnder(const SolidSet& solids, const Body& body, const Vec3& position, double t) {
    std::pair found(body.footing.surface, body.footing.solid);
    if (body.footing.surface != Surface::Default || body.footing.hasOwnSurface) {
        return found;
    }
    const Segment down{feetOf(position), position - worldUp * materialReach};
    double nearest = notYet;
    solids.around(down.bounds(), [&](std::uint32_t index) {
        const PlacedSolid& placed = solids.solids()[index];
        const auto impact = placed.form.ray(solids.placeAt(placed, t).inverse() * down);
        const Surface surface = impact ? surfaceAt(placed, impact->triangle) : Surface::Default;
        if (surface != Surface::Default &&
            std::tie(impact->fraction, placed.solid->name) < std::tie(nearest, found.second)) {
            nearest = impact->fraction;
            found = {surface, placed.solid->name};
        }
    });
    return found;
}

} // namespace

void stepFoot(const Tick& tick, Body& body, const Vec3& position, double t, bool sneaking) {
    const SplashRule rule = tick.stage.settings().splashRule;
    const Wader wader{position, body.radius, body.height, t};
    const Wetness wetness = wetnessOf(tick.stage.volumes(), rule, wader);
    if (sneaking && !wetness.wet) {
        return;
    }
    Reason reason = tick.explains ? explainWetness(wetness, rule, wader) : Reason{};
    if (wetness.wet) {
        tick.log(t, body, FootstepEvent{true, Surface::Water, position, static_cast<int>(body.random.below(2))},
                 std::move(reason));
        return;
    }
    const auto [surface, solid] = surfaceUnder(tick.stage.solids(), body, position, t);
    if (tick.explains) {
        reason.sentence =
            say(TY_TEXT("Volumes", "%1 The surface is that of %2: %3."), reason.sentence, solid, labelOf(surface));
    }
    tick.log(t, body, FootstepEvent{false, surface, position}, std::move(reason));
}

} // namespace tiltyard
