#include "widgets/scene/Trails.h"

#include "core/sim/ActionSystem.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::scene {

void Trails::add(const sim::WorldDef& worldDef, const sim::World& world, double from) {
    for (auto& [key, samples] : trails_) {
        // The oldest segment that still shows starts at a sample that has faded.
        while (!samples.empty() && samples[std::min<std::size_t>(1, samples.size() - 1)].t < from - lifetime) {
            samples.pop_front();
        }
    }
    std::erase_if(trails_, [](const auto& trail) { return trail.second.empty(); });

    // The classic rule sees a blade only at the end of each tick, and its trail shows just that.
    constexpr double samplesPerSecond = 240;
    const bool swept = worldDef.settings().meleeRule == MeleeRule::Swept;
    const int count = swept ? static_cast<int>(std::ceil((world.time - from) * samplesPerSecond - 1e-6)) : 1;
    const double spacing = (world.time - from) / count;
    for (const sim::Body& body : world.bodies) {
        const melee::ActionState* action = body.fighter ? &body.fighter->action : nullptr;
        for (int i = 1; i <= count && action && action->swing; ++i) {
            const double t = from + spacing * i;
            for (melee::HeldWeapon& held : sim::actorPoseOf(worldDef, body, t).weapons) {
                if (held.striking && action->clock.toLocal(t) >= action->swing->start) {
                    std::deque<Sample>& samples = trails_[{body.name, held.hand}];
                    const bool joined = swept && !samples.empty() && t - samples.back().t < 1.5 * spacing &&
                                        samples.back().traces.size() == held.traces.size();
                    samples.push_back({t, std::move(held.traces), joined});
                }
            }
        }
    }
}

} // namespace tiltyard::scene
