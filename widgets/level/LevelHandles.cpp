#include "widgets/level/LevelHandles.h"

#include "core/model/Defaults.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/VolumeSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/ScriptPoints.h"
#include "widgets/scene/Moment.h"
#include "widgets/scene/Overlays.h"

#include <algorithm>

namespace tiltyard {
namespace {

Transform carrierOf(const std::string& mover, const Moment& moment) {
    const Movers& movers = moment.stage.solids().movers();
    return mover.empty() ? Transform() : movers.transformAt(movers.find(mover), moment.time);
}

/// `form` is the stage's, which lacks it while the preview shows an earlier version of the project.
template <class Item>
Handle shapeHandle(const Item& item, const Path& path, const Form* form, const Moment& moment) {
    const Transform carrier = carrierOf(item.mover, moment);
    Handle handle{.path = path,
                  .transform = carrier * placeOf(item),
                  .outline = Outline::Box,
                  .turns = Turning::Free,
                  .resizes = true,
                  .space = carrier.matrix()};
    if (const auto* box = std::get_if<BoxShape>(&item.shape)) {
        handle.size = box->size;
    } else if (const auto* sphere = std::get_if<SphereShape>(&item.shape)) {
        handle.outline = Outline::Sphere;
        handle.size = Vec3(2 * sphere->radius);
    } else if (const auto* cylinder = std::get_if<CylinderShape>(&item.shape)) {
        handle.outline = Outline::Cylinder;
        handle.size = {2 * cylinder->radius, cylinder->height, 2 * cylinder->radius};
    } else if (form && !form->empty()) {
        handle.size = form->bounds().size();
        handle.centre = form->bounds().centre();
        handle.hit = [mesh = *form, inward = handle.transform.inverse()](const Vec3& origin, const Vec3& direction) {
            constexpr double reach = 1e4;
            const std::optional<Impact> impact = mesh.ray(inward * Segment{origin, origin + direction * reach});
            return impact ? std::optional(impact->fraction * reach) : std::nullopt;
        };
    } else {
        handle.size = Vec3(1);
        handle.resizes = false;
    }
    return handle;
}

bool isPickable(const auto& item) {
    return !item.hidden && !item.locked;
}

void addShapeHandles(std::vector<Handle>& handles, const Document& document, const Moment& moment, bool allVolumes) {
    const Project& project = document.project();
    const std::span<const PlacedSolid> placed = moment.stage.solids().solids();
    const Path solids("solids");
    for (std::size_t i = 0; i < project.solids.size(); ++i) {
        const Solid& solid = project.solids[i];
        if (isPickable(solid)) {
            const bool staged = i < placed.size() && placed[i].solid->name == solid.name;
            handles.push_back(shapeHandle(solid, solids / i, staged ? &placed[i].form : nullptr, moment));
        }
    }
    for (std::size_t i = 0; i < project.volumes.size(); ++i) {
        const Volume& volume = project.volumes[i];
        const Path path = Path("volumes") / i;
        if (isPickable(volume) && (allVolumes || volume.water || document.isSelected(path))) {
            const PlacedVolume* staged = moment.stage.volumes().find(volume.name);
            handles.push_back(shapeHandle(volume, path, staged ? staged->form.get() : nullptr, moment));
            handles.back().seeThrough = true;
        }
    }
    for (std::size_t i = 0; i < project.fluidSurfaces.size(); ++i) {
        if (const FluidSurface& surface = project.fluidSurfaces[i]; isPickable(surface)) {
            handles.push_back({.path = Path("fluidSurfaces") / i,
                               .transform = {surface.position, yawRotation(surface.yaw)},
                               .outline = Outline::Box,
                               .size = {surface.size.x, 0, surface.size.y},
                               .turns = Turning::Yaw,
                               .resizes = true});
        }
    }
}

void addMoverHandles(std::vector<Handle>& handles, const Project& project, const Moment& moment) {
    for (std::size_t i = 0; i < project.movers.size(); ++i) {
        const Mover& mover = project.movers[i];
        if (!isPickable(mover)) {
            continue;
        }
        const Transform carrier = carrierOf(mover.mover, moment);
        const Transform pivot = carrier * Transform{mover.position};
        handles.push_back({.path = Path("movers") / i, .transform = pivot, .space = carrier.matrix()});
        for (std::size_t k = 0; k < mover.keys.size(); ++k) {
            const Path key = Path("movers") / i / "keys" / k;
            handles.push_back(
                {.path = key,
                 .transform = pivot * Transform{mover.keys[k].offset, rotationFromDegrees(mover.keys[k].rotation)},
                 .turns = Turning::Free,
                 .space = pivot.matrix(),
                 .place = [key](Project& edited, const Placement& placement) {
                     storePlacement(edited, key, placement);
                     storePlacement(edited, key / "offset", placement);
                 }});
        }
    }
}

void addActorHandles(std::vector<Handle>& handles, const Document& document, const Moment& moment) {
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
        Handle start{.path = actors / i,
                     .transform = {actor.position, yawRotation(actor.yaw)},
                     .outline = ball ? Outline::Sphere : Outline::Capsule,
                     .size = {width, height, width},
                     .centre = {0, height / 2, 0},
                     .turns = Turning::Yaw};
        const Body* body = moment.world.find(actor.name);
        if (body && body->present() && body->position != actor.position && !document.isSelected(start.path)) {
            handles.push_back(start);
            handles.back().transform = body->placeAt(moment.time);
            handles.back().moves = false;
        }
        for (ScriptPoint& point : scriptPointsOf(actor, start.path)) {
            const auto place = [value = point.value](Project& edited, const Placement& placement) {
                storePlacement(edited, value, placement);
            };
            const bool ofRoute = point.use == ScriptPoint::Use::Patrol;
            handles.push_back(
                {.path = ofRoute ? point.value : point.step, .transform = {point.position}, .place = place});
        }
        handles.push_back(std::move(start));
    }
    for (std::size_t i = 0; i < scenario.blasts.size(); ++i) {
        handles.push_back({.path = document.scenarioPath() / "blasts" / i, .transform = {scenario.blasts[i].position}});
    }
}

} // namespace

std::vector<Handle> levelHandles(const Document& document, const Moment& moment, const Overlays& overlays) {
    std::vector<Handle> handles;
    handles.reserve(document.project().solids.size() + document.project().volumes.size());
    addShapeHandles(handles, document, moment, overlays.shows(Overlay::Volumes));
    if (overlays.shows(Overlay::MoverPaths)) {
        addMoverHandles(handles, document.project(), moment);
    }
    if (document.scenario()) {
        addActorHandles(handles, document, moment);
    }
    return handles;
}

} // namespace tiltyard
