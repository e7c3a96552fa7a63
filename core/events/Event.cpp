#include "core/events/Event.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace tiltyard::inline events {

static_assert(std::variant_size_v<EventDetail> == static_cast<std::size_t>(EventKind::State) + 1);

std::string_view targetOf(const Event& event) {
    return std::visit(
        [](const auto& detail) -> std::string_view {
            if constexpr (requires { detail.target; }) {
                return detail.target;
            }
            return {};
        },
        event.detail);
}

std::optional<Vec3> pointOf(const Event& event) {
    return std::visit(
        [](const auto& detail) -> std::optional<Vec3> {
            if constexpr (requires { detail.point; }) {
                return detail.point;
            }
            return std::nullopt;
        },
        event.detail);
}

void sortEvents(std::span<Event> events) {
    const auto rank = [](const Event& event) {
        return std::tuple(std::llround(event.t * 1e6), event.kind(), std::string_view(event.actor), targetOf(event));
    };
    std::stable_sort(events.begin(), events.end(), [&](const Event& a, const Event& b) { return rank(a) < rank(b); });
}

} // namespace tiltyard::inline events
