#include "core/io/QtText.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/VolumeSet.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/LevelMeshCache.h"
#include "widgets/scene/ViewRaycasts.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace tiltyard::scene {
namespace {

/// A level with more things than this has no outlines, arrows or labels, but for those that are selected.
constexpr std::size_t maxDetailedItems = 300;
constexpr std::size_t maxOutlineEdges = 1500;

/// Water that was fitted to walls has creases all over them. With more edges than this, only its waterline is drawn.
constexpr std::size_t maxLiquidEdges = 100;

/// The lines that a wireframe view draws for solids. Those that come later are only tinted.
constexpr std::size_t maxWireframeEdges = 20000;

/// A volume under this many higher ones is only outlined. More tints would be a fog, and take a software renderer
/// seconds.
constexpr std::ptrdiff_t maxTintedDepth = 6;

struct DrawnCounts {
    std::size_t models = 0;
    std::size_t instances = 0;
    std::size_t lines = 0;
};

class LevelDrawer {
    Q_DECLARE_TR_FUNCTIONS(LevelDrawer)

public:
    LevelDrawer(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays,
                std::span<const Path> selection)
        : renderList_(renderList), palette_(renderList.palette), snapshot_(snapshot), worldDef_(snapshot.worldDef),
          overlays_(overlays) {
        for (const Path& path : selection) {
            if (path.hasIndex(1)) {
                selected_.emplace(path.key(0), path.index(1));
            }
        }
    }

    void drawSolids() {
        const std::span<const solids::PlacedSolid> solids = worldDef_.solids().solids();
        const bool wireframe = viewModeOf(snapshot_, renderList_.camera, overlays_) != ViewMode::Shaded;
        for (std::size_t i = 0; i < solids.size(); ++i) {
            if (solids[i].solid->hidden || isCutAway(solids[i])) {
                continue;
            }
            if (wireframe && !solids[i].shape.empty()) {
                drawWireframe(solids[i], selected_.contains({"solids", i}));
            } else {
                drawSolid(solids[i], selected_.contains({"solids", i}), solids.size() <= maxDetailedItems);
            }
        }
    }

    void drawVolumes() {
        const std::span<const volumes::PlacedVolume> volumes = worldDef_.volumes().all();
        for (const volumes::PlacedVolume& volume : volumes) {
            const bool selected = selected_.contains({"volumes", volume.index});
            if (!volume.volume->hidden &&
                !snapshot_.view.cutsAway(worldDef_.volumes().boundsOf(volume, snapshot_.time).low.y)) {
                drawVolume(volume, selected, selected || volumes.size() <= maxDetailedItems);
            }
        }
    }

    void drawFluidSurfaces() {
        for (const FluidSurface& surface : worldDef_.project().fluidSurfaces) {
            if (!surface.hidden) {
                const Mat4 transform = render::scaledMatrix({surface.position, yawRotation(surface.yaw)},
                                                            {surface.size.x, 1, surface.size.y});
                renderList_.scene.instances.push_back(
                    {render::unitSquare(), transform, render::faded(palette_.water, 0.5), render::Shading::Water});
                renderList_.scene.outline(*render::unitSquare(), transform, render::faded(palette_.water, 0.8), 1.2);
            }
        }
    }

    void drawMoverPaths() {
        const solids::Movers& movers = worldDef_.solids().movers();
        for (const Mover& mover : worldDef_.project().movers) {
            if (mover.hidden) {
                continue;
            }
            const Transform parentTransform = movers.transformAt(movers.find(mover.mover), snapshot_.time);
            std::vector<MoverKey> keys = mover.keys;
            std::ranges::stable_sort(keys, {}, &MoverKey::at);
            Vec3 before =
                parentTransform * (mover.position + (keys.empty() || keys[0].at > 0 ? Vec3(0) : keys[0].offset));
            for (const MoverKey& key : keys) {
                const Vec3 next = parentTransform * (mover.position + key.offset);
                renderList_.overlay.dashedLine(std::exchange(before, next), next, render::faded(palette_.faint, 0.7),
                                               1.3);
                renderList_.overlay.dot(next, palette_.faint, 7, render::MarkerShape::Diamond);
            }
        }
    }

    /// Cuts all that has been drawn since the list held `before`, and then closes what the cut has opened.
    void applyCut(const DrawnCounts& before) {
        const double height = *snapshot_.view.cutHeight;
        render::ShapeList& scene = renderList_.scene;
        renderList_.cutHeight = height;
        for (render::PosedModel& model : std::span(renderList_.models).subspan(before.models)) {
            model.cut = true;
        }
        for (render::MeshInstance& instance : std::span(scene.instances).subspan(before.instances)) {
            instance.cut = true;
        }
        std::size_t kept = before.lines;
        for (render::RenderLine line : std::span(scene.lines).subspan(before.lines)) {
            if (const std::optional<Segment> shown = belowCut(snapshot_.view, {line.from, line.to})) {
                line.from = shown->from;
                line.to = shown->to;
                scene.lines[kept++] = line;
            }
        }
        scene.lines.resize(kept);
        std::ranges::move(liquidCaps_, std::back_inserter(scene.instances));
        render::RenderMesh caps;
        const std::span<const solids::PlacedSolid> solids = worldDef_.solids().solids();
        for (std::size_t i = 0; i < solids.size(); ++i) {
            const Bounds bounds = worldDef_.solids().boundsAt(solids[i], snapshot_.time);
            if (!solids[i].solid->hidden && bounds.low.y < height && height < bounds.high.y) {
                drawSection(solids[i], height, selected_.contains({"solids", i}), caps);
            }
        }
        // As a mesh they have depth, and so hide the edges inside the walls.
        if (!caps.vertices.empty()) {
            scene.instances.push_back(
                {snapshot_.meshCache.shareSolidCaps(std::move(caps)), Mat4(1), Qt::white, render::Shading::Flat});
        }
    }

    /// Under a roof all is in shadow, so the edge of a map that followed the camera would show as a disc.
    void fitShadows() {
        const Bounds bounds = worldDef_.solids().bounds();
        const auto isUnderRoof = [&](const Vec3& point) {
            return point.y < bounds.high.y &&
                   raycastLevel(snapshot_, {point, {point.x, bounds.high.y + 1, point.z}}, RayTarget::OpaqueSurface);
        };
        if (snapshot_.view.cutHeight || isUnderRoof(renderList_.camera.target) ||
            isUnderRoof(renderList_.camera.eye())) {
            renderList_.shadowBounds = bounds;
        }
    }

private:
    bool isCutAway(const solids::PlacedSolid& placed) const {
        return snapshot_.view.cutHeight && !placed.shape.empty() &&
               snapshot_.view.cutsAway(worldDef_.solids().boundsAt(placed, snapshot_.time).low.y);
    }

    void drawSection(const solids::PlacedSolid& placed, double height, bool selected, render::RenderMesh& caps) {
        const SolidSection& section = snapshot_.meshCache.sectionOf(worldDef_, placed, snapshot_.time, height);
        const Solid& solid = *placed.solid;
        if (viewModeOf(snapshot_, renderList_.camera, overlays_) == ViewMode::Shaded &&
            solid.surface != Surface::Glass && !solid.collisionOnly) {
            const QRgb color = colorOf(solid.surface.value_or(Surface::Default), palette_).darker(170).rgb();
            for (const auto& [a, b, c, d] : section.cap) {
                caps.add(a, b, c, color);
                caps.add(a, c, d, color);
            }
        }
        // A rim keeps the outline visible against a floor of its own colour.
        for (const Segment& line : section.outline) {
            renderList_.scene.line(line.from, line.to, palette_.textBackground, 3.6);
        }
        for (const Segment& line : section.outline) {
            renderList_.scene.line(line.from, line.to, selected ? palette_.selection : palette_.text, 1.6);
        }
    }

    void drawWireframe(const solids::PlacedSolid& placed, bool selected) {
        const Transform transform = worldDef_.solids().transformAt(placed, snapshot_.time);
        render::MeshInstance instance =
            snapshot_.meshCache.instanceOf(worldDef_, *placed.solid, placed.shape, transform);
        const QColor surface = colorOf(placed.solid->surface.value_or(Surface::Default), palette_);
        const QColor color = selected ? palette_.selection : render::mixed(surface, palette_.text, 0.6);
        const bool xRay = snapshot_.view.mode == ViewMode::XRay;
        const std::size_t edges = instance.mesh->edges.size();
        if (xRay ? edges <= maxOutlineEdges && renderList_.scene.lines.size() + edges <= maxWireframeEdges
                 : selected || renderList_.scene.lines.size() + edges <= maxWireframeEdges) {
            renderList_.scene.outline(*instance.mesh, instance.transform, render::faded(color, xRay ? 0.45 : 1),
                                      selected && edges <= maxOutlineEdges ? 2 : 1.3);
        }
        instance.color = xRay ? render::faded(render::mixed(surface, color, 0.3), 0.25) : render::faded(color, 0.07);
        instance.shading = xRay ? render::Shading::Glass : render::Shading::Flat;
        renderList_.scene.instances.push_back(std::move(instance));
    }

    void drawSolid(const solids::PlacedSolid& placed, bool selected, bool outlined) {
        const Solid& solid = *placed.solid;
        const Transform transform = worldDef_.solids().transformAt(placed, snapshot_.time);
        if (const auto* file = std::get_if<ModelShape>(&solid.shape)) {
            if (const SharedModel model = worldDef_.models().find(file->source)) {
                renderList_.models.push_back({.model = model,
                                              .transform = render::scaledMatrix(transform, solid.scale),
                                              .hiddenMeshes = solid.omittedMeshes,
                                              .glow = selected ? render::faded(palette_.selection, 0.18) : QColor()});
            } else if (worldDef_.models().errorOf(file->source)) {
                renderList_.scene.wireBox(transform, Vec3(1), palette_.danger);
                renderList_.labels.push_back(
                    {transform.position, tr("%1: no model").arg(io::toQt(solid.name)), palette_.danger});
            }
            return;
        }
        const bool glass = solid.surface == Surface::Glass || solid.collisionOnly;
        render::MeshInstance instance = snapshot_.meshCache.instanceOf(worldDef_, solid, placed.shape, transform);
        const QColor color = colorOf(solid.surface.value_or(Surface::Default), palette_);
        instance.color =
            render::faded(selected ? render::mixed(color, palette_.selection, 0.14) : color, glass ? 0.1 : 1);
        const bool round = instance.mesh == render::unitSphere() || instance.mesh == render::unitCylinder();
        instance.shading = glass ? render::Shading::Glass : round ? render::Shading::Lit : render::Shading::Tiled;
        if (outlined && !round && instance.mesh->edges.size() <= maxOutlineEdges) {
            const QColor edge = palette_.dark || glass ? color.lighter(135) : color.darker(150);
            renderList_.scene.outline(*instance.mesh, instance.transform, render::faded(edge, 0.9), 1.3);
        }
        renderList_.scene.instances.push_back(std::move(instance));
    }

    void drawLiquid(const volumes::PlacedVolume& placed, const QColor& color) {
        const volumes::VolumeSet& volumes = worldDef_.volumes();
        const render::Camera& camera = renderList_.camera;
        const bool lava = placed.volume->damagePerSecond > 0;
        const bool fromInside = !camera.orthographic && !snapshot_.view.cutsAway(camera.eye().y) &&
                                volumes.contains(placed, camera.eye(), snapshot_.time);
        const auto painted = [&](render::MeshInstance instance) {
            instance.color = render::faded(color, lava && !fromInside ? 0.92 : 0.38);
            instance.shading = lava ? render::Shading::Lava : render::Shading::Water;
            return instance;
        };
        renderList_.scene.instances.push_back(
            painted(snapshot_.meshCache.liquidSurfaceOf(worldDef_, placed, snapshot_.time)));
        if (snapshot_.view.cutsAway(volumes.boundsOf(placed, snapshot_.time).high.y)) {
            liquidCaps_.push_back(
                painted(snapshot_.meshCache.liquidCapOf(worldDef_, placed, snapshot_.time, *snapshot_.view.cutHeight)));
        }
    }

    /// Removes the lines from `first` on that are under `surface`.
    void keepWaterline(std::size_t first, double surface) {
        std::vector<render::RenderLine>& lines = renderList_.scene.lines;
        const auto isSubmerged = [surface](const render::RenderLine& line) {
            return std::min(line.from.y, line.to.y) < surface - 1e-3;
        };
        lines.erase(std::remove_if(lines.begin() + static_cast<std::ptrdiff_t>(first), lines.end(), isSubmerged),
                    lines.end());
    }

    bool isDeepInPile(const volumes::PlacedVolume& placed) const {
        const volumes::VolumeSet& volumes = worldDef_.volumes();
        const Vec3 centre = volumes.boundsOf(placed, snapshot_.time).centre();
        return std::ranges::count_if(volumes.queryOverlaps({centre, centre}), [&](const volumes::PlacedVolume* other) {
                   return other->rank < placed.rank && other->volume->physics &&
                          volumes.contains(*other, centre, snapshot_.time);
               }) >= maxTintedDepth;
    }

    void drawVolume(const volumes::PlacedVolume& placed, bool selected, bool detailed) {
        const Volume& volume = *placed.volume;
        const QColor color = colorOf(volume, placed.index, palette_);
        const bool liquid = volume.water && volume.physics;
        if (liquid) {
            drawLiquid(placed, color);
        }
        if (!overlays_.shows(Overlay::Volumes) && !selected) {
            return;
        }
        render::MeshInstance instance = snapshot_.meshCache.instanceOf(worldDef_, placed, snapshot_.time);
        if (detailed && instance.mesh->edges.size() <= maxOutlineEdges) {
            const std::size_t first = renderList_.scene.lines.size();
            renderList_.scene.outline(*instance.mesh, instance.transform, render::faded(color, 0.9),
                                      selected ? 2.2 : 1.4);
            for (render::RenderLine& line : std::span(renderList_.scene.lines).subspan(first)) {
                line.dashed = !volume.physics;
            }
            if (liquid && !selected && placed.shape->isMesh() && instance.mesh->edges.size() > maxLiquidEdges) {
                keepWaterline(first, worldDef_.volumes().boundsOf(placed, snapshot_.time).high.y);
            }
            if (selected) {
                renderList_.overlay.outline(*instance.mesh, instance.transform, render::faded(color, 0.35), 1.2);
            }
        }
        if (!liquid && (selected || (volume.physics && !isDeepInPile(placed)))) {
            instance.color = render::faded(color, selected ? 0.14 : 0.07);
            instance.shading = render::Shading::Glass;
            renderList_.scene.instances.push_back(std::move(instance));
        }
        if (detailed && !placed.shape->empty()) {
            drawFlow(placed, color);
            drawLabel(placed, color);
        }
    }

    /// Arrows that drift with a volume's current, and one for a gravity of its own.
    void drawFlow(const volumes::PlacedVolume& placed, const QColor& color) {
        const volumes::VolumeSet& volumes = worldDef_.volumes();
        const Bounds bounds = volumes.boundsOf(placed, snapshot_.time);
        const Vec3 size = bounds.size();
        const double length = std::clamp(std::min(size.x, size.z) * 0.3, 0.1, 0.9);
        const QColor arrowColor = render::mixed(color, palette_.text, 0.4);
        if (placed.volume->physics && placed.volume->current != Vec3(0)) {
            const Vec3 direction = normalisedOr(placed.volume->current, worldUp) * length;
            for (int i = 0; i < 12; ++i) {
                const Vec3 fraction =
                    Vec3(0.755, 0.57, 0.317) * (i + 0.5) + placed.volume->current * snapshot_.time / size;
                const Vec3 point = bounds.low + glm::fract(fraction) * size;
                if (volumes.winnerAt(point, snapshot_.time) == &placed) {
                    renderList_.scene.arrow(point - direction / 2.0, point + direction / 2.0, arrowColor, 1.6);
                }
            }
        }
        const Vec3& gravity = placed.physics.gravity;
        if (placed.volume->physics && gravity != worldDef_.project().defaultVolume.gravity) {
            const Vec3 pull = gravity / std::max(glm::length(gravity), 9.81) * std::min(size.y * 0.6, 2.0);
            renderList_.scene.arrow(bounds.centre() - pull / 2.0, bounds.centre() + pull / 2.0, arrowColor, 2.5);
        }
    }

    /// The first of several places on the volume that is not behind a wall.
    std::optional<Vec3> labelPositionOf(const volumes::PlacedVolume& placed) const {
        // A label stands at the left of the top, clear of the bodies and the volumes in the middle.
        const Bounds localBounds = placed.shape->bounds();
        const Transform transform = worldDef_.volumes().transformAt(placed, snapshot_.time);
        const Vec3 left = glm::conjugate(transform.rotation) * -renderList_.camera.right();
        const Shape& shape = placed.volume->shape;
        const Vec3 offset = std::holds_alternative<BoxShape>(shape)        ? glm::sign(left) * 0.42
                            : std::holds_alternative<CylinderShape>(shape) ? left * 0.6
                                                                           : Vec3(0);
        const auto at = [&](const Vec3& share) {
            Vec3 point = transform * (localBounds.centre() + localBounds.size() * share);
            point.y = std::min(point.y, snapshot_.view.cutHeight.value_or(point.y));
            return point;
        };
        const volumes::VolumeSet& volumes = worldDef_.volumes();
        const bool seesThrough = viewModeOf(snapshot_, renderList_.camera, overlays_) != ViewMode::Shaded;
        std::optional<Vec3> visible;
        for (const Vec3& share : {Vec3(offset.x, 0.5, offset.z), Vec3(0, 0.5, 0), Vec3(0), Vec3(0.3, 0.5, 0.3),
                                  Vec3(-0.3, 0.5, 0.3), Vec3(0.3, 0.5, -0.3), Vec3(-0.3, 0.5, -0.3)}) {
            const Vec3 point = at(share);
            if (!seesThrough && isOccluded(snapshot_, renderList_.camera, point)) {
                continue;
            }
            // The middle of a mesh's bounds may be outside it, or in the air pocket that it surrounds.
            if (!placed.shape->isMesh() || volumes.winnerAt(point - worldUp * 0.01, snapshot_.time) == &placed) {
                return point;
            }
            visible = visible.value_or(point);
        }
        return visible;
    }

    void drawLabel(const volumes::PlacedVolume& placed, const QColor& color) {
        const std::optional<Vec3> position =
            overlays_.shows(Overlay::VolumeLabels) ? labelPositionOf(placed) : std::nullopt;
        if (!position) {
            return;
        }
        const std::string location = placed.volume->locationName.value_or("");
        const QString name = location.empty() || location == placed.name()
                                 ? io::toQt(placed.name())
                                 : tr("%1 · “%2”").arg(io::toQt(placed.name()), io::toQt(location));
        const QString text = placed.volume->physics
                                 ? tr("%1 · priority %2").arg(name, QString::number(placed.volume->priority))
                                 : tr("%1 · name only").arg(name);
        renderList_.labels.push_back({*position, text, render::mixed(color, palette_.text, 0.35)});
    }

    render::RenderList& renderList_;
    const render::ViewportPalette& palette_;
    const SceneSnapshot& snapshot_;
    const sim::WorldDef& worldDef_;
    const Overlays& overlays_;
    std::set<std::pair<std::string_view, std::size_t>> selected_;
    std::vector<render::MeshInstance> liquidCaps_;
};

} // namespace

void drawLevel(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays,
               std::span<const Path> selection) {
    renderList.time = snapshot.time;
    renderList.shadows = overlays.shows(Overlay::Shadows);
    LevelDrawer drawer(renderList, snapshot, overlays, selection);
    const DrawnCounts before{renderList.models.size(), renderList.scene.instances.size(),
                             renderList.scene.lines.size()};
    drawer.fitShadows();
    drawer.drawSolids();
    drawer.drawVolumes();
    drawer.drawFluidSurfaces();
    if (snapshot.view.cutHeight) {
        drawer.applyCut(before);
    }
    if (overlays.shows(Overlay::MoverPaths)) {
        drawer.drawMoverPaths();
    }
    snapshot.meshCache.endFrame();
}

} // namespace tiltyard::scene
