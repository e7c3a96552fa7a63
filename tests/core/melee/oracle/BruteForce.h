#pragma once

#include "tests/core/melee/oracle/OracleCase.h"

// The oracle: plain sampling in which no point moves more than 2 mm a step. It has its own timing, blending weights
// and distances, and shares with the product only the rig, which turns layers into a pose.
namespace tiltyard::test {

struct OracleResult {
    /// Nothing if a centimetre more or less on any contact would change it.
    std::optional<OracleOutcome> outcome;
    double minBodyDistance = 0; ///< While the window is open.
};

OracleResult bruteForce(const OracleCase& testCase);

std::vector<Vec3> bonesInWorld(const OracleCase& testCase, const OracleFighter& fighter, double t);

/// Whether the attacker's body would stand in the wall.
bool attackerNearsWall(const OracleCase& testCase);

} // namespace tiltyard::test
