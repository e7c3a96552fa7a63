#pragma once

#include "core/analysis/Problem.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard {

/// The times at which to look at volumes: 0 and, if any rides on a mover, some all along the movers' paths.
std::vector<double> timesToLookAt(const Project& project, const VolumeSet& volumes, const VolumeList& some);

/// Two physics volumes that overlap at some time.
struct Meeting {
    const PlacedVolume* winner = nullptr;
    const PlacedVolume* loser = nullptr;
};

/// The meetings that `matters` takes, at most one for each winner or each loser, so that a crowded level gives a list
/// no longer than its list of volumes.
enum class OnePer : std::uint8_t { Winner, Loser };
std::vector<Meeting> meetingsIn(const Project& project, const VolumeSet& volumes, OnePer onePer,
                                const std::function<bool(const Meeting&)>& matters);

/// One more, unless there is none.
int priorityAbove(int priority);

} // namespace tiltyard
