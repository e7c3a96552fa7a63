#include "core/sim/World.h"

#include <algorithm>
#include <utility>

namespace tiltyard::sim {

void TickClock::setRate(double newRate, std::int64_t tick) {
    // A check rejects an invalid rate. The clock only makes sure that time advances.
    const double usable = newRate > 0 ? std::min(newRate, 0.1 / tickTolerance) : TickClock().rate;
    if (usable != rate) {
        *this = {usable, tick, timeOf(tick)};
    }
}

const Body* World::find(std::string_view name) const {
    const auto found =
        std::ranges::lower_bound(bodies, name, {}, [](const Body& body) { return std::string_view(body.name); });
    return found != bodies.end() && found->name == name ? &*found : nullptr;
}

Body* World::find(std::string_view name) {
    return const_cast<Body*>(std::as_const(*this).find(name));
}

const Body* World::find(ActorId id) const {
    const IdSlot* slot = id.slot < idSlots.size() ? &idSlots[id.slot] : nullptr;
    return slot && slot->index && slot->generation == id.generation ? &bodies[*slot->index] : nullptr;
}

Body* World::find(ActorId id) {
    return const_cast<Body*>(std::as_const(*this).find(id));
}

void World::updateIds() {
    for (IdSlot& slot : idSlots) {
        slot.index.reset();
    }
    for (const Body& body : bodies) {
        if (body.id) {
            idSlots[body.id.slot].index = indexOf(body);
        }
    }
    std::uint32_t free = 0;
    for (Body& body : bodies) {
        if (body.id) {
            continue;
        }
        while (free < idSlots.size() && idSlots[free].index) {
            ++free;
        }
        IdSlot& slot = free < idSlots.size() ? idSlots[free] : idSlots.emplace_back();
        slot.index = indexOf(body);
        body.id = {free, ++slot.generation};
    }
}

} // namespace tiltyard::sim
