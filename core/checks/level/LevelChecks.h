#pragma once

#include "core/checks/level/ClassicSplash.h"
#include "core/validation/Check.h"

namespace tiltyard::checks {

std::vector<Problem> findDryVolumesInWater(const Project& project, const ModelSet& models,
                                           const io::CancelCheck& cancelled = {});
std::vector<Problem> findTiedVolumes(const Project& project, const ModelSet& models,
                                     const io::CancelCheck& cancelled = {});
std::vector<Problem> findVolumesThatNeverWin(const Project& project, const ModelSet& models,
                                             const io::CancelCheck& cancelled = {});
std::vector<Problem> findOpenVolumes(const Project& project, const ModelSet& models);
std::vector<Problem> findConflictingPriorities(const Project& project, const ModelSet& models,
                                               const io::CancelCheck& cancelled = {});

/// Those that look at pairs of volumes stop when cancelled.
inline std::vector<validation::Check> levelChecks(const io::CancelCheck& cancelled = {}) {
    const auto cancellable = [&](auto find) {
        return [=](const Project& project, const ModelSet& models) { return find(project, models, cancelled); };
    };
    return {
        {priorityBugCheck, cancellable(findDryVolumesInWater)},      {"tied-volumes", cancellable(findTiedVolumes)},
        {"volume-never-wins", cancellable(findVolumesThatNeverWin)}, {"open-volume", findOpenVolumes},
        {"ranks-disagree", cancellable(findConflictingPriorities)},
    };
}

} // namespace tiltyard::checks
