#pragma once

#include "core/events/Reason.h"
#include "core/volumes/Wetness.h"

namespace tiltyard::volumes {

/// The volume's name, or "the default volume" for null.
Message nameOf(const PlacedVolume* volume);

/// Such as "Bell (priority 1) beats Lake (0)."
Message explainWinner(const VolumeList& containing);

/// `location` may be null.
Message explainLocation(const PlacedVolume* location);

/// The smallest change of priority that makes `loser` beat `winner`.
Suggestion suggestPriority(const PlacedVolume& loser, const PlacedVolume& winner, Message sentence);

/// Why a footstep is wet or dry.
Reason explainWetness(const Wetness& wetness, SplashRule rule, const WetnessQuery& body);

} // namespace tiltyard::volumes
