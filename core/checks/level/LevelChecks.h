#pragma once

#include "core/checks/level/ClassicSplash.h"
#include "core/validation/Check.h"

namespace tiltyard::checks {

std::vector<Problem> findDryVolumesInWater(const Project& project, const ModelSet& models);
std::vector<Problem> findTiedVolumes(const Project& project, const ModelSet& models);
std::vector<Problem> findVolumesThatNeverWin(const Project& project, const ModelSet& models);
std::vector<Problem> findOpenVolumes(const Project& project, const ModelSet& models);
std::vector<Problem> findConflictingPriorities(const Project& project, const ModelSet& models);

inline std::vector<validation::Check> levelChecks() {
    return {
        {priorityBugCheck, findDryVolumesInWater},      {"tied-volumes", findTiedVolumes},
        {"volume-never-wins", findVolumesThatNeverWin}, {"open-volume", findOpenVolumes},
        {"ranks-disagree", findConflictingPriorities},
    };
}

} // namespace tiltyard::checks
