#pragma once

#include "core/analysis/Problem.h"

namespace tiltyard {

std::vector<Problem> findWeaponsWithoutTraces(const Project& project, const ModelSet& models);
std::vector<Problem> findUnusedBones(const Project& project, const ModelSet& models);
std::vector<Problem> findBonesOffTheMesh(const Project& project, const ModelSet& models);
std::vector<Problem> findPoorCoverage(const Project& project, const ModelSet& models);
std::vector<Problem> findWeaponsOutOfScale(const Project& project, const ModelSet& models);
std::vector<Problem> findCharactersOutOfScale(const Project& project, const ModelSet& models);
std::vector<Problem> findSocketsWithoutJoints(const Project& project, const ModelSet& models);
std::vector<Problem> findMissingModelParts(const Project& project, const ModelSet& models);

inline std::vector<Check> weaponChecks() {
    return {
        {"no-trace", Severity::Warning, findWeaponsWithoutTraces},
        {"unused-bone", Severity::Warning, findUnusedBones},
        {"bone-off-mesh", Severity::Warning, findBonesOffTheMesh},
        {"poor-coverage", Severity::Warning, findPoorCoverage},
        {"weapon-scale", Severity::Warning, findWeaponsOutOfScale},
        {"character-scale", Severity::Warning, findCharactersOutOfScale},
        {"socket-joint", Severity::Error, findSocketsWithoutJoints},
        {"missing-model-part", Severity::Error, findMissingModelParts},
    };
}

} // namespace tiltyard
