#include "widgets/level/building/Footprint.h"

#include "core/geometry/Segment.h"

#include <algorithm>

namespace tiltyard::level {

bool isSimpleOutline(std::span<const Vec3> corners, bool closed) {
    constexpr double touchTolerance = 1e-4;
    if (corners.size() < 2 || (closed && corners.size() < 3)) {
        return !closed;
    }
    const std::size_t sides = corners.size() - (closed ? 0 : 1);
    const auto side = [&](std::size_t i) { return Segment{corners[i], corners[(i + 1) % corners.size()]}; };
    const auto foldsBack = [](const Segment& first, const Segment& next) {
        return glm::distance(closestPoint(first, next.to), next.to) < touchTolerance ||
               glm::distance(closestPoint(next, first.from), first.from) < touchTolerance;
    };
    for (std::size_t i = 0; i < sides; ++i) {
        for (std::size_t j = i + 1; j < sides; ++j) {
            const bool wraps = closed && i == 0 && j == sides - 1;
            if (j == i + 1 ? foldsBack(side(i), side(j))
                : wraps    ? foldsBack(side(j), side(i))
                           : closestPoints(side(i), side(j)).distance() < touchTolerance) {
                return false;
            }
        }
    }
    return side(0).length() >= touchTolerance;
}

PlacedShape extrudeFootprint(std::span<const Vec3> corners, double height) {
    std::vector<Vec3> outline(corners.begin(), corners.end());
    Bounds bounds;
    double winding = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        bounds.include(outline[i]);
        winding += glm::cross(outline[i], outline[(i + 1) % outline.size()]).y;
    }
    if (winding < 0) {
        std::ranges::reverse(outline);
    }

    const auto rounded = [](const Vec3& v) { return glm::round(v * 1e4) / 1e4 + 0.0; };
    const Vec3 middle = rounded(bounds.centre() + worldUp * (height / 2));
    const int count = static_cast<int>(outline.size());
    MeshShape mesh{.faces = {{}, {}}};
    for (const double level : {-std::abs(height) / 2, std::abs(height) / 2}) {
        for (const Vec3& corner : outline) {
            mesh.vertices.push_back(rounded({corner.x - middle.x, level, corner.z - middle.z}));
        }
    }
    for (int i = 0; i < count; ++i) {
        const int next = (i + 1) % count;
        mesh.faces[0].push_back(count - 1 - i);
        mesh.faces[1].push_back(count + i);
        mesh.faces.push_back({i, next, count + next, count + i});
    }
    return {std::move(mesh), middle};
}

} // namespace tiltyard::level
