#pragma once

#include "core/validation/Check.h"

namespace tiltyard::checks {

std::vector<Problem> findBadBoneOverrides(const Project& project, const ModelSet& models);
std::vector<Problem> findClipsThatCannotPlay(const Project& project, const ModelSet& models);
std::vector<Problem> findHumanoidsWithoutClips(const Project& project, const ModelSet& models);
std::vector<Problem> findPoorFits(const Project& project, const ModelSet& models);

inline std::vector<validation::Check> characterChecks() {
    return {
        {"humanoid-map", findBadBoneOverrides},
        {"foreign-clip", findClipsThatCannotPlay},
        {"no-clips", findHumanoidsWithoutClips},
        {"poor-fit", findPoorFits},
    };
}

} // namespace tiltyard::checks
