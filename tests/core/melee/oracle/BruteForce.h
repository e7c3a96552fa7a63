#pragma once

#include "tests/core/melee/oracle/OracleCase.h"

#include <optional>

// The oracle: plain sampling in which no point moves more than 2 mm a step. It has its own timing, blending weights,
// body paths and distances.
namespace tiltyard::test {

struct OracleResult {
    /// Nothing if a centimetre more or less on any contact would change it.
    std::optional<OracleOutcome> outcome;

    /// From the attacker's weapons to the defender, while a window is open. It is whole only if no swing was stopped.
    double minBodyDistance = 0;
};

OracleResult bruteForce(const OracleCase& testCase);

/// How far a point is from the wall at `t`, in plan.
double distanceToWall(const OracleWall& wall, const Vec3& point, double t);

} // namespace tiltyard::test
