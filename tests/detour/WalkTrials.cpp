#include "tests/detour/WalkTrials.h"

#include "core/events/StuckReasons.h"
#include "core/navigation/RoutePlanner.h"
#include "core/sim/Simulate.h"
#include "core/sim/routes/Orders.h"
#include "tests/detour/DetourPeer.h"

#include <algorithm>

namespace tiltyard::test {
namespace {

void walkPair(const sim::WorldDef& level, const Segment& pair, double detourLength, WalkTrials& trials) {
    const Actor walker{.name = "walker", .position = pair.from, .script = {{.goal = pair.to}}};
    const Scenario scenario{.duration = 5 + 2 * detourLength / level.project().locomotion.runSpeed, .actors = {walker}};
    const sim::WorldDef def(level.project(), level.models(), scenario, &level);
    const navigation::Route route =
        navigation::findRoute(def.navMeshes(), sim::routeRequestOf(*def.actorDefs()[0], pair.from, pair.to));
    const double ratio = route.length() / detourLength;
    trials.withinFivePercent += route.complete && ratio <= 1.05 ? 1 : 0;
    trials.worstRatio = std::max(trials.worstRatio, ratio);
    trials.plannedMetres += route.length();
    trials.detourMetres += detourLength;

    Vec3 position = pair.from;
    bool arrived = false;
    std::string failure = "time ran out";
    sim::run(def, [&](const sim::World& world, std::span<const Event> events) {
        trials.walkedMetres += glm::distance(position, world.bodies[0].position);
        position = world.bodies[0].position;
        for (const Event& event : events) {
            arrived = arrived || event.as<ArriveEvent>() != nullptr;
            if (event.as<StuckEvent>()) {
                failure = toString(event.reason.sentence);
                return false;
            }
        }
        return !arrived;
    });
    trials.arrived += arrived ? 1 : 0;
    if (!arrived) {
        trials.failures.push_back(toString(say(Text{"", "From %1 to %2, at %3: %4"}, describePlace(pair.from),
                                               describePlace(pair.to), describePlace(position), failure)));
    }
}

} // namespace

WalkTrials walkBetweenPairs(const Project& level, const ModelSet& models, int count) {
    const sim::WorldDef def(level, models, {});
    const DetourPeer peer(def.solids(), navigation::navAgentOf(level, Actor{}));
    Random random(21);
    WalkTrials trials;
    while (std::ssize(trials.pairs) < count) {
        const Segment pair{peer.anyPoint(random), peer.anyPoint(random)};
        if (const std::optional<double> length = peer.routeLength(pair.from, pair.to); length > 0) {
            trials.pairs.push_back(pair);
            walkPair(def, pair, *length, trials);
        }
    }
    return trials;
}

} // namespace tiltyard::test
