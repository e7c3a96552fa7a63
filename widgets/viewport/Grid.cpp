#include "widgets/viewport/Grid.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// Lines along one axis, a cell apart on another, that fade to nothing at `reach` from `middle`.
struct GridLines {
    int along = 0;
    int across = 2;
    Vec3 middle{0};
    double cell = 1;
    double reach = 1;
};

void addGridLine(Sketch& sketch, const GridLines& lines, double place, const QColor& color) {
    constexpr int stretches = 10;
    const double aside = (place - lines.middle[lines.across]) / lines.reach;
    const double half = std::sqrt(std::max(1 - aside * aside, 0.0));
    const auto at = [&](double share) {
        Vec3 point = lines.middle;
        point[lines.across] = place;
        point[lines.along] += share * lines.reach;
        return point;
    };
    for (int i = 0; i < stretches; ++i) {
        const double share = half * ((2.0 * i + 1) / stretches - 1);
        const double seen = 1 - aside * aside - share * share;
        if (const QColor faint = faded(color, seen * seen); faint.alpha() > 3) {
            sketch.line(at(share - half / stretches), at(share + half / stretches), faint, 1);
        }
    }
}

/// It leaves out every tenth line, which a coarser grid or an axis has, unless it is the `coarsest`.
void addGridLines(Sketch& sketch, const GridLines& lines, const QColor& color, bool coarsest) {
    const double middle = std::round(lines.middle[lines.across] / lines.cell);
    const int count = static_cast<int>(lines.reach / lines.cell);
    for (int i = -count; i <= count; ++i) {
        if (middle + i != 0 && (coarsest || std::fmod(middle + i, 10) != 0)) {
            addGridLine(sketch, lines, (middle + i) * lines.cell, color);
        }
    }
}

} // namespace

Sketch gridFor(const Camera& camera, const Inks& inks) {
    const Vec3 forward = glm::abs(camera.forward());
    const int normal = !camera.orthographic || forward.y > 0.05 ? 1 : forward.x > forward.z ? 0 : 2;
    const double span = std::max({camera.distance, camera.orthographic ? 0 : std::abs(camera.eye().y), 0.01});
    Sketch sketch;
    if (!std::isfinite(span)) {
        return sketch;
    }
    const double level = std::log10(span * 0.3);
    const double cell = std::pow(10, std::floor(level));
    const double fineShare = 1 - std::pow(level - std::floor(level), 4);
    const std::array<QColor, 3> axes{inks.axisX, inks.axisY, inks.axisZ};
    Vec3 middle = camera.target;
    middle[normal] = 0;
    for (const int turn : {1, 2}) {
        const int along = (normal + turn) % 3;
        const GridLines coarse{along, 3 - normal - along, middle, 10 * cell, 3.5 * span};
        const GridLines fine{along, coarse.across, middle, cell, std::min(coarse.reach, 26 * cell)};
        addGridLines(sketch, fine, faded(inks.grid, 0.22 * fineShare), false);
        addGridLines(sketch, coarse, faded(inks.grid, 0.22 + 0.16 * fineShare), true);
        addGridLine(sketch, coarse, 0, faded(axes[static_cast<std::size_t>(along)], 0.75));
    }
    return sketch;
}

} // namespace tiltyard
