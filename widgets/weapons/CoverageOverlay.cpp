#include "widgets/weapons/CoverageOverlay.h"

#include "widgets/render/RenderList.h"
#include "widgets/weapons/WeaponsViewModel.h"

#include <algorithm>

namespace tiltyard::weapons {
namespace {

/// Subdivision stops at this many triangles.
constexpr std::size_t maxSubdividedTriangles = 60000;

void subdivide(std::vector<Triangle>& triangles, Triangle t, double maxEdge) {
    for (int rotation = 0; rotation < 2; ++rotation) {
        if (lengthSquared(t.b - t.a) < std::max(lengthSquared(t.c - t.b), lengthSquared(t.a - t.c))) {
            t = {t.b, t.c, t.a};
        }
    }
    if (glm::distance(t.a, t.b) <= maxEdge || triangles.size() > maxSubdividedTriangles) {
        triangles.push_back(t);
    } else {
        subdivide(triangles, {t.a, (t.a + t.b) / 2.0, t.c}, maxEdge);
        subdivide(triangles, {(t.a + t.b) / 2.0, t.b, t.c}, maxEdge);
    }
}

/// Offset along the normal, to avoid z-fighting with the model.
void addOffsetTriangle(render::RenderMesh& renderMesh, const Triangle& t, double offset) {
    const Vec3 up = t.normal() * offset;
    renderMesh.add(t.a + up, t.b + up, t.c + up);
}

} // namespace

void CoverageOverlay::recolour(const WeaponsViewModel& viewModel) {
    const authoring::WeaponParts& weaponParts = viewModel.weaponParts();
    const std::vector<Segment> traces = authoring::traceSegments(*weapon_);
    const double tolerance = std::max(weapon_->coverageTolerance / weapon_->scale, 1e-9);
    render::RenderMesh striking;
    render::RenderMesh uncovered;
    for (const Triangle& t : triangles_) {
        if (!weaponParts.isStriking(t.centre())) {
            continue;
        }
        addOffsetTriangle(striking, t, mesh_->size * 0.001);
        for (auto vertex = striking.vertices.end() - 3; vertex != striking.vertices.end(); ++vertex) {
            vertex->color = render::ViewportPalette::ramp(
                                std::min(authoring::distanceToTraces(vertex->position, traces) / (2 * tolerance), 1.0))
                                .rgb();
        }
        if (authoring::distanceToTraces(t.centre(), traces) > tolerance) {
            addOffsetTriangle(uncovered, t, mesh_->size * 0.002);
        }
    }
    striking_ = std::make_shared<const render::RenderMesh>(std::move(striking));
    uncovered_ = std::make_shared<const render::RenderMesh>(std::move(uncovered));
}

void CoverageOverlay::draw(render::RenderList& renderList, const WeaponsViewModel& viewModel) {
    if (const auto mesh = viewModel.mesh(); mesh != mesh_) {
        mesh_ = mesh;
        weapon_.reset();
        triangles_.clear();
        for (std::size_t i = 0; mesh && i < mesh->tree.mesh().triangles.size(); ++i) {
            subdivide(triangles_, mesh->tree.mesh().triangle(i), mesh->size / 70);
        }
    }
    if (!mesh_) {
        return;
    }
    if (weapon_ != *viewModel.weapon()) {
        weapon_ = *viewModel.weapon();
        recolour(viewModel);
    }
    renderList.scene.instances.push_back({striking_, viewModel.weaponToWorld(), Qt::white, render::Shading::Lit});
    renderList.scene.instances.push_back({uncovered_, viewModel.weaponToWorld(),
                                          render::faded(renderList.palette.danger, 0.8), render::Shading::Hatched});
}

} // namespace tiltyard::weapons
