#include "core/solids/MeshForm.h"

#include "core/animation/Skin.h"
#include "core/geometry/Closure.h"

#include <algorithm>

namespace tiltyard {
namespace {

std::shared_ptr<const MeshForm> finishMeshForm(MeshForm form, TriangleMesh mesh) {
    for (Vec3& vertex : mesh.vertices) {
        vertex *= form.scale;
    }
    if (form.scale.x * form.scale.y * form.scale.z < 0) {
        for (Corners& corners : mesh.triangles) {
            std::swap(corners[1], corners[2]);
        }
    }
    const Closure closure = closureOf(mesh);
    form.tree = TriangleTree(std::move(mesh));
    if (form.tree.bounds().empty()) {
        return nullptr;
    }
    if (closure == Closure::Muddled) {
        form.tree = TriangleTree(turnedOutwards(form.tree));
    }
    form.signedSpace = closure == Closure::Open ? 0 : signedSpace(form.tree.mesh());
    // Two sheets back to back have no holes, and no inside either.
    form.closed = std::abs(form.signedSpace) > 1e-12;
    return std::make_shared<const MeshForm>(std::move(form));
}

} // namespace

std::shared_ptr<const MeshForm> makeMeshForm(const MeshShape& shape, const Vec3& scale) {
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
            const std::vector<Corners> triangles = triangulate(mesh.vertices, polygon);
            mesh.triangles.insert(mesh.triangles.end(), triangles.begin(), triangles.end());
        }
    }
    return finishMeshForm({.shape = shape, .scale = scale}, std::move(mesh));
}

std::shared_ptr<const MeshForm> makeMeshForm(const SharedModel& model, const Vec3& scale) {
    if (!model) {
        return nullptr;
    }
    Skin skin = restSkin(*model);
    return finishMeshForm({.model = model, .scale = scale, .materials = std::move(skin.materials)},
                          {std::move(skin.points), std::move(skin.triangles)});
}

} // namespace tiltyard
