#pragma once

#include "tests/core/melee/oracle/OracleCase.h"

// The oracle: plain sampling in which no point moves more than 2 mm a step. It has its own timing, blending weights
// and distances, and shares with the product only the rig, which turns layers into a pose.
namespace tiltyard::test {

struct OracleVerdict {
    /// Nothing if a centimetre more or less on any contact would change it.
    std::optional<OracleOutcome> outcome;
    double leastBodyGap = 0; ///< While the window is open.
};

OracleVerdict bruteForce(const OracleCase& trial);

std::vector<Vec3> bonesInWorld(const OracleCase& trial, const OracleFighter& fighter, double t);

/// Whether the attacker's body would stand in the wall.
bool attackerNearsWall(const OracleCase& trial);

} // namespace tiltyard::test
