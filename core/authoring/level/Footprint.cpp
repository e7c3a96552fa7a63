#include "core/authoring/level/Footprint.h"

#include "core/geometry/Segment.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

/// For a vertex under each corner, and then one above each.
std::vector<std::vector<int>> prismFaces(std::span<const Vec3> corners) {
    const int count = static_cast<int>(corners.size());
    std::vector<std::vector<int>> faces(2);
    for (int i = 0; i < count; ++i) {
        const int next = (i + 1) % count;
        faces[0].push_back(count - 1 - i);
        faces[1].push_back(count + i);
        faces.push_back({i, next, count + next, count + i});
    }
    double winding = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        winding += glm::cross(corners[i], corners[(i + 1) % corners.size()]).y;
    }
    if (winding < 0) {
        std::ranges::for_each(faces, std::ranges::reverse);
    }
    return faces;
}

std::optional<Footprint> ifSimple(Footprint footprint) {
    return isSimpleOutline(footprint.corners, true) ? std::optional(std::move(footprint)) : std::nullopt;
}

} // namespace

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

MeshShape meshOf(const Footprint& footprint) {
    MeshShape mesh{.faces = prismFaces(footprint.corners)};
    for (const double level : {footprint.bottom, footprint.top}) {
        for (const Vec3& corner : footprint.corners) {
            mesh.vertices.push_back(glm::round(Vec3(corner.x, level, corner.z) * 1e4) / 1e4 + 0.0);
        }
    }
    return mesh;
}

std::optional<Footprint> footprintOf(const MeshShape& mesh) {
    const std::size_t count = mesh.vertices.size() / 2;
    if (count < 3 || mesh.vertices.size() != 2 * count || mesh.faces.size() != count + 2) {
        return std::nullopt;
    }
    Footprint footprint{{}, mesh.vertices.front().y, mesh.vertices.back().y};
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3& corner = footprint.corners.emplace_back(horizontal(mesh.vertices[i]));
        if (mesh.vertices[i] != corner + worldUp * footprint.bottom ||
            mesh.vertices[count + i] != corner + worldUp * footprint.top) {
            return std::nullopt;
        }
    }
    const bool isPrism = footprint.bottom < footprint.top && mesh.faces == prismFaces(footprint.corners);
    return isPrism ? std::optional(std::move(footprint)) : std::nullopt;
}

std::optional<Footprint> withCornerMoved(Footprint footprint, std::size_t corner, const Vec3& to) {
    footprint.corners[corner] = horizontal(to);
    return ifSimple(std::move(footprint));
}

std::optional<Footprint> withCornerAdded(Footprint footprint, std::size_t after, const Vec3& at) {
    footprint.corners.insert(footprint.corners.begin() + static_cast<std::ptrdiff_t>(after) + 1, horizontal(at));
    return ifSimple(std::move(footprint));
}

std::optional<Footprint> withCornerRemoved(Footprint footprint, std::size_t corner) {
    footprint.corners.erase(footprint.corners.begin() + static_cast<std::ptrdiff_t>(corner));
    return ifSimple(std::move(footprint));
}

} // namespace tiltyard::authoring
