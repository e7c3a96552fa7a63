#include "core/authoring/bones/LongAxis.h"

#include "core/authoring/bones/PointCloud.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

Transform principalFrameOfSurface(const TriangleMesh& mesh) {
    // A triangle's edge midpoints give its second moments exactly.
    std::vector<Vec3> middles;
    std::vector<double> areas;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle t = mesh.triangle(i);
        middles.insert(middles.end(), {(t.a + t.b) / 2.0, (t.b + t.c) / 2.0, (t.c + t.a) / 2.0});
        areas.insert(areas.end(), 3, t.area());
    }
    return principalFrame(middles, areas);
}

Quat rotationAboutZ(double degrees) {
    return glm::angleAxis(glm::radians(degrees), Vec3(0, 0, 1));
}

/// The centres of the grid cells that the points cover, seen along Z.
std::vector<Vec3> silhouetteOf(std::span<const Vec3> points, double cell) {
    std::vector<std::pair<double, double>> cells;
    for (const Vec3& point : points) {
        cells.emplace_back(std::round(point.x / cell), std::round(point.y / cell));
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    std::vector<Vec3> middles;
    for (const auto& [x, y] : cells) {
        middles.emplace_back(x * cell, y * cell, 0);
    }
    return middles;
}

/// The rotation about Z that minimises the silhouette's bounding rectangle, with its long side along Y.
Quat minAreaRotation(std::span<const Vec3> silhouette) {
    Quat best = noRotation;
    Vec3 bestSize = boundsAround(silhouette).size();
    double minArea = bestSize.x * bestSize.y * 0.93;
    for (int degrees = 1; degrees < 90; ++degrees) {
        const Vec3 size = boundsAround(pointsIn({Vec3(0), rotationAboutZ(degrees)}, silhouette)).size();
        if (size.x * size.y < minArea) {
            minArea = size.x * size.y;
            bestSize = size;
            best = rotationAboutZ(degrees);
        }
    }
    return bestSize.x > bestSize.y * 1.1 ? best * rotationAboutZ(90) : best;
}

bool isPlate(std::span<const Vec3> points) {
    const Bounds bounds = boundsAround(points);
    const Vec3 size = bounds.size();
    if (size.x < 0.33 * size.y || size.z > 0.75 * size.x) {
        return false;
    }
    const double cell = size.y / 32;
    const double filled = static_cast<double>(silhouetteOf(points, cell).size()) * cell * cell;
    const auto narrow = std::ranges::count_if(sectionsOf(points, bounds.low.y, bounds.high.y, 40),
                                              [&](const Bounds& section) { return section.size().x < 0.3 * size.x; });
    return filled > 0.6 * (size.x + cell) * (size.y + cell) && narrow <= 7;
}

/// The rotation about Z that aligns a plate's axis of symmetry with Y. Of several axes, the one along its long sides
/// wins, unless another is the model's own `up`.
Quat symmetryRotation(std::span<const Vec3> silhouette, const Vec3& up) {
    const double size = glm::length(boundsAround(silhouette).size());
    const double upright = glm::degrees(std::atan2(-up.x, up.y));
    Quat best = noRotation;
    double minCost = HUGE_VAL;
    for (int degrees = 0; degrees < 180; degrees += 2) {
        const std::vector<Vec3> rotated = pointsIn({Vec3(0), rotationAboutZ(upright + degrees)}, silhouette);
        const Bounds bounds = boundsAround(rotated);
        double cost = (degrees == 0 && std::abs(up.z) < 0.01 ? 0 : 0.02) + 0.2 * bounds.size().x / size;
        for (const Bounds& section : sectionsOf(rotated, bounds.low.y, bounds.high.y, 12)) {
            cost += std::abs(section.centre().x - bounds.centre().x) / size / 6;
        }
        if (cost < minCost) {
            minCost = cost;
            best = rotationAboutZ(upright + degrees);
        }
    }
    return best;
}

/// The frame whose Y axis crosses the most cells.
Transform longestLineIn(std::span<const Vec3> silhouette, double cell) {
    constexpr int maxOffset = 256;
    Transform best;
    double maxCrossed = 0;
    for (int step = 0; step < 180; ++step) {
        const int degrees = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
        const Vec3 across = rotationAboutZ(degrees) * Vec3(1, 0, 0);
        std::vector<double> crossed(2 * maxOffset + 2);
        for (const Vec3& middle : silhouette) {
            const double offset = std::clamp(glm::dot(middle, across) / cell + maxOffset, 0.0, 2.0 * maxOffset);
            const auto below = static_cast<std::size_t>(offset);
            crossed[below] += 1 - glm::fract(offset);
            crossed[below + 1] += glm::fract(offset);
        }
        const auto peak = std::ranges::max_element(crossed);
        if (*peak > maxCrossed) {
            maxCrossed = *peak;
            best = {across * cell * static_cast<double>(peak - crossed.begin() - maxOffset), rotationAboutZ(degrees)};
        }
    }
    return best;
}

/// The frame fitted to the line through the sections' centres, with little weight on wide sections.
Transform centredOnShaft(std::span<const Vec3> points) {
    const Bounds bounds = boundsAround(points);
    const std::vector<Bounds> sections = sectionsOf(points, bounds.low.y, bounds.high.y, 48);
    std::vector<double> widths;
    for (const Bounds& section : sections) {
        widths.push_back(section.size().x);
    }
    std::ranges::sort(widths);
    const double typicalWidth = std::max(widths[widths.size() / 4], bounds.size().y * 1e-3);
    std::vector<Vec3> middles;
    std::vector<double> weights;
    for (const Bounds& section : sections) {
        middles.push_back(section.centre());
        // A section that is symmetric about the line keeps full weight, however wide it is.
        weights.push_back(1 / (1 + std::pow(2 * std::hypot(middles.back().x, middles.back().z) / typicalWidth, 4)));
    }
    const Transform line = principalFrame(middles, weights);
    const Vec3 along = line.rotation * worldUp;
    return std::abs(along.y) < 0.95 ? Transform{} : Transform{line.position, rotationAlong(along * along.y, {0, 0, 1})};
}

/// The nearest of the model's own axes if that is within two degrees, since artists build along them.
std::optional<Vec3> snapToAxis(const Vec3& direction) {
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(direction[axis]) > std::cos(glm::radians(2.0))) {
            Vec3 unit{0};
            unit[axis] = 1;
            return unit;
        }
    }
    return std::nullopt;
}

} // namespace

LongAxis longAxisOf(const TriangleMesh& mesh, std::span<const Vec3> points) {
    const Transform principal = principalFrameOfSurface(mesh);
    const std::vector<Vec3> flat = pointsIn(principal, points);
    const Vec3 extent = boundsAround(flat).size();
    const double cell = std::max({extent.x, extent.y, extent.z}) / 80;
    const std::vector<Vec3> silhouette = silhouetteOf(flat, cell);

    LongAxis found{principal * Transform{Vec3(0), minAreaRotation(silhouette)}};
    found.isPlateShaped = isPlate(pointsIn(found.axes, points));
    if (found.isPlateShaped) {
        found.axes =
            principal * Transform{Vec3(0), symmetryRotation(silhouette, glm::conjugate(principal.rotation) * worldUp)};
    } else {
        found.axes = principal * longestLineIn(silhouette, cell);
        for (int pass = 0; pass < 3; ++pass) {
            found.axes = found.axes * centredOnShaft(pointsIn(found.axes, points));
        }
    }
    const Quat rotation = found.axes.rotation;
    const auto along = snapToAxis(rotation * worldUp);
    const auto thin = snapToAxis(rotation * Vec3(0, 0, 1));
    if (along && thin) {
        found.axes.rotation = rotationAlong(*along, *thin);
    }
    const Bounds bounds = boundsAround(pointsIn(found.axes, points));
    if (found.isPlateShaped) {
        found.axes.position = found.axes * bounds.centre();
    }
    found.size = std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    return found;
}

} // namespace tiltyard::authoring
