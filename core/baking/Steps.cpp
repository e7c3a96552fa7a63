#include "core/baking/Steps.h"

#include <optional>

namespace tiltyard::baking {
namespace {

/// Whether no rise from one piece of walkable ground to the next is more than a step. Spans are as high as the highest
/// thing in their cell, so the ground is followed for a cell beyond each.
bool canStepUp(const BakeInput& input, const Vec3& low, const Vec3& high) {
    constexpr int samplesPerCell = 8;
    constexpr double tolerance = 1e-3; // Metres.
    const navigation::NavAgent& agent = input.agent;
    const double minNormal = agent.minGroundNormal();
    const Vec3 cell = horizontal(high - low);
    std::optional<double> last;
    for (int i = -samplesPerCell; i <= 2 * samplesPerCell; ++i) {
        const Vec3 at = low + cell * (static_cast<double>(i) / samplesPerCell);
        const auto ground = input.fixedSolids.raycast(
            {{at.x, high.y + agent.height / 4, at.z}, {at.x, low.y - agent.height / 4, at.z}}, 0);
        if (!ground || ground->fraction <= 0 || ground->normal.y < minNormal) {
            continue;
        }
        if (last && ground->point.y - *last > agent.stepHeight + tolerance) {
            return false;
        }
        last = ground->point.y;
    }
    return true;
}

} // namespace

void unlinkHighSteps(const BakeInput& input, const SpanGrid& grid, int doubtfulClimb) {
    const std::span<rcCompactSpan> spans(grid.field.spans, grid.areas().size());
    grid.forEach([&](const Span& span) {
        for (int direction = 0; direction < 4; ++direction) {
            const std::optional<Span> next = grid.neighbour(span, direction);
            if (next && spans[next->index].y - spans[span.index].y >= doubtfulClimb &&
                !canStepUp(input, grid.feetOf(span), grid.feetOf(*next))) {
                rcSetCon(spans[span.index], direction, RC_NOT_CONNECTED);
                rcSetCon(spans[next->index], (direction + 2) % 4, RC_NOT_CONNECTED);
            }
        }
    });
}

} // namespace tiltyard::baking
