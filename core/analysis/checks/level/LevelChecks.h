#pragma once

#include "core/analysis/Problem.h"

namespace tiltyard {

std::vector<Problem> findWettedRooms(const Project& project, const ModelSet& models);
std::vector<Problem> findTiedVolumes(const Project& project, const ModelSet& models);
std::vector<Problem> findVolumesThatNeverWin(const Project& project, const ModelSet& models);
std::vector<Problem> findOpenVolumes(const Project& project, const ModelSet& models);
std::vector<Problem> findDisagreeingRanks(const Project& project, const ModelSet& models);

inline std::vector<Check> levelChecks() {
    return {
        {"priority-bug", Severity::Warning, findWettedRooms},
        {"tied-volumes", Severity::Warning, findTiedVolumes},
        {"volume-never-wins", Severity::Warning, findVolumesThatNeverWin},
        {"open-volume", Severity::Warning, findOpenVolumes},
        {"ranks-disagree", Severity::Warning, findDisagreeingRanks},
    };
}

} // namespace tiltyard
