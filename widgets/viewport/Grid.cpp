#include "widgets/viewport/Grid.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::viewport {
namespace {

/// Lines along one axis, a cell apart on another, that fade to nothing at `maxDistance` from `centre`.
struct GridLines {
    int along = 0;
    int across = 2;
    Vec3 centre{0};
    double cell = 1;
    double maxDistance = 1;
};

void addGridLine(render::ShapeList& shapes, const GridLines& lines, double coordinate, const QColor& color) {
    constexpr int segments = 10;
    const double offset = (coordinate - lines.centre[lines.across]) / lines.maxDistance;
    const double half = std::sqrt(std::max(1 - offset * offset, 0.0));
    const auto at = [&](double fraction) {
        Vec3 point = lines.centre;
        point[lines.across] = coordinate;
        point[lines.along] += fraction * lines.maxDistance;
        return point;
    };
    for (int i = 0; i < segments; ++i) {
        const double fraction = half * ((2.0 * i + 1) / segments - 1);
        const double visibility = 1 - offset * offset - fraction * fraction;
        if (const QColor faint = render::faded(color, visibility * visibility); faint.alpha() > 3) {
            shapes.line(at(fraction - half / segments), at(fraction + half / segments), faint, 1);
        }
    }
}

/// It leaves out every tenth line, which a coarser grid or an axis has, unless it is the `coarsest`.
void addGridLines(render::ShapeList& shapes, const GridLines& lines, const QColor& color, bool coarsest) {
    const double centre = std::round(lines.centre[lines.across] / lines.cell);
    const int count = static_cast<int>(lines.maxDistance / lines.cell);
    for (int i = -count; i <= count; ++i) {
        if (centre + i != 0 && (coarsest || std::fmod(centre + i, 10) != 0)) {
            addGridLine(shapes, lines, (centre + i) * lines.cell, color);
        }
    }
}

} // namespace

render::ShapeList gridFor(const render::Camera& camera, const render::ViewportPalette& palette) {
    const Vec3 forward = glm::abs(camera.forward());
    const int normal = !camera.orthographic || forward.y > 0.05 ? 1 : forward.x > forward.z ? 0 : 2;
    const double span = std::max({camera.distance, camera.orthographic ? 0 : std::abs(camera.eye().y), 0.01});
    render::ShapeList shapes;
    if (!std::isfinite(span)) {
        return shapes;
    }
    const double level = std::log10(span * 0.3);
    const double cell = std::pow(10, std::floor(level));
    const double fineOpacity = 1 - std::pow(level - std::floor(level), 4);
    const std::array<QColor, 3> axes{palette.axisX, palette.axisY, palette.axisZ};
    Vec3 centre = camera.target;
    centre[normal] = 0;
    for (const int axisOffset : {1, 2}) {
        const int along = (normal + axisOffset) % 3;
        const GridLines coarse{along, 3 - normal - along, centre, 10 * cell, 3.5 * span};
        const GridLines fine{along, coarse.across, centre, cell, std::min(coarse.maxDistance, 26 * cell)};
        addGridLines(shapes, fine, render::faded(palette.grid, 0.22 * fineOpacity), false);
        addGridLines(shapes, coarse, render::faded(palette.grid, 0.22 + 0.16 * fineOpacity), true);
        addGridLine(shapes, coarse, 0, render::faded(axes[static_cast<std::size_t>(along)], 0.75));
    }
    return shapes;
}

} // namespace tiltyard::viewport
