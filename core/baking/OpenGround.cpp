#include "core/baking/OpenGround.h"

#include "core/baking/Areas.h"
#include "core/baking/Clipping.h"
#include "core/navigation/Planar.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::baking {
namespace {

constexpr double planeTolerance = 1e-3; ///< Metres.
constexpr std::size_t maxLayers = 8;

/// The level faces that lie in one plane.
struct Layer {
    Vec3 point{0};
    Vec3 normal = worldUp;
    double area = 0; ///< As seen from above.
    bool isFloor = false;

    double heightAt(const Vec3& at) const {
        return point.y - (normal.x * (at.x - point.x) + normal.z * (at.z - point.z)) / normal.y;
    }

    bool holds(const Triangle& triangle) const {
        return std::ranges::all_of(std::array{triangle.a, triangle.b, triangle.c},
                                   [&](const Vec3& it) { return std::abs(heightAt(it) - it.y) < planeTolerance; });
    }
};

std::optional<std::vector<Layer>> layersOf(const Tile& tile) {
    std::vector<Layer> layers;
    for (const auto& [triangle, kind] : tile.faces) {
        if (kind == FaceKind::Steep || layers.size() > maxLayers) {
            return std::nullopt;
        }
        const double area = std::abs(triangle.areaNormal().y) / 2;
        if ((kind != FaceKind::Floor && kind != FaceKind::Ceiling) || area < 1e-9) {
            continue;
        }
        const Triangle& face = triangle;
        auto layer = std::ranges::find_if(layers, [&](const Layer& it) { return it.holds(face); });
        if (layer == layers.end()) {
            layer = layers.insert(layer, {triangle.a, triangle.normal()});
        }
        layer->area += area;
        layer->isFloor = layer->isFloor || kind == FaceKind::Floor;
    }
    return layers;
}

bool liesOnOutline(const Triangle& triangle, const std::vector<Vec3>& outline) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Segment edge{outline[i], outline[(i + 1) % outline.size()]};
        if (std::ranges::all_of(std::array{triangle.a, triangle.b, triangle.c}, [&](const Vec3& it) {
                return std::abs(navigation::leftOf(edge.from, edge.to, it)) < planeTolerance * edge.length();
            })) {
            return true;
        }
    }
    return false;
}

/// The outline of the layers, if each fills it and all walls stand on it.
std::optional<std::vector<Vec3>> commonOutline(const Tile& tile, const std::vector<Layer>& layers) {
    std::vector<Vec3> points;
    for (const Face& face : tile.faces) {
        if (face.kind != FaceKind::VolumeBorder) {
            points.insert(points.end(), {face.triangle.a, face.triangle.b, face.triangle.c});
        }
    }
    std::vector<Vec3> outline = convexHull(std::move(points));
    const double area = navigation::flatArea(outline);
    // Faces that are listed twice, or that two solids share, fill it twice.
    const auto fills = [&](const Layer& layer) {
        return layer.area > area / 2 && std::abs(std::remainder(layer.area, area)) < 1e-3 + 1e-10 * area;
    };
    const auto isWithin = [&](const Face& face) {
        return face.kind == FaceKind::Upright && !liesOnOutline(face.triangle, outline);
    };
    if (outline.empty() || !std::ranges::all_of(layers, fills) || std::ranges::any_of(tile.faces, isWithin)) {
        return std::nullopt;
    }
    return outline;
}

/// Whether no volume begins or ends, and nothing moves, where a body on the layer is.
bool isUniform(const BakeInput& input, const Tile& tile, const Layer& layer, const std::vector<Vec3>& outline) {
    Bounds feet;
    for (const Vec3& corner : outline) {
        feet.include(Vec3(corner.x, layer.heightAt(corner), corner.z));
    }
    const Bounds bodies{feet.low + worldUp * planeTolerance, feet.high + worldUp * (input.agent.height / 2)};
    const auto crosses = [&](const Face& face) {
        return face.kind == FaceKind::VolumeBorder && face.triangle.bounds().overlaps(bodies);
    };
    return std::ranges::none_of(tile.faces, crosses) &&
           std::ranges::none_of(input.dynamicRegions, [&](const auto& it) { return it.bounds.overlaps(feet); });
}

} // namespace

std::optional<std::vector<navigation::NavPolygon>> bakeOpenGround(const BakeInput& input, const Tile& tile) {
    std::optional<std::vector<Layer>> layers = layersOf(tile);
    const std::optional<std::vector<Vec3>> outline = layers ? commonOutline(tile, *layers) : std::nullopt;
    if (!outline) {
        return std::nullopt;
    }
    std::vector<Vec3> walkable = *outline;
    for (std::size_t i = 0; i < outline->size(); ++i) {
        walkable = clipToLeftOf(walkable, {(*outline)[i], (*outline)[(i + 1) % outline->size()]}, input.agent.radius);
    }
    walkable = convexHull(clipToSquare(std::move(walkable), tile.square));

    const Vec3 middle = navigation::meanOf(*outline);
    std::ranges::stable_sort(*layers, {}, [&](const Layer& layer) { return layer.heightAt(middle); });
    std::vector<navigation::NavPolygon> polygons;
    for (auto layer = layers->begin(); layer != layers->end(); ++layer) {
        std::size_t roomy = 0;
        for (const Vec3& corner : *outline) {
            const double room =
                layer + 1 == layers->end() ? input.agent.height : layer[1].heightAt(corner) - layer->heightAt(corner);
            if (room < -planeTolerance) {
                return std::nullopt;
            }
            roomy += room >= input.agent.height ? 1 : 0;
        }
        if (!layer->isFloor || roomy == 0 || input.isBuried({middle.x, layer->heightAt(middle), middle.z})) {
            continue;
        }
        if (roomy < outline->size() || !isUniform(input, tile, *layer, *outline)) {
            return std::nullopt;
        }
        navigation::NavPolygon polygon;
        for (const Vec3& corner : walkable) {
            polygon.corners.emplace_back(corner.x, layer->heightAt(corner), corner.z);
        }
        for (std::size_t i = 2; i < polygon.corners.size(); ++i) {
            polygon.surface.push_back({polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]});
        }
        if (!polygon.surface.empty()) {
            polygon.area = areaAt(input, polygon.centre());
            polygons.push_back(std::move(polygon));
        }
    }
    return polygons;
}

} // namespace tiltyard::baking
