#include "widgets/render/RenderMesh.h"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace tiltyard::render {
namespace {

constexpr int radialSegments = 32;

/// A point of a profile to be revolved about the Y axis: its distance from the axis and its height, and its normal.
struct ProfilePoint {
    Vec2 point;
    Vec2 normal;
};

Vec3 revolve(const Vec2& point, int side) {
    const double angle = 2 * std::numbers::pi * (side % radialSegments) / radialSegments;
    return {point.x * std::sin(angle), point.y, point.x * std::cos(angle)};
}

void addBand(RenderMesh& mesh, const ProfilePoint& low, const ProfilePoint& high) {
    const auto addVertex = [&](const ProfilePoint& at, int side) {
        mesh.vertices.push_back({glm::vec3(revolve(at.point, side)), glm::vec3(revolve(at.normal, side))});
    };
    for (int side = 0; side < radialSegments; ++side) {
        if (low.point.x > 1e-9) {
            addVertex(low, side);
            addVertex(low, side + 1);
            addVertex(high, side + 1);
        }
        if (high.point.x > 1e-9) {
            addVertex(low, side);
            addVertex(high, side + 1);
            addVertex(high, side);
        }
    }
}

void addRim(RenderMesh& mesh, double height, const Quat& tilt = noRotation) {
    for (int side = 0; side < radialSegments; ++side) {
        mesh.edges.push_back({tilt * revolve({0.5, height}, side), tilt * revolve({0.5, height}, side + 1)});
    }
}

/// The part of a sphere from `firstBand` up, where band 0 starts at the equator.
RenderMesh sphereFromBand(int firstBand) {
    constexpr int bandsToPole = 7;
    const auto at = [](int band) {
        const double angle = std::numbers::pi / 2 * band / bandsToPole;
        const Vec2 normal(std::cos(angle), std::sin(angle));
        return ProfilePoint{normal / 2.0, normal};
    };
    RenderMesh mesh;
    for (int band = std::max(firstBand, -bandsToPole); band < bandsToPole; ++band) {
        addBand(mesh, at(band), at(band + 1));
    }
    addRim(mesh, 0);
    return mesh;
}

void addSquare(RenderMesh& mesh, const Vec3& centre, const Vec3& across, const Vec3& along) {
    mesh.add(centre - across - along, centre + across - along, centre + across + along);
    mesh.add(centre - across - along, centre + across + along, centre - across + along);
}

SharedRenderMesh makeSharedMesh(RenderMesh mesh) {
    return std::make_shared<const RenderMesh>(std::move(mesh));
}

} // namespace

void RenderMesh::add(const Vec3& a, const Vec3& b, const Vec3& c, QRgb color) {
    const glm::vec3 normal(normalisedOr(glm::cross(b - a, c - a), worldUp));
    for (const Vec3& point : {a, b, c}) {
        vertices.push_back({glm::vec3(point), normal, color});
    }
}

void RenderMesh::findEdges() {
    using Point = std::array<float, 3>;
    struct Edge {
        std::pair<Point, Point> ends;
        glm::vec3 normal;
    };
    const auto pointAt = [this](std::size_t i) {
        return Point{vertices[i].position.x, vertices[i].position.y, vertices[i].position.z};
    };
    std::vector<Edge> allEdges;
    allEdges.reserve(vertices.size());
    for (std::size_t i = 0; i < vertices.size() / 3 * 3; ++i) {
        const Point from = pointAt(i);
        const Point to = pointAt(i % 3 == 2 ? i - 2 : i + 1);
        allEdges.push_back({{std::min(from, to), std::max(from, to)}, vertices[i].normal});
    }
    std::sort(allEdges.begin(), allEdges.end(), [](const Edge& a, const Edge& b) { return a.ends < b.ends; });
    edges.clear();
    for (auto first = allEdges.begin(); first != allEdges.end();) {
        const auto last =
            std::find_if(first, allEdges.end(), [&](const Edge& side) { return side.ends != first->ends; });
        const auto isCrease = [&](const Edge& side) { return glm::dot(side.normal, first->normal) < 0.906F; };
        if (last - first == 1 || std::any_of(first, last, isCrease)) {
            const auto& [from, to] = first->ends;
            edges.push_back({Vec3(from[0], from[1], from[2]), Vec3(to[0], to[1], to[2])});
        }
        first = last;
    }
}

const SharedRenderMesh& unitBox() {
    static const SharedRenderMesh box = [] {
        RenderMesh mesh;
        const glm::dmat3 half(0.5);
        for (int axis = 0; axis < 3; ++axis) {
            addSquare(mesh, half[axis], half[(axis + 1) % 3], half[(axis + 2) % 3]);
            addSquare(mesh, -half[axis], half[(axis + 2) % 3], half[(axis + 1) % 3]);
        }
        mesh.findEdges();
        return makeSharedMesh(std::move(mesh));
    }();
    return box;
}

const SharedRenderMesh& unitSphere() {
    static const SharedRenderMesh sphere = [] {
        RenderMesh mesh = sphereFromBand(-radialSegments);
        addRim(mesh, 0, rotationFromDegrees({90, 0, 0}));
        addRim(mesh, 0, rotationFromDegrees({0, 0, 90}));
        return makeSharedMesh(std::move(mesh));
    }();
    return sphere;
}

const SharedRenderMesh& unitDome() {
    static const SharedRenderMesh dome = makeSharedMesh(sphereFromBand(0));
    return dome;
}

const SharedRenderMesh& unitTube() {
    static const SharedRenderMesh tube = [] {
        RenderMesh mesh;
        addBand(mesh, {{0.5, -0.5}, {1, 0}}, {{0.5, 0.5}, {1, 0}});
        addRim(mesh, -0.5);
        addRim(mesh, 0.5);
        for (int side = 0; side < radialSegments; side += radialSegments / 4) {
            mesh.edges.push_back({revolve({0.5, -0.5}, side), revolve({0.5, 0.5}, side)});
        }
        return makeSharedMesh(std::move(mesh));
    }();
    return tube;
}

const SharedRenderMesh& unitCylinder() {
    static const SharedRenderMesh cylinder = [] {
        RenderMesh mesh = *unitTube();
        addBand(mesh, {{0, -0.5}, {0, -1}}, {{0.5, -0.5}, {0, -1}});
        addBand(mesh, {{0.5, 0.5}, {0, 1}}, {{0, 0.5}, {0, 1}});
        return makeSharedMesh(std::move(mesh));
    }();
    return cylinder;
}

const SharedRenderMesh& unitCone() {
    static const SharedRenderMesh cone = [] {
        RenderMesh mesh;
        const Vec2 slope = glm::normalize(Vec2(1, 0.5));
        addBand(mesh, {{0, -0.5}, {0, -1}}, {{0.5, -0.5}, {0, -1}});
        addBand(mesh, {{0.5, -0.5}, slope}, {{0, 0.5}, slope});
        addRim(mesh, -0.5);
        return makeSharedMesh(std::move(mesh));
    }();
    return cone;
}

const SharedRenderMesh& unitSquare() {
    static const SharedRenderMesh square = [] {
        RenderMesh mesh;
        addSquare(mesh, Vec3(0), {0, 0, 0.5}, {0.5, 0, 0});
        mesh.findEdges();
        return makeSharedMesh(std::move(mesh));
    }();
    return square;
}

} // namespace tiltyard::render
