#pragma once

#include "core/validation/Check.h"

namespace tiltyard::checks {

std::vector<Problem> findUnreachableMoves(const Project& project, const ModelSet& models);
std::vector<Problem> findDeadLinks(const Project& project, const ModelSet& models);
std::vector<Problem> findCostsAboveMeters(const Project& project, const ModelSet& models);
std::vector<Problem> findHitboxesWithoutJoints(const Project& project, const ModelSet& models);
std::vector<Problem> findEndlessCombos(const Project& project, const ModelSet& models);
std::vector<Problem> findBadKeys(const Project& project, const ModelSet& models);
std::vector<Problem> findShapesWithoutEffect(const Project& project, const ModelSet& models);
std::vector<Problem> findCorrectionsOutOfReach(const Project& project, const ModelSet& models);

inline std::vector<validation::Check> moveChecks() {
    return {
        {"unreachable-move", findUnreachableMoves},
        {"dead-link", findDeadLinks},
        {"cost-above-meter", findCostsAboveMeters},
        {"hitbox-joint", findHitboxesWithoutJoints},
        {"endless-combo", findEndlessCombos},
        {"shape-without-effect", findShapesWithoutEffect},
        {"correction-out-of-reach", findCorrectionsOutOfReach},
        {"bad-keys", findBadKeys},
    };
}

} // namespace tiltyard::checks
