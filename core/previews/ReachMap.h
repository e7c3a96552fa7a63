#pragma once

#include "core/previews/FlightTrial.h"
#include "core/text/Result.h"

#include <functional>

namespace tiltyard::previews {

struct ReachCell {
    Vec3 start{0}; ///< The flyer's centre.
    TrialResult result;
};

/// One flyer's trial results from a horizontal grid of starts at its own height, around its start and first goal.
/// Only the starts inside the level are flown.
struct ReachMap {
    std::string flyer;
    Target goal;
    Vec3 goalPoint{0};
    double seconds = 0; ///< The longest time limit of a trial.
    double spacing = 0;
    std::size_t columns = 0;      ///< Along X.
    std::vector<ReachCell> cells; ///< Row by row, along Z.

    std::size_t rows() const { return columns ? cells.size() / columns : 0; }
    std::size_t count(TrialOutcome outcome) const;

    /// The longest time among the trials that arrive.
    double maxArrivalTime() const;
};

/// `onProgress` receives the fraction done, and may return false to stop with the cells so far. Fails if the scenario
/// has no such flyer, or the flyer has no goal.
Result<ReachMap> computeReachMap(const sim::WorldDef& def, const std::string& flyer, std::size_t startsAcross = 21,
                                 const std::function<bool(double)>& onProgress = {});

} // namespace tiltyard::previews
