#include "core/baking/BakeInput.h"

#include "core/baking/ContentHash.h"
#include "core/volumes/TravelCost.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::baking {
namespace {

std::vector<Triangle> worldTriangles(const solids::CollisionShape& shape, const Transform& transform) {
    TriangleMesh mesh = shape.triangles();
    for (Vec3& vertex : mesh.vertices) {
        vertex = transform * vertex;
    }
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        triangles.push_back(mesh.triangle(i));
    }
    return triangles;
}

bool movesAtAll(const solids::SolidSet& solids, const solids::PlacedSolid& placed) {
    return placed.mover && solids.movers().speedBound(placed.mover, placed.restBounds) > 0;
}

solids::SolidSet fixedSolidsOf(const navigation::NavMeshSet& level) {
    const auto isMoving = [&](const solids::PlacedSolid& placed) { return movesAtAll(level.solids(), placed); };
    if (std::ranges::none_of(level.solids().solids(), isMoving)) {
        return level.solids();
    }
    Project fixed{.movers = level.project().movers};
    for (const solids::PlacedSolid& placed : level.solids().solids()) {
        if (!isMoving(placed)) {
            fixed.solids.add(*placed.solid);
        }
    }
    return {fixed, level.models(), &level.solids()};
}

void addSolidFaces(BakeInput& input) {
    std::vector<const solids::PlacedSolid*> byName;
    for (const solids::PlacedSolid& placed : input.fixedSolids.solids()) {
        byName.push_back(&placed);
    }
    std::ranges::stable_sort(byName, {}, [](const auto* it) -> const std::string& { return it->solid->name; });
    const double minNormal = input.agent.minGroundNormal();
    for (const solids::PlacedSolid* placed : byName) {
        // The winding of a closed mesh may be mixed, so its undersides are left to `isBuried`.
        const bool woundOutwards = !placed->shape.isMesh();
        for (const Triangle& triangle : worldTriangles(placed->shape, input.fixedSolids.transformAt(*placed, 0))) {
            const double up = normalisedOr(triangle.areaNormal(), Vec3(0)).y;
            const FaceKind kind = std::abs(up) < 1e-6        ? FaceKind::Upright
                                  : std::abs(up) < minNormal ? FaceKind::Steep
                                  : up < 0 && woundOutwards  ? FaceKind::Ceiling
                                                             : FaceKind::Floor;
            input.faces.push_back({triangle, kind});
        }
    }
}

/// Whether some of the water has no solid below it.
bool lacksBed(const BakeInput& input, const volumes::PlacedVolume& water) {
    constexpr int samples = 7;
    const Bounds bounds = input.volumes.boundsOf(water, 0);
    const Bounds solid = input.fixedSolids.bounds();
    const double bottom = (solid.empty() ? bounds.low.y : std::min(bounds.low.y, solid.low.y)) - 1;
    for (int i = 0; i < samples * samples; ++i) {
        const int row = i / samples;
        const Vec3 top = bounds.low + bounds.size() * Vec3((i % samples + 0.5) / samples, 1, (row + 0.5) / samples);
        if (!input.fixedSolids.blocks({top, {top.x, bottom, top.z}}, 0)) {
            return true;
        }
    }
    return false;
}

void addVolumeFaces(BakeInput& input) {
    for (const volumes::PlacedVolume& volume : input.volumes.all()) {
        if (input.volumes.moves(volume) || input.volumesIn(input.volumes.boundsOf(volume, 0)).empty()) {
            continue;
        }
        // Swimmers are routed over the bed, for which the bottom of the volume stands in where there is none.
        const bool needsBed = volumes::isWater(&volume) && lacksBed(input, volume);
        const double middle = input.volumes.boundsOf(volume, 0).centre().y;
        for (const Triangle& triangle : worldTriangles(*volume.shape, input.volumes.transformAt(volume, 0))) {
            input.faces.push_back({triangle, FaceKind::VolumeBorder});
            if (needsBed && triangle.centre().y < middle && std::abs(triangle.normal().y) > 0.5) {
                input.faces.push_back({triangle, FaceKind::Floor});
            }
        }
    }
}

void addDynamicRegions(BakeInput& input, const navigation::NavMeshSet& level) {
    constexpr double maxSquares = 2500;
    const navigation::NavAgent& agent = input.agent;
    const solids::Movers& movers = level.solids().movers();
    const auto add = [&](const Bounds& swept, double below) {
        const Bounds feet{swept.low - Vec3(agent.radius, agent.height, agent.radius),
                          swept.high + Vec3(agent.radius, -below, agent.radius)};
        if (!feet.empty()) {
            const double area = feet.size().x * feet.size().z;
            input.dynamicRegions.push_back({feet, std::max(1.25 * agent.radius, std::sqrt(area / maxSquares))});
        }
    };
    for (const solids::PlacedSolid& placed : level.solids().solids()) {
        if (movesAtAll(level.solids(), placed)) {
            add(movers.sweptBounds(placed.mover, placed.restBounds), agent.stepHeight);
        }
    }
    const bool anyAffects = std::ranges::any_of(
        input.volumes.all(), [](const volumes::PlacedVolume& it) { return volumes::affectsTravel(&it); });
    for (const volumes::PlacedVolume& volume : input.volumes.all()) {
        if (anyAffects && volume.volume->physics && input.volumes.moves(volume)) {
            const Bounds rest = solids::restTransformOf(*volume.volume) * volume.shape->bounds();
            add(movers.sweptBounds(movers.find(volume.volume->mover), rest), 0);
        }
    }
}

} // namespace

BakeInput::BakeInput(const navigation::NavMeshSet& level, const navigation::NavAgent& baked)
    : agent(baked), fixedSolids(fixedSolidsOf(level)), volumes(level.volumes()) {
    addSolidFaces(*this);
    addVolumeFaces(*this);
    addDynamicRegions(*this, level);
}

volumes::VolumeList BakeInput::volumesIn(const Bounds& region) const {
    volumes::VolumeList found = volumes.queryOverlaps(region);
    std::erase_if(found, [&](const volumes::PlacedVolume* it) {
        return !it->volume->physics || volumes.moves(*it) || !volumes.boundsOf(*it, 0).overlaps(region);
    });
    return std::ranges::any_of(found, volumes::affectsTravel) ? found : volumes::VolumeList();
}

bool BakeInput::isBuried(const Vec3& feet) const {
    const Vec3 centre = feet + worldUp * (agent.height / 2);
    return fixedSolids.penetration({{centre, centre}, 0}, 0).has_value();
}

std::uint64_t BakeInput::hashOf(std::span<const Face> some, const Bounds& region) const {
    ContentHash hash;
    for (const double number : {agent.radius, agent.height, agent.stepHeight, agent.maxSlope}) {
        hash.add(number);
    }
    hash.add(region.low);
    hash.add(region.high);
    for (const Face& face : some) {
        hash.add(face.triangle);
        hash.add(static_cast<std::uint64_t>(face.kind));
    }
    for (const volumes::PlacedVolume* it : volumesIn(region)) {
        hash.add(it->name());
        hash.add(it->volume->current);
        hash.add(it->volume->damagePerSecond);
        hash.add(static_cast<std::uint64_t>(it->volume->water));
    }
    for (const DynamicRegion& dynamic : dynamicRegions) {
        if (dynamic.bounds.overlaps(region)) {
            hash.add(dynamic.bounds.low);
            hash.add(dynamic.bounds.high);
        }
    }
    return hash.value();
}

Bounds Tile::region(double agentHeight) const {
    Bounds heights;
    for (const Face& face : faces) {
        if (face.kind != FaceKind::VolumeBorder) {
            heights.include(face.triangle.bounds());
        }
    }
    Bounds all = padded();
    all.low.y = heights.low.y;
    all.high.y = heights.high.y + agentHeight;
    return all;
}

} // namespace tiltyard::baking
