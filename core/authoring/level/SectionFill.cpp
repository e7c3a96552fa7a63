#include "core/authoring/level/SectionFill.h"

#include <algorithm>

namespace tiltyard::authoring {

std::vector<std::array<Vec3, 4>> fillSection(std::span<const Segment> outline) {
    std::vector<double> stops;
    for (const Segment& side : outline) {
        stops.insert(stops.end(), {side.from.x, side.to.x});
    }
    std::ranges::sort(stops);
    std::vector<std::array<Vec3, 4>> trapezoids;
    std::vector<Segment> across;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const double left = stops[i - 1];
        const double right = stops[i];
        if (right - left < 1e-6) {
            continue;
        }
        across.clear();
        for (const Segment& side : outline) {
            if (std::min(side.from.x, side.to.x) <= left && std::max(side.from.x, side.to.x) >= right) {
                const auto at = [&side](double x) { return side.at((x - side.from.x) / side.span().x); };
                across.push_back({at(left), at(right)});
            }
        }
        std::ranges::stable_sort(across, {}, [](const Segment& side) { return side.from.z + side.to.z; });
        for (std::size_t k = 1; k < across.size(); k += 2) {
            trapezoids.push_back({across[k - 1].from, across[k].from, across[k].to, across[k - 1].to});
        }
    }
    return trapezoids;
}

} // namespace tiltyard::authoring
