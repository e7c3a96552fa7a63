#include "core/solids/CollisionShape.h"

#include "core/animation/Model.h"
#include "core/geometry/ConservativeAdvancement.h"
#include "core/solids/CollisionMesh.h"

#include <cmath>
#include <numbers>

namespace tiltyard::solids {

CollisionShape::CollisionShape(const Shape& shape, const Vec3& scale, const ModelSet& models,
                               const std::vector<std::string>& omittedMeshes) {
    if (const auto* box = std::get_if<BoxShape>(&shape)) {
        kind_ = Kind::Box;
        half_ = box->size / 2.0;
    } else if (const auto* sphere = std::get_if<SphereShape>(&shape)) {
        kind_ = Kind::Sphere;
        half_ = Vec3(sphere->radius);
    } else if (const auto* cylinder = std::get_if<CylinderShape>(&shape)) {
        kind_ = Kind::Cylinder;
        half_ = {cylinder->radius, cylinder->height / 2, cylinder->radius};
    } else {
        const auto* file = std::get_if<ModelShape>(&shape);
        mesh_ = file ? makeCollisionMesh(models.find(file->source), scale, omittedMeshes)
                     : makeCollisionMesh(std::get<MeshShape>(shape), scale);
        kind_ = mesh_ ? Kind::Mesh : Kind::Empty;
    }
    if (!std::isfinite(lengthSquared(half_)) || half_.x < 0 || half_.y < 0 || half_.z < 0) {
        *this = {};
    }
}

Bounds CollisionShape::bounds() const {
    return mesh_ ? mesh_->tree.bounds() : empty() ? Bounds{} : Bounds{-half_, half_};
}

std::optional<Triangle> CollisionShape::triangleAt(int triangle) const {
    if (!mesh_ || triangle < 0) {
        return std::nullopt;
    }
    const TriangleMesh& mesh = mesh_->tree.mesh();
    const TriangleIndices& corners = mesh.triangles[static_cast<std::size_t>(triangle)];
    return Triangle{mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]};
}

bool CollisionShape::closed() const {
    return mesh_ ? mesh_->closed : !empty();
}

bool CollisionShape::isInverted() const {
    return mesh_ && mesh_->closed && mesh_->signedVolume < 0;
}

double CollisionShape::enclosedVolume() const {
    const double eighth = half_.x * half_.y * half_.z;
    switch (kind_) {
    case Kind::Box:
        return 8 * eighth;
    case Kind::Sphere:
        return std::numbers::pi * 4 / 3 * eighth;
    case Kind::Cylinder:
        return std::numbers::pi * 2 * eighth;
    default:
        return mesh_ ? std::abs(mesh_->signedVolume) : 0;
    }
}

double CollisionShape::primitiveDistance(const Vec3& point) const {
    if (kind_ == Kind::Sphere) {
        return glm::length(point) - half_.x;
    }
    Vec3 excess = Vec3(std::abs(point.x), std::abs(point.y), std::abs(point.z)) - half_;
    if (kind_ == Kind::Cylinder) {
        excess.x = glm::length(horizontal(point)) - half_.x;
        excess.z = -std::numeric_limits<double>::infinity();
    }
    const double maxExcess = std::max(excess.x, std::max(excess.y, excess.z));
    return maxExcess <= 0 ? maxExcess : glm::length(glm::max(excess, 0.0));
}

Separation CollisionShape::primitiveSeparation(const Segment& segment) const {
    return kind_ == Kind::Box        ? separationFromBox(half_, segment)
           : kind_ == Kind::Cylinder ? separationFromCylinder(half_, segment)
                                     : separationFrom(Capsule{{}, half_.x}, segment);
}

std::optional<Chord> CollisionShape::primitiveChord(const Segment& segment) const {
    switch (kind_) {
    case Kind::Box:
        return chordOfBox(half_, segment);
    case Kind::Sphere:
        return chordOfSphere(half_.x, segment);
    case Kind::Cylinder:
        return chordOfCylinder(half_, segment);
    default:
        return std::nullopt;
    }
}

bool CollisionShape::meshEncloses(const Vec3& point) const {
    return mesh_ && mesh_->closed && mesh_->tree.windingNumber(point) != 0;
}

bool CollisionShape::contains(const Vec3& point, double tolerance) const {
    if (mesh_) {
        return tolerance < 0 ? distance(point) <= tolerance : meshEncloses(point) || nearest({point, point}, tolerance);
    }
    return !empty() && primitiveDistance(point) <= tolerance;
}

double CollisionShape::distance(const Vec3& point) const {
    constexpr double unlimited = std::numeric_limits<double>::infinity();
    if (mesh_) {
        const auto separation = nearest({point, point}, unlimited);
        return !separation ? unlimited : meshEncloses(point) ? -separation->distance : separation->distance;
    }
    return empty() ? unlimited : primitiveDistance(point);
}

bool CollisionShape::touches(const Capsule& capsule) const {
    return nearest(capsule.axis, capsule.radius + faceTolerance) || meshEncloses(capsule.centre());
}

bool CollisionShape::mayOverlap(const Bounds& region) const {
    if (!mesh_) {
        return bounds().overlaps(region);
    }
    bool found = false;
    mesh_->tree.boxes().queryOverlaps(region, [&found](std::uint32_t) { found = true; });
    return found;
}

void CollisionShape::crossings(const Segment& segment, std::vector<double>& fractions) const {
    if (mesh_) {
        mesh_->tree.crossings(segment, fractions);
    } else if (const auto chord = primitiveChord(segment)) {
        for (const double fraction : {chord->enter, chord->leave}) {
            if (fraction >= 0 && fraction <= 1) {
                fractions.push_back(fraction);
            }
        }
    }
}

std::optional<Impact> CollisionShape::raycast(const Segment& ray) const {
    if (mesh_) {
        return mesh_->tree.raycast(ray);
    }
    const auto chord = primitiveChord(ray);
    if (!chord || !(chord->enter <= 1 && chord->leave > 0)) {
        return std::nullopt;
    }
    const double fraction = std::max(chord->enter, 0.0);
    const Vec3 point = ray.at(fraction);
    // From a little way back, so that at an edge it is the face that the ray came through.
    const Vec3 before = point - normalisedOr(ray.span(), Vec3(0)) * 1e-10;
    return Impact{fraction, point, primitiveSeparation({before, before}).normal};
}

std::optional<Impact> CollisionShape::sweep(const Capsule& capsule, const Vec3& move) const {
    if (mesh_) {
        return mesh_->tree.sweep(capsule, move);
    }
    return empty()
               ? std::nullopt
               : sweepConvex(capsule, move, 0, 1, [this](const Segment& axis) { return primitiveSeparation(axis); });
}

std::optional<Separation> CollisionShape::nearest(const Segment& segment, double maxDistance) const {
    if (mesh_) {
        return mesh_->tree.nearest(segment, maxDistance);
    }
    if (empty()) {
        return std::nullopt;
    }
    const Separation separation = primitiveSeparation(segment);
    return separation.distance <= maxDistance ? std::optional(separation) : std::nullopt;
}

std::optional<Separation> CollisionShape::nearestFace(const Segment& segment, double maxDistance,
                                                      const TriangleFilter& filter) const {
    if (mesh_) {
        return mesh_->tree.nearest(segment, maxDistance, filter);
    }
    const auto unfiltered = nearest(segment, maxDistance);
    if (!unfiltered || !filter) {
        return unfiltered;
    }
    if (kind_ != Kind::Box) {
        const Vec3 along = normalisedOr(glm::cross(unfiltered->normal, worldUp), {1, 0, 0});
        if (filter({unfiltered->point, unfiltered->point + along,
                    unfiltered->point + glm::cross(unfiltered->normal, along)})) {
            return unfiltered;
        }
    }
    std::optional<Separation> best;
    const auto consider = [&](const Triangle& triangle) {
        if (triangle.bounds().overlaps(segment.bounds().grown(std::max(maxDistance, 0.0))) && filter(triangle)) {
            if (Separation separation = separationFrom(triangle, segment);
                best ? separation.distance < best->distance : separation.distance <= maxDistance) {
                separation.normal = separation.distance <= 0 ? triangle.normal() : separation.normal;
                best = separation;
            }
        }
    };
    static const std::array<TriangleMesh, 3> unitMeshes{boxMesh(Vec3(1)), sphereMesh(1), cylinderMesh(Vec3(1))};
    const TriangleMesh& unit = unitMeshes[kind_ == Kind::Box ? 0 : kind_ == Kind::Sphere ? 1 : 2];
    for (std::size_t i = 0; i < unit.triangles.size(); ++i) {
        const Triangle triangle = unit.triangle(i);
        consider({triangle.a * half_, triangle.b * half_, triangle.c * half_});
    }
    return best;
}

std::optional<Separation> CollisionShape::penetration(const Capsule& capsule) const {
    const Vec3 centre = capsule.centre();
    if (mesh_ && mesh_->closed && !isInverted() && mesh_->tree.windingNumber(centre) > 0) {
        auto separation = nearest({centre, centre}, std::numeric_limits<double>::infinity());
        if (separation) {
            separation->normal =
                separation->distance > 1e-9
                    ? -separation->normal
                    : mesh_->tree.mesh().triangle(static_cast<std::size_t>(separation->triangle)).normal();
            separation->distance =
                -separation->distance - std::abs(glm::dot(capsule.axis.span(), separation->normal)) / 2;
        }
        return separation;
    }
    const auto separation = nearest(capsule.axis, capsule.radius);
    return separation && separation->distance < capsule.radius - sweepClearance ? separation : std::nullopt;
}

TriangleMesh CollisionShape::triangles() const {
    switch (kind_) {
    case Kind::Box:
        return boxMesh(half_);
    case Kind::Sphere:
        return sphereMesh(half_.x);
    case Kind::Cylinder:
        return cylinderMesh(half_);
    default:
        return mesh_ ? mesh_->tree.mesh() : TriangleMesh{};
    }
}

std::string_view CollisionShape::materialOf(int triangle) const {
    if (!mesh_ || static_cast<std::size_t>(triangle) >= mesh_->materials.size()) {
        return {};
    }
    const auto material = static_cast<std::size_t>(mesh_->materials[static_cast<std::size_t>(triangle)]);
    return material < mesh_->model->materials.size() ? std::string_view(mesh_->model->materials[material].name) : "";
}

} // namespace tiltyard::solids
