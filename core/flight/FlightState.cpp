#include "core/flight/FlightState.h"

namespace tiltyard::flight {

void setOrder(FlightState& state, FlightOrder order) {
    if (order == state.order) {
        return;
    }
    const Vec3* before = state.order.mode == FlightMode::Goal ? std::get_if<Vec3>(&state.order.target) : nullptr;
    const Vec3* after = order.mode == FlightMode::Goal ? std::get_if<Vec3>(&order.target) : nullptr;
    const bool nudged = before && after && glm::distance(*before, *after) < 1 && !state.progress.arrived;
    if (order.route.size() != state.order.route.size()) {
        state.patrolIndex = 0;
    }
    state.failedPatrolPoints.clear();
    state.order = std::move(order);
    if (!nudged) {
        clearDestination(state);
    }
}

void clearDestination(FlightState& state) {
    state.destination.reset();
    state.detour = {.side = state.detour.side};
    state.progress = {};
    state.route = {};
}

} // namespace tiltyard::flight
