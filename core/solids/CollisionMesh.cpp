#include "core/solids/CollisionMesh.h"

#include "core/animation/Skin.h"
#include "core/geometry/Watertightness.h"

#include <algorithm>

namespace tiltyard::solids {
namespace {

std::shared_ptr<const CollisionMesh> finishCollisionMesh(CollisionMesh result, TriangleMesh mesh) {
    for (Vec3& vertex : mesh.vertices) {
        vertex *= result.scale;
    }
    if (result.scale.x * result.scale.y * result.scale.z < 0) {
        for (TriangleIndices& indices : mesh.triangles) {
            std::swap(indices[1], indices[2]);
        }
    }
    const Watertightness watertightness = watertightnessOf(mesh);
    result.tree = TriangleTree(std::move(mesh));
    if (result.tree.bounds().empty()) {
        return nullptr;
    }
    if (watertightness == Watertightness::InconsistentWinding) {
        result.tree = TriangleTree(withOutwardWinding(result.tree));
    }
    result.signedVolume = watertightness == Watertightness::Open ? 0 : signedVolume(result.tree.mesh());
    // Two sheets back to back have no holes, and no inside either.
    result.closed = std::abs(result.signedVolume) > 1e-12;
    return std::make_shared<const CollisionMesh>(std::move(result));
}

} // namespace

std::shared_ptr<const CollisionMesh> makeCollisionMesh(const MeshShape& shape, const Vec3& scale) {
    TriangleMesh mesh{shape.vertices, {}};
    mesh.triangles.reserve(shape.faces.size());
    std::vector<std::uint32_t> polygon;
    for (const std::vector<int>& face : shape.faces) {
        polygon.assign(face.begin(), face.end());
        if (std::ranges::any_of(polygon, [&](std::uint32_t i) { return i >= mesh.vertices.size(); })) {
            continue;
        }
        if (polygon.size() == 3) {
            mesh.triangles.push_back({polygon[0], polygon[1], polygon[2]});
        } else {
            const std::vector<TriangleIndices> triangles = triangulate(mesh.vertices, polygon);
            mesh.triangles.insert(mesh.triangles.end(), triangles.begin(), triangles.end());
        }
    }
    return finishCollisionMesh({.shape = shape, .scale = scale}, std::move(mesh));
}

std::shared_ptr<const CollisionMesh> makeCollisionMesh(const SharedModel& model, const Vec3& scale,
                                                       const std::vector<std::string>& omittedMeshes) {
    if (!model) {
        return nullptr;
    }
    Skin skin = restSkin(*model, {.hidden = omittedMeshes});
    return finishCollisionMesh(
        {.model = model, .scale = scale, .omittedMeshes = omittedMeshes, .materials = std::move(skin.materials)},
        {std::move(skin.points), std::move(skin.triangles)});
}

} // namespace tiltyard::solids
