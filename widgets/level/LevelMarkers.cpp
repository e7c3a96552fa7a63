#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/ScriptPoints.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Occlusion.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/SceneSnapshot.h"

#include <QCoreApplication>
#include <QLocale>

#include <set>

namespace tiltyard::level {
namespace {

/// In a larger crowd only the selected actors have markers.
constexpr std::size_t maxMarkedActors = 40;

class MarkerDrawer {
    Q_DECLARE_TR_FUNCTIONS(MarkerDrawer)

public:
    MarkerDrawer(render::RenderList& renderList, const document::Document& document,
                 const scene::SceneSnapshot& snapshot)
        : renderList_(renderList), palette_(renderList.palette), document_(document), snapshot_(snapshot) {
        for (const Path& path : document.selection()) {
            for (std::size_t steps = 2; steps <= path.size(); ++steps) {
                selected_.insert(path.first(steps));
            }
        }
    }

    void drawActors(bool withGoals) {
        const Items<Actor>& actors = document_.scenario()->actors;
        const Path list = document_.scenarioPath() / "actors";
        for (std::size_t i = 0; i < actors.size(); ++i) {
            const bool selected = selected_.contains(list / i);
            const bool marked = actors.size() <= maxMarkedActors && !snapshot_.view.cutsAway(actors[i].position.y);
            if (!actors[i].hidden && (selected || marked)) {
                drawStart(actors[i], selected);
                if (selected || withGoals) {
                    drawScriptPoints(actors[i], list / i, selected);
                }
            }
        }
    }

    void drawBlasts() {
        const std::vector<Blast>& blasts = document_.scenario()->blasts;
        for (std::size_t i = 0; i < blasts.size(); ++i) {
            renderList_.overlay.dot(blasts[i].position, palette_.warning, 11, render::MarkerShape::Cross);
            if (selected_.contains(document_.scenarioPath() / "blasts" / i)) {
                renderList_.scene.wireCapsule(blasts[i].position, blasts[i].position, blasts[i].radius,
                                              palette_.warning);
            }
        }
    }

    void drawMovers() {
        const solids::Movers& movers = snapshot_.worldDef.solids().movers();
        const Items<Mover>& all = document_.project().movers;
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i].hidden) {
                continue;
            }
            const bool selected = selected_.contains(Path("movers") / i);
            const Transform parentTransform = movers.transformAt(movers.find(all[i].mover), snapshot_.time);
            renderList_.overlay.dot(parentTransform * all[i].position, selected ? palette_.selection : palette_.faint,
                                    14, render::MarkerShape::Ring);
            for (std::size_t k = 0; selected && k < all[i].keys.size(); ++k) {
                const Vec3 position = parentTransform * (all[i].position + all[i].keys[k].offset);
                renderList_.overlay.dot(position, palette_.selection, 10, render::MarkerShape::Diamond);
                renderList_.labels.push_back({position,
                                              tr("%1 s").arg(QLocale().toString(all[i].keys[k].at)),
                                              {},
                                              render::LabelStyle::Tag,
                                              {0, -18}});
            }
        }
    }

private:
    void drawStart(const Actor& actor, bool selected) {
        const double radius = radiusOf(document_.project(), actor);
        const Capsule shape = uprightCapsule(actor.position, radius, heightOf(document_.project(), actor));
        const sim::Body* body = snapshot_.world.find(actor.name);
        const bool present = body && body->presentAt(snapshot_.time);
        const bool displaced = !present || glm::distance(body->position, actor.position) > radius;
        const QColor tint =
            selected ? palette_.selection : render::faded(actor.player ? palette_.good : palette_.faint, 0.7);
        if (selected || displaced || actor.player) {
            const Vec3 ahead = facing(actor.yaw) * radius;
            const Vec3 sideways = glm::cross(ahead, worldUp) * 0.4;
            const Vec3 base = actor.position + ahead * 1.2;
            renderList_.scene.circle(actor.position, worldUp, radius, tint, selected ? 2 : 1.3);
            renderList_.scene.triangle(base + sideways, base - sideways, base + ahead * 0.55, tint);
        }
        if (selected) {
            renderList_.scene.wireCapsule(shape.axis.from, shape.axis.to, radius,
                                          render::faded(tint, displaced ? 0.9 : 0.45), 1.2);
        }
        if (selected && displaced) {
            renderList_.labels.push_back({shape.axis.to + worldUp * radius,
                                          tr("Start of %1").arg(io::toQt(actor.name)),
                                          tint,
                                          render::LabelStyle::Tag,
                                          {0, -14},
                                          shape});
        }
    }

    void drawScriptPoints(const Actor& actor, const Path& path, bool selected) {
        const std::vector<ScriptPoint> points = scriptPointsOf(actor, path);
        const QColor tint = render::faded(palette_.goal, selected ? 1 : 0.8);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const ScriptPoint& point = points[i];
            if (!selected && snapshot_.view.cutsAway(point.position.y)) {
                continue;
            }
            renderList_.overlay.dot(point.position, tint, 10, render::MarkerShape::Diamond);
            // A fighter, and a flyer that plans, have their routes drawn instead.
            if (point.number > 1 && actor.kind != ActorKind::Fighter &&
                !(actor.kind == ActorKind::Flyer && document_.project().settings.flightRule == FlightRule::Planned)) {
                renderList_.scene.dashedLine(points[i - 1].position, point.position, render::faded(tint, 0.4), 1.2);
            }
            if (selected || point.number > 0) {
                const QString number = point.overridden && point.number == 1 ? tr("1: overridden by another order")
                                                                             : QString::number(point.number);
                const std::array useLabels{tr("Goal"), number, tr("Threat"), tr("Teleport")};
                renderList_.labels.push_back({point.position,
                                              useLabels[static_cast<std::size_t>(point.kind)],
                                              point.overridden ? palette_.warning : tint,
                                              render::LabelStyle::Tag,
                                              {0, 20}});
            }
            if (selected) {
                const Segment downRay{point.position, point.position - worldUp * 30.0};
                if (const auto ground = snapshot_.worldDef.solids().raycast(downRay, snapshot_.time)) {
                    renderList_.scene.line(point.position, ground->point, render::faded(tint, 0.35), 1);
                    renderList_.scene.circle(ground->point, worldUp, 0.12, render::faded(tint, 0.6), 1.2);
                }
            }
        }
    }

    render::RenderList& renderList_;
    const render::ViewportPalette& palette_;
    const document::Document& document_;
    const scene::SceneSnapshot& snapshot_;
    std::set<Path> selected_; ///< The selected paths and their ancestors.
};

} // namespace

void drawLevelMarkers(render::RenderList& renderList, const document::Document& document,
                      const scene::SceneSnapshot& snapshot, const scene::Overlays& overlays) {
    MarkerDrawer drawer(renderList, document, snapshot);
    scene::drawOccluded(renderList, snapshot, overlays, [&] {
        if (document.scenario()) {
            drawer.drawActors(overlays.shows(scene::Overlay::Goals));
            drawer.drawBlasts();
        }
        if (overlays.shows(scene::Overlay::MoverPaths)) {
            drawer.drawMovers();
        }
    });
}

} // namespace tiltyard::level
