#include "widgets/scene/ViewRaycasts.h"

#include "core/animation/Model.h"
#include "core/sim/WorldDef.h"
#include "core/solids/Surfaces.h"
#include "widgets/render/Camera.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/SceneSnapshot.h"

#include <algorithm>
#include <tuple>

namespace tiltyard::scene {
namespace {

bool facesRay(const Triangle& face, const Vec3& direction) {
    return glm::dot(face.areaNormal(), direction) < 0;
}

/// A sheet that shows from both sides is two faces in one place, of which a ray finds only one.
bool hasFrontAt(const solids::CollisionShape& shape, const Vec3& point, const Vec3& direction) {
    return shape.nearestFace({point, point}, 1e-6, [&](const Triangle& face) { return facesRay(face, direction); })
        .has_value();
}

/// Whether a face that points up is open to the sky, with standing room on a floor under it.
bool isRoofAt(const SceneSnapshot& snapshot, const Vec3& point) {
    constexpr double minHeadroom = 1.8;
    const solids::SolidSet& solids = snapshot.worldDef.solids();
    const Vec3 height = worldUp * (solids.bounds().size().y + 1);
    if (solids.raycast({point + worldUp * 0.01, point + height}, snapshot.time)) {
        return false;
    }
    const auto floor = raycastLevel(snapshot, {point - worldUp * 0.01, point - height}, RayTarget::Floor);
    return floor && point.y - floor->point.y > minHeadroom &&
           !solids.penetration(uprightCapsule(floor->point + worldUp, 0.05, 0), snapshot.time);
}

/// The first floor along a ray, or a roof if there is no floor behind it.
std::optional<solids::SolidImpact> raycastFloor(const SceneSnapshot& snapshot, const Segment& ray) {
    const std::optional<solids::SolidImpact> first = raycastLevel(snapshot, ray, RayTarget::Floor);
    if (!first || !isRoofAt(snapshot, first->point)) {
        return first;
    }
    const Vec3 past = first->point + glm::normalize(ray.span()) * 1e-3;
    std::optional<solids::SolidImpact> behind = raycastLevel(snapshot, {past, ray.to}, RayTarget::Floor);
    if (!behind) {
        return first;
    }
    behind->fraction = closestFraction(ray, behind->point);
    return behind;
}

} // namespace

ViewMode viewModeOf(const SceneSnapshot& snapshot, const render::Camera& camera, const Overlays& overlays) {
    const bool outlined = camera.orthographic && overlays.shows(Overlay::Wireframe);
    return snapshot.view.mode == ViewMode::Shaded && outlined ? ViewMode::Wireframe : snapshot.view.mode;
}

std::optional<Segment> belowCut(const LevelView& view, const Segment& segment) {
    const bool fromCut = view.cutsAway(segment.from.y);
    const bool toCut = view.cutsAway(segment.to.y);
    if (fromCut == toCut) {
        return fromCut ? std::nullopt : std::optional(segment);
    }
    const Vec3 crossing = segment.at((*view.cutHeight - segment.from.y) / segment.span().y);
    return fromCut ? Segment{crossing, segment.to} : Segment{segment.from, crossing};
}

bool isTwoSided(const Solid& solid, const ModelSet& models) {
    const auto* file = std::get_if<ModelShape>(&solid.shape);
    const SharedModel model = file ? models.find(file->source) : nullptr;
    return model && std::ranges::any_of(model->meshes, [&model](const Mesh& mesh) {
               return model->materials[static_cast<std::size_t>(mesh.material)].doubleSided;
           });
}

std::optional<Impact> raycastShape(const LevelView& view, const solids::CollisionShape& shape,
                                   const Transform& transform, bool twoSided, const Segment& ray, RayTarget target) {
    constexpr int maxFacesPassed = 64;
    constexpr double minFloorNormal = 0.5;
    const std::optional<Segment> shown = belowCut(view, ray);
    if (!shown || ray.from == ray.to) {
        return std::nullopt;
    }
    Segment rest = transform.inverse() * *shown;
    const Vec3 direction = normalisedOr(rest.span(), worldUp);
    for (int passed = 0; passed < maxFacesPassed && glm::dot(rest.span(), direction) > 0; ++passed) {
        const std::optional<Impact> impact = shape.raycast(rest);
        if (!impact) {
            break;
        }
        const std::optional<Triangle> face = shape.triangleAt(impact->triangle);
        const bool front =
            face ? facesRay(*face, direction) || hasFrontAt(shape, impact->point, direction) : impact->fraction > 0;
        const Vec3 normal = transform.rotation * impact->normal;
        if (target == RayTarget::Floor ? front && normal.y > minFloorNormal : front || (face && twoSided)) {
            const Vec3 point = transform * impact->point;
            return Impact{closestFraction(ray, point), point, normal, impact->triangle};
        }
        if (!face) {
            break;
        }
        rest.from = impact->point + direction * 1e-5;
    }
    return std::nullopt;
}

std::optional<solids::SolidImpact> raycastLevel(const SceneSnapshot& snapshot, const Segment& ray, RayTarget target) {
    const solids::SolidSet& solids = snapshot.worldDef.solids();
    const std::optional<Segment> shown = belowCut(snapshot.view, ray);
    const std::optional<solids::SolidImpact> first = shown ? solids.raycast(*shown, snapshot.time) : std::nullopt;
    if (!first) {
        return std::nullopt;
    }
    std::optional<solids::SolidImpact> nearest;
    const auto visit = [&](std::uint32_t index) {
        const solids::PlacedSolid& placed = solids.solids()[index];
        const Solid& solid = *placed.solid;
        const bool clear = solid.surface == Surface::Glass || solid.collisionOnly;
        if (solid.hidden || (clear && target != RayTarget::Surface)) {
            return;
        }
        const std::optional<Impact> impact =
            raycastShape(snapshot.view, placed.shape, solids.transformAt(placed, snapshot.time),
                         isTwoSided(solid, snapshot.worldDef.models()), ray, target);
        if (impact &&
            (!nearest || std::tie(impact->fraction, solid.name) < std::tie(nearest->fraction, nearest->solid->name))) {
            nearest = {*impact, {&solid, placed.mover, surfaceAt(placed, impact->triangle), index}};
        }
    };
    // Most rays stop at the first solid that they meet.
    visit(first->index);
    if (!nearest || glm::distance(nearest->point, first->point) > 1e-6) {
        solids.queryOverlaps(Bounds::between(first->point, nearest ? nearest->point : shown->to), visit);
    }
    return nearest;
}

std::optional<solids::SolidImpact> raycastPointer(const SceneSnapshot& snapshot, const Segment& ray, RayTarget target) {
    const std::optional<solids::SolidImpact> floor =
        snapshot.view.mode == ViewMode::Shaded ? std::nullopt : raycastFloor(snapshot, ray);
    return floor ? floor : raycastLevel(snapshot, ray, target);
}

bool isOccluded(const SceneSnapshot& snapshot, const render::Camera& camera, const Vec3& point) {
    // A point that lies on a surface, or barely under it, still shows.
    constexpr double tolerance = 0.15;
    const std::optional<Vec2> pixel = camera.pixelOf(point);
    if (!pixel || snapshot.view.mode != ViewMode::Shaded) {
        return false;
    }
    const render::PickRay ray = camera.rayThrough(*pixel);
    return raycastLevel(snapshot, {ray.origin, point - ray.direction * tolerance}, RayTarget::OpaqueSurface)
        .has_value();
}

} // namespace tiltyard::scene
