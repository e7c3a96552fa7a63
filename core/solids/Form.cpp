#include "core/solids/Form.h"

#include "core/animation/Model.h"
#include "core/geometry/Advance.h"
#include "core/solids/MeshForm.h"

#include <cmath>
#include <numbers>

namespace tiltyard {

Form::Form(const Shape& shape, const Vec3& scale, const ModelSet& models) {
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
        mesh_ = file ? makeMeshForm(models.find(file->source), scale) : makeMeshForm(std::get<MeshShape>(shape), scale);
        kind_ = mesh_ ? Kind::Mesh : Kind::Nothing;
    }
    if (!std::isfinite(lengthSquared(half_)) || half_.x < 0 || half_.y < 0 || half_.z < 0) {
        *this = {};
    }
}

Bounds Form::bounds() const {
    return mesh_ ? mesh_->tree.bounds() : empty() ? Bounds{} : Bounds{-half_, half_};
}

bool Form::closed() const {
    return mesh_ ? mesh_->closed : !empty();
}

bool Form::hollow() const {
    return mesh_ && mesh_->closed && mesh_->signedSpace < 0;
}

double Form::enclosedSpace() const {
    const double eighth = half_.x * half_.y * half_.z;
    switch (kind_) {
    case Kind::Box:
        return 8 * eighth;
    case Kind::Sphere:
        return std::numbers::pi * 4 / 3 * eighth;
    case Kind::Cylinder:
        return std::numbers::pi * 2 * eighth;
    default:
        return mesh_ ? std::abs(mesh_->signedSpace) : 0;
    }
}

double Form::primitiveDistance(const Vec3& point) const {
    if (kind_ == Kind::Sphere) {
        return glm::length(point) - half_.x;
    }
    Vec3 beyond = glm::abs(point) - half_;
    if (kind_ == Kind::Cylinder) {
        beyond.x = glm::length(horizontal(point)) - half_.x;
        beyond.z = -std::numeric_limits<double>::infinity();
    }
    const double most = std::max(beyond.x, std::max(beyond.y, beyond.z));
    return most <= 0 ? most : glm::length(glm::max(beyond, 0.0));
}

Gap Form::primitiveGap(const Segment& segment) const {
    return kind_ == Kind::Box        ? gapToBox(half_, segment)
           : kind_ == Kind::Cylinder ? gapToCylinder(half_, segment)
                                     : gapTo(Capsule{{}, half_.x}, segment);
}

std::optional<Chord> Form::primitiveChord(const Segment& segment) const {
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

bool Form::meshEncloses(const Vec3& point) const {
    return mesh_ && mesh_->closed && mesh_->tree.winding(point) != 0;
}

bool Form::contains(const Vec3& point, double tolerance) const {
    if (mesh_) {
        return tolerance < 0 ? distance(point) <= tolerance : meshEncloses(point) || nearest({point, point}, tolerance);
    }
    return !empty() && primitiveDistance(point) <= tolerance;
}

double Form::distance(const Vec3& point) const {
    constexpr double far = std::numeric_limits<double>::infinity();
    if (mesh_) {
        const auto gap = nearest({point, point}, far);
        return !gap ? far : meshEncloses(point) ? -gap->distance : gap->distance;
    }
    return empty() ? far : primitiveDistance(point);
}

bool Form::touches(const Capsule& capsule) const {
    return nearest(capsule.axis, capsule.radius + faceTolerance) || meshEncloses(capsule.centre());
}

void Form::crossings(const Segment& segment, std::vector<double>& fractions) const {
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

std::optional<Impact> Form::ray(const Segment& ray) const {
    if (mesh_) {
        return mesh_->tree.ray(ray);
    }
    const auto chord = primitiveChord(ray);
    if (!chord || !(chord->enter <= 1 && chord->leave > 0)) {
        return std::nullopt;
    }
    const double fraction = std::max(chord->enter, 0.0);
    const Vec3 point = ray.at(fraction);
    // From a little way back, so that at an edge it is the face that the ray came through.
    const Vec3 before = point - directionOr(ray.span(), Vec3(0)) * 1e-10;
    return Impact{fraction, point, primitiveGap({before, before}).normal};
}

std::optional<Impact> Form::sweep(const Capsule& capsule, const Vec3& move) const {
    if (mesh_) {
        return mesh_->tree.sweep(capsule, move);
    }
    return empty() ? std::nullopt
                   : advance(capsule, move, 0, 1, [this](const Segment& axis) { return primitiveGap(axis); });
}

std::optional<Gap> Form::nearest(const Segment& segment, double reach) const {
    if (mesh_) {
        return mesh_->tree.nearest(segment, reach);
    }
    if (empty()) {
        return std::nullopt;
    }
    const Gap gap = primitiveGap(segment);
    return gap.distance <= reach ? std::optional(gap) : std::nullopt;
}

std::optional<Gap> Form::nearestFace(const Segment& segment, double reach, const TriangleFilter& filter) const {
    if (mesh_) {
        return mesh_->tree.nearest(segment, reach, filter);
    }
    const auto whole = nearest(segment, reach);
    if (!whole || !filter) {
        return whole;
    }
    if (kind_ != Kind::Box) {
        const Vec3 along = directionOr(glm::cross(whole->normal, worldUp), {1, 0, 0});
        if (filter({whole->point, whole->point + along, whole->point + glm::cross(whole->normal, along)})) {
            return whole;
        }
    }
    std::optional<Gap> best;
    const auto offer = [&](const Triangle& triangle) {
        if (triangle.bounds().overlaps(segment.bounds().grown(std::max(reach, 0.0))) && filter(triangle)) {
            if (Gap gap = gapTo(triangle, segment); best ? gap.distance < best->distance : gap.distance <= reach) {
                gap.normal = gap.distance <= 0 ? triangle.normal() : gap.normal;
                best = gap;
            }
        }
    };
    static const std::array<TriangleMesh, 3> unitMeshes{boxMesh(Vec3(1)), sphereMesh(1), cylinderMesh(Vec3(1))};
    const TriangleMesh& unit = unitMeshes[kind_ == Kind::Box ? 0 : kind_ == Kind::Sphere ? 1 : 2];
    for (std::size_t i = 0; i < unit.triangles.size(); ++i) {
        const Triangle triangle = unit.triangle(i);
        offer({triangle.a * half_, triangle.b * half_, triangle.c * half_});
    }
    return best;
}

std::optional<Gap> Form::overlap(const Capsule& capsule) const {
    const Vec3 centre = capsule.centre();
    if (mesh_ && mesh_->closed && !hollow() && mesh_->tree.winding(centre) > 0) {
        auto gap = nearest({centre, centre}, std::numeric_limits<double>::infinity());
        if (gap) {
            gap->normal = gap->distance > 1e-9
                              ? -gap->normal
                              : mesh_->tree.mesh().triangle(static_cast<std::size_t>(gap->triangle)).normal();
            gap->distance = -gap->distance - std::abs(glm::dot(capsule.axis.span(), gap->normal)) / 2;
        }
        return gap;
    }
    const auto gap = nearest(capsule.axis, capsule.radius);
    return gap && gap->distance < capsule.radius - sweepClearance ? gap : std::nullopt;
}

TriangleMesh Form::triangles() const {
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

std::string_view Form::materialOf(int triangle) const {
    if (!mesh_ || static_cast<std::size_t>(triangle) >= mesh_->materials.size()) {
        return {};
    }
    const auto material = static_cast<std::size_t>(mesh_->materials[static_cast<std::size_t>(triangle)]);
    return material < mesh_->model->materials.size() ? std::string_view(mesh_->model->materials[material].name) : "";
}

} // namespace tiltyard
