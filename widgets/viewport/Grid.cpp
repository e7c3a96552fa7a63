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

/// Graph paper that fills a view along the axis `normal`. Its finest lines fade out as they near each other.
render::ShapeList flatGrid(const render::Camera& camera, const render::ViewportPalette& palette, int normal) {
    constexpr double leastCellPixels = 7;
    const double pixel = camera.metresPerPixel(camera.target);
    const double level = std::log10(pixel * leastCellPixels);
    const double cell = std::pow(10, std::ceil(level));
    const double fineOpacity = std::min(0.2 + 1.5 * (std::ceil(level) - level), 1.0);
    const double reach = glm::length(camera.size) / 2 * pixel;
    const int count = static_cast<int>(reach / cell) + 1;
    const std::array<QColor, 3> axes{palette.axisX, palette.axisY, palette.axisZ};
    render::ShapeList shapes;
    for (const int axisOffset : {1, 2}) {
        const int along = (normal + axisOffset) % 3;
        const int across = 3 - normal - along;
        Vec3 half(0);
        half[along] = reach;
        for (int i = -count; i <= count; ++i) {
            const double index = std::round(camera.target[across] / cell) + i;
            Vec3 middle = camera.target;
            middle[across] = index * cell;
            const QColor color = index == 0
                                     ? render::faded(axes[static_cast<std::size_t>(along)], 0.75)
                                     : render::faded(palette.grid, std::fmod(index, 10) == 0 ? 0.16 + 0.16 * fineOpacity
                                                                                             : 0.14 * fineOpacity);
            shapes.line(middle - half, middle + half, color, 1);
        }
    }
    return shapes;
}

} // namespace

render::ShapeList gridFor(const render::Camera& camera, const render::ViewportPalette& palette) {
    const int normal = camera.sideViewAxis().value_or(1);
    const double span = std::max({camera.distance, camera.orthographic ? 0 : std::abs(camera.eye().y), 0.01});
    render::ShapeList shapes;
    if (!std::isfinite(span)) {
        return shapes;
    }
    if (camera.orthographic && std::abs(camera.forward()[normal]) > 0.9999) {
        return flatGrid(camera, palette, normal);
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
