#pragma once

#include "core/io/CancelCheck.h"
#include "core/sim/Simulate.h"

namespace tiltyard::previews {

/// The search goes this many degrees from the attack's present aim.
inline constexpr int aimSearchRange = 60;

/// The least aim only grazes its target, so the search goes up to this many degrees further.
inline constexpr int aimMargin = 3;

struct AimThatHits {
    Aim aim;
    int margin = 0;    ///< Degrees beyond the least aim that hits.
    double hitsAt = 0; ///< In the scenario, replayed with that aim.
};

/// The aim nearest to the attack's own, in whole degrees from it, with which the actor's missed swing hits its target,
/// and then as much of the margin as still hits.
///
/// Each aim is simulated from the start of that swing. One that hits is confirmed from the start of the scenario, since
/// it changes the earlier swings too. `inputs` are a recording's.
std::optional<AimThatHits> findAimThatHits(const sim::WorldDef& def, std::span<const sim::LiveInput> inputs,
                                           const std::string& actor, const NearestPass& miss,
                                           const io::CancelCheck& cancelled = {});

} // namespace tiltyard::previews
