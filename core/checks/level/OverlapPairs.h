#pragma once

#include "core/io/CancelCheck.h"
#include "core/validation/Validation.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard::checks {

/// The times at which to sample volumes: 0 and, if any rides on a mover, even steps along the movers' paths.
std::vector<double> sampleTimes(const Project& project, const volumes::VolumeSet& volumes,
                                const volumes::VolumeList& subset);

/// Two physics volumes that overlap at some time.
struct OverlapPair {
    const volumes::PlacedVolume* winner = nullptr;
    const volumes::PlacedVolume* loser = nullptr;
};

enum class OnePer : std::uint8_t { Winner, Loser };

/// The pairs that `filter` accepts, at most one for each winner or each loser, so that there are never more pairs than
/// volumes. Once cancelled, it returns those found so far.
std::vector<OverlapPair> findOverlapPairs(const Project& project, const volumes::VolumeSet& volumes, OnePer onePer,
                                          const std::function<bool(const OverlapPair&)>& filter,
                                          const io::CancelCheck& cancelled);

/// `priority` + 1, saturating at the largest int.
int priorityAbove(int priority);

} // namespace tiltyard::checks
