#pragma once

#include "core/analysis/flyers/Trial.h"
#include "core/text/Result.h"

#include <functional>

namespace tiltyard {

struct ReachCell {
    Vec3 start{0}; ///< The flyer's centre.
    TrialResult result;
};

/// How one flyer fares from a level grid of starts at its own height, round its start and its first goal.
struct ReachMap {
    std::string flyer;
    Target goal;
    Vec3 goalPoint{0};
    double seconds = 0; ///< That each start is given.
    double spacing = 0;
    std::size_t columns = 0;      ///< Along X.
    std::vector<ReachCell> cells; ///< Row by row, along Z.

    std::size_t rows() const { return columns ? cells.size() / columns : 0; }
    std::size_t count(TrialEnd end) const;

    /// The longest time of those that arrive.
    double slowest() const;
};

/// `goOn` is told the share that is done, and may return false to stop with the cells so far.
/// It fails if the stage has no such flyer, or the flyer no goal.
Result<ReachMap> mapReach(const Stage& stage, const std::string& flyer, std::size_t startsAcross = 21,
                          const std::function<bool(double)>& goOn = {});

} // namespace tiltyard
