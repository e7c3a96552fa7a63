#include "core/authoring/bones/WeaponMesh.h"

#include "core/animation/ModelSet.h"
#include "core/animation/Skin.h"
#include "core/authoring/bones/LongAxis.h"
#include "core/model/Combat.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

namespace tiltyard::authoring {
namespace {

constexpr std::size_t surfaceSamples = 4000;
constexpr double maxEdgePoints = 20000;

/// The faces on one edge.
struct EdgeFaces {
    std::size_t first = 0;
    std::size_t second = 0;
    int count = 0;
};

using EdgeMap = std::map<std::pair<std::uint32_t, std::uint32_t>, EdgeFaces>;

TriangleMesh weldedMesh(const TriangleMesh& unwelded) {
    Bounds bounds;
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i < unwelded.triangles.size(); ++i) {
        if (const Triangle triangle = unwelded.triangle(i); std::isfinite(triangle.area()) && triangle.area() > 0) {
            triangles.push_back(triangle);
            bounds.include(triangle.bounds());
        }
    }
    const double weldTolerance = glm::length(bounds.size()) * 1e-6;
    TriangleMesh welded;
    std::map<std::array<double, 3>, std::uint32_t> known;
    const auto vertexAt = [&](const Vec3& point) {
        const Vec3 cell = glm::round((point - bounds.low) / weldTolerance);
        const auto [entry, added] = known.try_emplace({cell.x, cell.y, cell.z}, welded.vertices.size());
        if (added) {
            welded.vertices.push_back(point);
        }
        return entry->second;
    };
    for (const Triangle& triangle : triangles) {
        const TriangleIndices corners{vertexAt(triangle.a), vertexAt(triangle.b), vertexAt(triangle.c)};
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]) {
            welded.triangles.push_back(corners);
        }
    }
    return welded;
}

std::vector<Vec3> evenSamples(const TriangleMesh& mesh) {
    double totalArea = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        totalArea += mesh.triangle(i).area();
    }
    std::vector<Vec3> samples;
    double samplesDue = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle triangle = mesh.triangle(i);
        samplesDue += triangle.area() / totalArea * surfaceSamples;
        while (static_cast<double>(samples.size()) + 0.5 < samplesDue) {
            // Steps by the plastic number's inverse powers fill a square evenly, and folding it gives the triangle.
            Vec2 at =
                glm::fract(0.5 + Vec2(0.7548776662466927, 0.5698402909980532) * static_cast<double>(samples.size()));
            at = at.x + at.y > 1 ? 1.0 - at : at;
            samples.push_back(triangle.a + (triangle.b - triangle.a) * at.x + (triangle.c - triangle.a) * at.y);
        }
    }
    return samples;
}

EdgeMap edgeFacesOf(const TriangleMesh& mesh) {
    EdgeMap edges;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            EdgeFaces& faces = edges[std::minmax(mesh.triangles[i][corner], mesh.triangles[i][(corner + 1) % 3])];
            (faces.count++ == 0 ? faces.first : faces.second) = i;
        }
    }
    return edges;
}

bool isSharpEdge(const TriangleMesh& mesh, const EdgeFaces& faces) {
    const Triangle first = mesh.triangle(faces.first);
    const Triangle second = mesh.triangle(faces.second);
    return faces.count == 1 || (glm::dot(first.normal(), second.normal()) < std::cos(glm::radians(50.0)) &&
                                glm::dot(first.normal(), second.centre() - first.centre()) <= 0);
}

} // namespace

WeaponMesh::WeaponMesh(const TriangleMesh& triangles) : tree(weldedMesh(triangles)), samples(evenSamples(tree.mesh())) {
    if (empty()) {
        return;
    }
    const TriangleMesh& mesh = tree.mesh();
    const EdgeMap edges = edgeFacesOf(mesh);
    double edgeLength = 0;
    for (const auto& [ends, faces] : edges) {
        edgeLength += glm::distance(mesh.vertices[ends.first], mesh.vertices[ends.second]);
    }
    const double spacing = std::max(glm::length(tree.bounds().size()) / 400, edgeLength / maxEdgePoints);
    points = samples;
    points.insert(points.end(), mesh.vertices.begin(), mesh.vertices.end());
    for (const auto& [ends, faces] : edges) {
        const Segment edge{mesh.vertices[ends.first], mesh.vertices[ends.second]};
        const int pieces = static_cast<int>(edge.length() / spacing) + 1;
        for (int i = 1; i < pieces; ++i) {
            points.push_back(edge.at(static_cast<double>(i) / pieces));
        }
        if (isSharpEdge(mesh, faces)) {
            sharpEdges.push_back(edge);
        }
    }
    const LongAxis found = longAxisOf(mesh, points);
    axes = found.axes;
    isPlateShaped = found.isPlateShaped;
    size = found.size;
}

double WeaponMesh::distanceTo(const Vec3& point) const {
    const auto closest = tree.nearest({point, point}, glm::distance(point, tree.bounds().centre()) + 2 * size);
    // Weapons are seldom closed meshes, so a point is inside if rays in all eight diagonal directions hit the surface.
    int enclosed = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        enclosed += tree.raycast({point, point + Bounds::around(Vec3(0), Vec3(2 * size)).corner(corner)}) ? 1 : 0;
    }
    return closest && enclosed < 8 ? std::abs(closest->distance) : 0;
}

WeaponMesh weaponMesh(const Model& model, std::string_view node) {
    Skin skin = restSkin(model, {std::string(node)});
    return WeaponMesh({std::move(skin.points), std::move(skin.triangles)});
}

std::shared_ptr<const WeaponMesh> weaponMeshOf(const Weapon& weapon, const ModelSet& models) {
    struct CacheEntry {
        std::weak_ptr<const Model> model;
        std::string node;
        std::shared_ptr<const WeaponMesh> mesh;
    };
    static std::mutex mutex;
    static std::vector<CacheEntry> cache;

    const SharedModel model = models.find(weapon.source);
    if (!model) {
        return nullptr;
    }
    {
        const std::scoped_lock lock(mutex);
        std::erase_if(cache, [](const CacheEntry& entry) { return entry.model.expired(); });
        for (const CacheEntry& entry : cache) {
            if (entry.model.lock() == model && entry.node == weapon.node) {
                return entry.mesh;
            }
        }
    }
    auto mesh = std::make_shared<const WeaponMesh>(weaponMesh(*model, weapon.node));
    const std::scoped_lock lock(mutex);
    cache.push_back({model, weapon.node, mesh->empty() ? nullptr : mesh});
    return cache.back().mesh;
}

Vec3 roundToMeshPrecision(const Vec3& point, const WeaponMesh& mesh) {
    const double steps = std::pow(10, 4 - std::round(std::log10(std::max(mesh.size, 1e-9))));
    return glm::round(point * steps) / steps + 0.0;
}

} // namespace tiltyard::authoring
