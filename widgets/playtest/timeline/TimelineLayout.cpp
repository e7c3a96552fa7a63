#include "widgets/playtest/timeline/TimelineLayout.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tiltyard::playtest {

std::optional<std::size_t> TimelineLayout::laneAt(double y) const {
    return y < rulerHeight ? std::nullopt
                           : std::optional(static_cast<std::size_t>((y - rulerHeight + scrolled) / laneHeight));
}

double TimelineLayout::rulerSpacing() const {
    const double minSpacing = 70 * secondsPerPixel();
    const double decade = std::pow(10.0, std::floor(std::log10(minSpacing)));
    return decade * (minSpacing <= decade ? 1 : minSpacing <= 2 * decade ? 2 : minSpacing <= 5 * decade ? 5 : 10);
}

std::string_view laneNameOf(const Event& event, const Scenario& scenario) {
    const std::size_t separator = event.actor.rfind('#');
    return separator == std::string::npos || scenario.actors.find(event.actor)
               ? std::string_view(event.actor)
               : std::string_view(event.actor).substr(0, separator);
}

std::span<const Event> eventsBetween(std::span<const Event> events, double from, double to) {
    const auto first = std::ranges::lower_bound(events, from, {}, &Event::t);
    return {first, std::ranges::upper_bound(first, events.end(), to, {}, &Event::t)};
}

std::vector<SwingSpan> swingsBetween(std::span<const Event> events, double from, double to) {
    constexpr double longestSwing = 20;
    std::vector<SwingSpan> swings;
    std::map<std::string_view, std::vector<std::size_t>> open;
    for (const Event& event : eventsBetween(events, from - longestSwing, to + longestSwing)) {
        if (event.kind() == EventKind::Swing) {
            open[event.actor].push_back(swings.size());
            swings.push_back({&event});
        } else if (event.kind() == EventKind::SwingEnd) {
            // At one instant a swing is logged before the end of the one that it follows.
            if (std::vector<std::size_t>& waiting = open[event.actor]; !waiting.empty()) {
                swings[waiting.front()].end = &event;
                waiting.erase(waiting.begin());
            }
        }
    }
    std::erase_if(swings, [&](const SwingSpan& it) { return it.start->t > to || (it.end && it.end->t < from); });
    return swings;
}

} // namespace tiltyard::playtest
