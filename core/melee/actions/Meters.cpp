#include "core/melee/actions/Meters.h"

#include <algorithm>

namespace tiltyard::melee {

double meterValueAt(const Meter& meter, const ActionState& state, double t) {
    const auto loss = std::ranges::find(state.meterLosses, meter.name, &MeterLoss::meter);
    if (loss == state.meterLosses.end()) {
        return meter.max;
    }
    return std::min(meter.max, loss->left + meter.regen * std::max(0.0, t - loss->at - meter.regenDelay));
}

const Meter* takeFromMeters(const Items<Meter>& meters, std::span<const MeterAmount> amounts, ActionState& state,
                            double t) {
    const Meter* emptied = nullptr;
    for (const MeterAmount& taken : amounts) {
        const Meter* meter = meters.find(taken.meter);
        if (!meter || taken.amount <= 0) {
            continue;
        }
        const double before = meterValueAt(*meter, state, t);
        const bool empties = before - taken.amount <= meterEpsilon;
        std::erase_if(state.meterLosses, [&](const MeterLoss& loss) { return loss.meter == meter->name; });
        state.meterLosses.push_back({meter->name, empties ? 0 : before - taken.amount, t});
        if (empties && before > 0 && !emptied && !meter->onEmpty.empty()) {
            emptied = meter;
        }
    }
    return emptied;
}

void refillMeter(const std::string& meter, double amount, ActionState& state) {
    if (const auto loss = std::ranges::find(state.meterLosses, meter, &MeterLoss::meter);
        loss != state.meterLosses.end()) {
        loss->left += amount;
    }
}

std::optional<Shortfall> shortfallOf(const Items<Meter>& meters, std::span<const MeterAmount> costs,
                                     const ActionState& state, double t) {
    for (const MeterAmount& cost : costs) {
        const Meter* meter = meters.find(cost.meter);
        if (const double available = meter ? meterValueAt(*meter, state, t) : never;
            available < cost.amount - meterEpsilon) {
            return Shortfall{cost.meter, cost.amount, available};
        }
    }
    return std::nullopt;
}

double payableAt(const Items<Meter>& meters, std::span<const MeterAmount> costs, const ActionState& state) {
    double at = distantPast;
    for (const MeterAmount& cost : costs) {
        const Meter* meter = meters.find(cost.meter);
        const auto loss = std::ranges::find(state.meterLosses, cost.meter, &MeterLoss::meter);
        if (meter && loss != state.meterLosses.end() && loss->left < cost.amount) {
            at =
                std::max(at, meter->regen > 0 ? loss->at + meter->regenDelay + (cost.amount - loss->left) / meter->regen
                                              : never);
        }
    }
    return at;
}

} // namespace tiltyard::melee
