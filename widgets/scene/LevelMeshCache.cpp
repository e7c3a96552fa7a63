#include "widgets/scene/LevelMeshCache.h"

#include "core/authoring/volumes/Carve.h"
#include "core/sim/WorldDef.h"
#include "core/solids/CollisionShape.h"

namespace tiltyard::scene {
namespace {

/// Beyond this many pairs of a liquid's triangles and those that may cut them, it is drawn uncut.
constexpr std::size_t maxCarvedPairs = 60000;

render::SharedRenderMesh buildRenderMesh(const solids::CollisionShape& collisionShape) {
    const TriangleMesh mesh = collisionShape.triangles();
    auto renderMesh = std::make_shared<render::RenderMesh>();
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle face = mesh.triangle(i);
        renderMesh->add(face.a, face.b, face.c);
    }
    renderMesh->findEdges();
    return renderMesh;
}

render::SharedRenderMesh carveLiquid(const render::MeshInstance& whole, const volumes::VolumeSet& volumes,
                                     const volumes::PlacedVolume& liquid, double t) {
    auto renderMesh = std::make_shared<render::RenderMesh>();
    const std::vector<render::RenderMesh::MeshVertex>& vertices = whole.mesh->vertices;
    const auto inWorld = [&](std::size_t i) { return Vec3(whole.transform * glm::dvec4(vertices[i].position, 1)); };
    for (std::size_t first = 0; first < vertices.size(); first += 3) {
        for (const authoring::WinnerPolygon& area :
             authoring::carveByWinner(volumes, {inWorld(first), inWorld(first + 1), inWorld(first + 2)}, t, &liquid)) {
            const bool outranked = area.winner && area.winner->rank < liquid.rank;
            for (std::size_t i = 2; i < area.corners.size() && !outranked; ++i) {
                renderMesh->add(area.corners[0], area.corners[i - 1], area.corners[i]);
            }
        }
    }
    return renderMesh;
}

} // namespace

template <class Item>
render::MeshInstance LevelMeshCache::instanceFrom(CachedMeshes& meshes, const sim::WorldDef& worldDef, const Item& item,
                                                  const solids::CollisionShape& collisionShape,
                                                  const Transform& transform) {
    if (const auto* box = std::get_if<BoxShape>(&item.shape)) {
        return {render::unitBox(), render::scaledMatrix(transform, box->size)};
    }
    if (const auto* sphere = std::get_if<SphereShape>(&item.shape)) {
        return {render::unitSphere(), render::scaledMatrix(transform, Vec3(2 * sphere->radius))};
    }
    if (const auto* cylinder = std::get_if<CylinderShape>(&item.shape)) {
        return {render::unitCylinder(),
                render::scaledMatrix(transform, {2 * cylinder->radius, cylinder->height, 2 * cylinder->radius})};
    }
    const auto* file = std::get_if<ModelShape>(&item.shape);
    const SharedModel model = file ? worldDef.models().find(file->source) : nullptr;
    CachedMesh& mesh = meshes[item.name];
    if (!mesh.renderMesh || mesh.scale != item.scale || mesh.model != model || mesh.shape != item.shape) {
        mesh = {item.shape, item.scale, model, buildRenderMesh(collisionShape)};
    }
    mesh.used = true;
    return {mesh.renderMesh, transform.matrix()};
}

render::MeshInstance LevelMeshCache::instanceOf(const sim::WorldDef& worldDef, const Solid& solid,
                                                const solids::CollisionShape& collisionShape,
                                                const Transform& transform) {
    return instanceFrom(solids_, worldDef, solid, collisionShape, transform);
}

render::MeshInstance LevelMeshCache::instanceOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume,
                                                double t) {
    return instanceFrom(volumes_, worldDef, *volume.volume, *volume.shape, worldDef.volumes().transformAt(volume, t));
}

render::MeshInstance LevelMeshCache::liquidSurfaceOf(const sim::WorldDef& worldDef, const volumes::PlacedVolume& volume,
                                                     double t) {
    const volumes::VolumeSet& volumes = worldDef.volumes();
    render::MeshInstance whole = instanceOf(worldDef, volume, t);
    const Bounds bounds = volumes.boundsOf(volume, t).grown(solids::faceTolerance);
    std::vector<std::pair<render::SharedRenderMesh, Mat4>> shapes{{whole.mesh, whole.transform}};
    std::size_t cutters = 0;
    for (const volumes::PlacedVolume* other : volumes.queryOverlaps(bounds)) {
        if (other->rank < volume.rank && other->volume->physics && volumes.boundsOf(*other, t).overlaps(bounds)) {
            const render::MeshInstance cutter = instanceOf(worldDef, *other, t);
            shapes.emplace_back(cutter.mesh, cutter.transform);
            cutters += cutter.mesh->vertices.size() / 3;
        }
    }
    if (cutters == 0 || cutters * (whole.mesh->vertices.size() / 3) > maxCarvedPairs) {
        return whole;
    }
    CachedLiquid& liquid = liquids_[volume.name()];
    if (liquid.shapes != shapes) {
        liquid = {std::move(shapes), carveLiquid(whole, volumes, volume, t)};
    }
    liquid.used = true;
    return {liquid.renderMesh};
}

void LevelMeshCache::evictUnused() {
    const auto evictFrom = [](auto& known) {
        std::erase_if(known, [](const auto& entry) { return !entry.second.used; });
        for (auto& [name, entry] : known) {
            entry.used = false;
        }
    };
    evictFrom(solids_);
    evictFrom(volumes_);
    evictFrom(liquids_);
}

} // namespace tiltyard::scene
