#pragma once

#include "core/geometry/Math.h"

#include <recastnavigation/Recast.h>

#include <cstddef>
#include <optional>
#include <span>

namespace tiltyard::baking {

/// One piece of floor in a column of the grid.
struct Span {
    int x = 0;
    int z = 0;
    std::size_t index = 0;
};

/// Recast's compact heightfield, whose coordinates count from `origin`.
struct SpanGrid {
    rcCompactHeightfield& field;
    Vec3 origin;

    std::span<unsigned char> areas() const { return {field.areas, static_cast<std::size_t>(field.spanCount)}; }

    /// The middle of the span's top. Recast rounds heights up.
    Vec3 feetOf(const Span& span) const {
        return origin +
               Vec3((span.x + 0.5) * field.cs, (field.spans[span.index].y - 0.5) * field.ch, (span.z + 0.5) * field.cs);
    }

    /// The span that a step in one of Recast's four directions leads to.
    std::optional<Span> neighbour(const Span& span, int direction) const {
        const int layer = rcGetCon(field.spans[span.index], direction);
        if (layer == RC_NOT_CONNECTED) {
            return std::nullopt;
        }
        const int x = span.x + rcGetDirOffsetX(direction);
        const int z = span.z + rcGetDirOffsetY(direction);
        return Span{x, z, std::size_t{field.cells[x + z * field.width].index} + static_cast<std::size_t>(layer)};
    }

    /// Visits the spans that are still walkable.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (int z = 0; z < field.height; ++z) {
            for (int x = 0; x < field.width; ++x) {
                const rcCompactCell& cell = field.cells[x + z * field.width];
                for (std::size_t index = cell.index, end = index + cell.count; index < end; ++index) {
                    if (field.areas[index] != RC_NULL_AREA) {
                        visit(Span{x, z, index});
                    }
                }
            }
        }
    }
};

} // namespace tiltyard::baking
