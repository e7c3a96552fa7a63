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
    const auto isReserved = [&](const Body& arrival) { return arrival.id && arrival.id.slot == free; };
    const auto newId = [&] {
        while (free < idSlots.size() && (idSlots[free].index || std::ranges::any_of(arrivals, isReserved))) {
            ++free;
        }
        IdSlot& slot = free < idSlots.size() ? idSlots[free] : idSlots.emplace_back();
        slot.generation = std::max(slot.generation + 1, std::uint32_t{1});
        return ActorId{free++, slot.generation};
    };
    for (Body& body : bodies) {
        if (!body.id) {
            body.id = newId();
            idSlots[body.id.slot].index = indexOf(body);
        }
    }
    for (Body& arrival : arrivals) {
        if (!arrival.id) {
            arrival.id = newId();
        }
    }
}

} // namespace tiltyard::sim
