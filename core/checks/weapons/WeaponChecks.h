#pragma once

#include "core/validation/Check.h"

namespace tiltyard::checks {

std::vector<Problem> findWeaponsWithoutTraces(const Project& project, const ModelSet& models);
std::vector<Problem> findUnusedBones(const Project& project, const ModelSet& models);
std::vector<Problem> findBonesOffTheMesh(const Project& project, const ModelSet& models);
std::vector<Problem> findPoorCoverage(const Project& project, const ModelSet& models);
std::vector<Problem> findWeaponsOutOfScale(const Project& project, const ModelSet& models);
std::vector<Problem> findCharactersOutOfScale(const Project& project, const ModelSet& models);

inline std::vector<validation::Check> weaponChecks() {
    return {
        {"no-trace", findWeaponsWithoutTraces},  {"unused-bone", findUnusedBones},
        {"bone-off-mesh", findBonesOffTheMesh},  {"poor-coverage", findPoorCoverage},
        {"weapon-scale", findWeaponsOutOfScale}, {"character-scale", findCharactersOutOfScale},
    };
}

} // namespace tiltyard::checks
