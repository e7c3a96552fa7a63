#include "widgets/level/LevelHandles.h"

#include "core/model/Defaults.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/VolumeSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/ScriptPoints.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/ViewRaycasts.h"
#include "widgets/tools/Picking.h"

#include <algorithm>

namespace tiltyard::level {
namespace {

Transform moverTransform(const std::string& mover, const scene::SceneSnapshot& snapshot) {
    const solids::Movers& movers = snapshot.worldDef.solids().movers();
    return mover.empty() ? Transform() : movers.transformAt(movers.find(mover), snapshot.time);
}

/// `collisionShape` comes from the WorldDef. It is null while the preview shows an earlier version of the project.
template <class Item>
tools::Handle shapeHandle(const Item& item, const Path& path, const solids::CollisionShape* collisionShape,
                          bool twoSided, const scene::SceneSnapshot& snapshot) {
    const Transform parentTransform = moverTransform(item.mover, snapshot);
    tools::Handle handle{.path = path,
                         .transform = parentTransform * solids::restTransformOf(item),
                         .shape = tools::HandleShape::Box,
                         .rotationMode = tools::RotationMode::Free,
                         .resizable = true,
                         .space = parentTransform.matrix()};
    if (const auto* box = std::get_if<BoxShape>(&item.shape)) {
        handle.size = box->size;
    } else if (const auto* sphere = std::get_if<SphereShape>(&item.shape)) {
        handle.shape = tools::HandleShape::Sphere;
        handle.size = Vec3(2 * sphere->radius);
    } else if (const auto* cylinder = std::get_if<CylinderShape>(&item.shape)) {
        handle.shape = tools::HandleShape::Cylinder;
        handle.size = {2 * cylinder->radius, cylinder->height, 2 * cylinder->radius};
    } else if (collisionShape && !collisionShape->empty()) {
        handle.size = collisionShape->bounds().size();
        handle.centre = collisionShape->bounds().centre();
    } else {
        handle.size = Vec3(1);
        handle.resizable = false;
    }
    if (collisionShape && !collisionShape->empty() && (collisionShape->isMesh() || snapshot.view.cutHeight)) {
        handle.raycast = [shape = *collisionShape, transform = handle.transform, view = snapshot.view,
                          twoSided](const Vec3& origin, const Vec3& direction) -> std::optional<double> {
            constexpr double maxDistance = 1e4;
            const Segment ray{origin, origin + direction * maxDistance};
            const std::optional<Segment> shown = scene::belowCut(view, ray);
            if (shown && view.cutsAway(origin.y) && !shape.isInverted() &&
                shape.contains(transform.inverse() * shown->from)) {
                return glm::distance(origin, shown->from);
            }
            const std::optional<Impact> impact = scene::raycastShape(view, shape, transform, twoSided, ray);
            return impact ? std::optional(impact->fraction * maxDistance) : std::nullopt;
        };
    }
    return handle;
}

bool isPickable(const auto& item) {
    return !item.hidden && !item.locked;
}

void addShapeHandles(std::vector<tools::Handle>& handles, const document::Document& document,
                     const scene::SceneSnapshot& snapshot, bool allVolumes) {
    const Project& project = document.project();
    const std::span<const solids::PlacedSolid> placed = snapshot.worldDef.solids().solids();
    const Path solids("solids");
    for (std::size_t i = 0; i < project.solids.size(); ++i) {
        const Solid& solid = project.solids[i];
        if (isPickable(solid)) {
            const bool cooked = i < placed.size() && placed[i].solid->name == solid.name;
            handles.push_back(shapeHandle(solid, solids / i, cooked ? &placed[i].shape : nullptr,
                                          scene::isTwoSided(solid, document.models()), snapshot));
            handles.back().seeThrough = snapshot.view.mode != scene::ViewMode::Shaded;
        }
    }
    for (std::size_t i = 0; i < project.volumes.size(); ++i) {
        const Volume& volume = project.volumes[i];
        const Path path = Path("volumes") / i;
        if (isPickable(volume) && (allVolumes || volume.water || document.isSelected(path))) {
            const volumes::PlacedVolume* cooked = snapshot.worldDef.volumes().find(volume.name);
            handles.push_back(shapeHandle(volume, path, cooked ? cooked->shape.get() : nullptr, true, snapshot));
            handles.back().seeThrough = true;
        }
    }
    for (std::size_t i = 0; i < project.fluidSurfaces.size(); ++i) {
        if (const FluidSurface& surface = project.fluidSurfaces[i]; isPickable(surface)) {
            handles.push_back({.path = Path("fluidSurfaces") / i,
                               .transform = {surface.position, yawRotation(surface.yaw)},
                               .shape = tools::HandleShape::Box,
                               .size = {surface.size.x, 0, surface.size.y},
                               .rotationMode = tools::RotationMode::Yaw,
                               .resizable = true});
        }
    }
}

void addMoverHandles(std::vector<tools::Handle>& handles, const Project& project,
                     const scene::SceneSnapshot& snapshot) {
    for (std::size_t i = 0; i < project.movers.size(); ++i) {
        const Mover& mover = project.movers[i];
        if (!isPickable(mover)) {
            continue;
        }
        const Transform parentTransform = moverTransform(mover.mover, snapshot);
        const Transform pivot = parentTransform * Transform{mover.position};
        handles.push_back({.path = Path("movers") / i, .transform = pivot, .space = parentTransform.matrix()});
        for (std::size_t k = 0; k < mover.keys.size(); ++k) {
            const Path key = Path("movers") / i / "keys" / k;
            handles.push_back(
                {.path = key,
                 .transform = pivot * Transform{mover.keys[k].offset, rotationFromDegrees(mover.keys[k].rotation)},
                 .rotationMode = tools::RotationMode::Free,
                 .space = pivot.matrix(),
                 .store = [key](Project& edited, const tools::Placement& placement) {
                     tools::storePlacement(edited, key, placement);
                     tools::storePlacement(edited, key / "offset", placement);
                 }});
        }
    }
}

void addActorHandles(std::vector<tools::Handle>& handles, const document::Document& document,
                     const scene::SceneSnapshot& snapshot) {
    const Scenario& scenario = *document.scenario();
    const Path actors = document.scenarioPath() / "actors";
    for (std::size_t i = 0; i < scenario.actors.size(); ++i) {
        const Actor& actor = scenario.actors[i];
        if (!isPickable(actor)) {
            continue;
        }
        const double width = 2 * radiusOf(document.project(), actor);
        const double height = heightOf(document.project(), actor);
        const bool ball = !isPawn(actor.kind) && !actor.height;
        tools::Handle start{.path = actors / i,
                            .transform = {actor.position, yawRotation(actor.yaw)},
                            .shape = ball ? tools::HandleShape::Sphere : tools::HandleShape::Capsule,
                            .size = {width, height, width},
                            .centre = {0, height / 2, 0},
                            .rotationMode = tools::RotationMode::Yaw};
        const sim::Body* body = snapshot.world.find(actor.name);
        if (body && body->present() && body->position != actor.position && !document.isSelected(start.path)) {
            handles.push_back(start);
            handles.back().transform = body->transformAt(snapshot.time);
            handles.back().movable = false;
        }
        for (ScriptPoint& point : scriptPointsOf(actor, start.path)) {
            const auto store = [value = point.value](Project& edited, const tools::Placement& placement) {
                tools::storePlacement(edited, value, placement);
            };
            const bool isWaypoint = point.kind == ScriptPoint::Kind::Patrol;
            handles.push_back(
                {.path = isWaypoint ? point.value : point.step, .transform = {point.position}, .store = store});
        }
        handles.push_back(std::move(start));
    }
    for (std::size_t i = 0; i < scenario.blasts.size(); ++i) {
        handles.push_back({.path = document.scenarioPath() / "blasts" / i, .transform = {scenario.blasts[i].position}});
    }
}

} // namespace

std::vector<tools::Handle> levelHandles(const document::Document& document, const scene::SceneSnapshot& snapshot,
                                        const scene::Overlays& overlays) {
    std::vector<tools::Handle> handles;
    handles.reserve(document.project().solids.size() + document.project().volumes.size());
    addShapeHandles(handles, document, snapshot, overlays.shows(scene::Overlay::Volumes));
    if (overlays.shows(scene::Overlay::MoverPaths)) {
        addMoverHandles(handles, document.project(), snapshot);
    }
    if (document.scenario()) {
        addActorHandles(handles, document, snapshot);
    }
    if (snapshot.view.cutHeight) {
        // What is selected keeps its gizmo, so that it can be brought back down.
        std::erase_if(handles, [&](const tools::Handle& handle) {
            return snapshot.view.cutsAway(tools::boundsOf(handle).low.y) && !document.isSelected(handle.path);
        });
    }
    return handles;
}

} // namespace tiltyard::level
