#include "widgets/scene/LiquidMeshes.h"

#include "core/authoring/level/SectionFill.h"
#include "core/authoring/volumes/Carve.h"
#include "core/geometry/Triangle.h"
#include "core/solids/CollisionShape.h"

#include <algorithm>

namespace tiltyard::scene {
namespace {

/// Beyond this many pairs of triangles, each is kept or dropped whole, by the winner at its centre.
constexpr std::size_t maxCarvedPairs = 60000;

/// Likewise where more volumes than this hold one point, since the pieces and the cost of each grow with their number.
constexpr std::size_t maxCarvedDepth = 8;

std::vector<Triangle> worldTrianglesOf(const render::RenderMesh& mesh, const Mat4& transform) {
    const auto at = [&](std::size_t i) { return Vec3(transform * glm::dvec4(mesh.vertices[i].position, 1)); };
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i + 2 < mesh.vertices.size(); i += 3) {
        triangles.push_back({at(i), at(i + 1), at(i + 2)});
    }
    return triangles;
}

void addConvexPolygon(render::RenderMesh& mesh, const std::vector<Vec3>& corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        mesh.add(corners[0], corners[i - 1], corners[i]);
    }
}

class LiquidCarver {
public:
    LiquidCarver(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& liquid, double t)
        : volumes_(volumes), liquid_(liquid), t_(t) {}

    void addUnlessOutranked(const Triangle& face, bool exact) {
        for (const authoring::WinnerPolygon& area : areasOf(face, exact, &liquid_)) {
            if (!area.winner || area.winner->rank >= liquid_.rank) {
                addConvexPolygon(*mesh, area.corners);
            }
        }
    }

    /// `face` points out of a dry volume. The wall faces into it.
    void addWall(const Triangle& face, bool exact) {
        const Vec3 out = face.normal() * 1e-3;
        if (!exact && !volumes_.contains(liquid_, face.centre() + out, t_)) {
            return;
        }
        const std::size_t first = mesh->vertices.size();
        for (const authoring::WinnerPolygon& area :
             areasOf({face.a + out, face.c + out, face.b + out}, exact, nullptr)) {
            if (area.winner == &liquid_) {
                addConvexPolygon(*mesh, area.corners);
            }
        }
        // Only what is shaded as facing up ripples.
        for (render::RenderMesh::MeshVertex& vertex : std::span(mesh->vertices).subspan(first)) {
            vertex.normal = glm::vec3(worldUp);
        }
    }

    std::shared_ptr<render::RenderMesh> mesh = std::make_shared<render::RenderMesh>();

private:
    std::vector<authoring::WinnerPolygon> areasOf(const Triangle& face, bool exact,
                                                  const volumes::PlacedVolume* lowest) const {
        if (exact) {
            return authoring::carveByWinner(volumes_, {face.a, face.b, face.c}, t_, lowest);
        }
        return {{{face.a, face.b, face.c}, volumes_.winnerAt(face.centre(), t_)}};
    }

    const volumes::VolumeSet& volumes_;
    const volumes::PlacedVolume& liquid_;
    double t_;
};

} // namespace

render::SharedRenderMesh carveLiquid(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& liquid, double t,
                                     const render::MeshInstance& whole, std::span<const LiquidCutter> cutters) {
    const std::vector<Triangle> own = worldTrianglesOf(*whole.mesh, whole.transform);
    std::vector<Bounds> cutterBounds;
    std::vector<Triangle> walls;
    std::size_t cutterFaces = 0;
    for (const LiquidCutter& cutter : cutters) {
        Bounds& bounds = cutterBounds.emplace_back();
        for (Triangle face : worldTrianglesOf(*cutter.mesh, cutter.transform)) {
            bounds.include(face.bounds().grown(solids::faceTolerance));
            ++cutterFaces;
            if (cutter.inverted) {
                std::swap(face.b, face.c);
            }
            if (cutter.dry && !(cutter.standsOnSolid && face.normal().y < -0.99)) {
                walls.push_back(face);
            }
        }
    }
    const auto mayBeCut = [&cutterBounds](const Triangle& face) {
        return std::ranges::any_of(cutterBounds, [&](const Bounds& bounds) { return bounds.overlaps(face.bounds()); });
    };
    const bool piled = std::ranges::any_of(cutterBounds, [&](const Bounds& bounds) {
        return volumes.containing(bounds.centre(), t).size() > maxCarvedDepth;
    });
    const bool exact =
        !piled && static_cast<std::size_t>(std::ranges::count_if(own, mayBeCut)) * cutterFaces <= maxCarvedPairs;
    LiquidCarver carver(volumes, liquid, t);
    for (const Triangle& face : own) {
        if (mayBeCut(face)) {
            carver.addUnlessOutranked(face, exact);
        } else {
            carver.mesh->add(face.a, face.b, face.c);
        }
    }
    for (const Triangle& face : walls) {
        carver.addWall(face, !piled && walls.size() * (own.size() + cutterFaces) <= 4 * maxCarvedPairs);
    }
    return carver.mesh;
}

render::SharedRenderMesh capLiquid(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& liquid, double t,
                                   double height) {
    LiquidCarver carver(volumes, liquid, t);
    for (const auto& [a, b, c, d] : authoring::fillSection(
             authoring::crossSectionOf(*liquid.shape, volumes.transformAt(liquid, t), worldUp * height, worldUp))) {
        carver.addUnlessOutranked({a, b, c}, true);
        carver.addUnlessOutranked({a, c, d}, true);
    }
    return carver.mesh;
}

} // namespace tiltyard::scene
