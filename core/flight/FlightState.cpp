#include "core/flight/FlightState.h"

namespace tiltyard {

void giveOrder(FlightState& state, FlightOrder order) {
    if (order == state.order) {
        return;
    }
    const Vec3* before = state.order.errand == Errand::Goal ? std::get_if<Vec3>(&state.order.target) : nullptr;
    const Vec3* after = order.errand == Errand::Goal ? std::get_if<Vec3>(&order.target) : nullptr;
    const bool nudged = before && after && glm::distance(*before, *after) < 1 && !state.headway.arrived;
    if (order.route.size() != state.order.route.size()) {
        state.leg = 0;
    }
    state.order = std::move(order);
    if (!nudged) {
        dropAim(state);
    }
}

void dropAim(FlightState& state) {
    state.aim.reset();
    state.detour = {.side = state.detour.side};
    state.headway = {};
}

} // namespace tiltyard
