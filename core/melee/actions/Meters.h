#pragma once

#include "core/melee/actions/ActionState.h"
#include "core/model/Project.h"

// A meter's value is a function of the time since its last loss, so it never depends on the ticks. Times are the
// world's.
namespace tiltyard::melee {

/// Amounts that differ by less than this are equal, so that 5 x 20 empties 100 whatever the rounding.
inline constexpr double meterEpsilon = 1e-9;

double meterValueAt(const Meter& meter, const ActionState& state, double t);

/// Takes the amounts, down to 0. Returns the first meter that this emptied and that has an `onEmpty`, if any.
const Meter* takeFromMeters(const Items<Meter>& meters, std::span<const MeterAmount> amounts, ActionState& state,
                            double t);

/// Adds to a meter, which never shows more than its maximum. Its own refilling goes on as it was.
void refillMeter(const std::string& meter, double amount, ActionState& state);

struct Shortfall {
    std::string meter;
    double needed = 0;
    double available = 0;
};

/// The first of the costs that cannot be paid.
std::optional<Shortfall> shortfallOf(const Items<Meter>& meters, std::span<const MeterAmount> costs,
                                     const ActionState& state, double t);

/// When the meters will have refilled enough to pay the costs, if they lose nothing more. May be past, or `never`.
double payableAt(const Items<Meter>& meters, std::span<const MeterAmount> costs, const ActionState& state);

} // namespace tiltyard::melee
