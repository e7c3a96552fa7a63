#include "core/events/LogOrder.h"

#include <algorithm>
#include <utility>

namespace tiltyard {

std::vector<Event> LogOrder::pass(std::span<const Event> events, double time, bool lastTick) {
    std::vector<Event> settled = std::exchange(waiting_, {});
    settled.insert(settled.end(), events.begin(), events.end());
    sortEvents(settled);
    if (!lastTick) {
        const auto late = std::ranges::find_if(settled, [&](const Event& event) { return event.t > time - 2e-6; });
        waiting_.assign(std::make_move_iterator(late), std::make_move_iterator(settled.end()));
        settled.erase(late, settled.end());
    }
    return settled;
}

} // namespace tiltyard
