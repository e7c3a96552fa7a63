#include "core/events/EventSorter.h"

#include <algorithm>
#include <utility>

namespace tiltyard::inline events {

std::vector<Event> EventSorter::addTick(std::span<const Event> events, double time, bool lastTick) {
    std::vector<Event> ready = std::exchange(pending_, {});
    ready.insert(ready.end(), events.begin(), events.end());
    sortEvents(ready);
    if (!lastTick) {
        const auto late = std::ranges::find_if(ready, [&](const Event& event) { return event.t > time - 2e-6; });
        pending_.assign(std::make_move_iterator(late), std::make_move_iterator(ready.end()));
        ready.erase(late, ready.end());
    }
    return ready;
}

} // namespace tiltyard::inline events
