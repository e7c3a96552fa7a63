#pragma once

#include "core/solids/SolidSet.h"

#include <vector>

namespace tiltyard::flight {

/// Where the faces of a level end or bend. An opening has edges, so a search may pass over the middle of a flat wall.
class SolidEdges {
public:
    SolidEdges() = default;
    explicit SolidEdges(const solids::SolidSet& solids);

    bool anyIn(const Bounds& region) const;

private:
    std::vector<Segment> edges_;
    BoundsTree tree_;
};

} // namespace tiltyard::flight
