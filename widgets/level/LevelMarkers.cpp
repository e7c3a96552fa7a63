#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "core/solids/SolidSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelHandles.h"
#include "widgets/level/ScriptPoints.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Moment.h"
#include "widgets/scene/Overlays.h"

#include <QCoreApplication>
#include <QLocale>

#include <set>

namespace tiltyard {
namespace {

/// In a larger crowd only the selected actors have markers.
constexpr std::size_t mostMarkedActors = 40;

class MarkerArtist {
    Q_DECLARE_TR_FUNCTIONS(MarkerArtist)

public:
    MarkerArtist(Picture& picture, const Document& document, const Moment& moment)
        : picture_(picture), inks_(picture.inks), document_(document), moment_(moment) {
        for (const Path& path : document.selection()) {
            for (std::size_t steps = 2; steps <= path.size(); ++steps) {
                chosen_.insert(path.first(steps));
            }
        }
    }

    void drawActors(bool withGoals) {
        const Items<Actor>& actors = document_.scenario()->actors;
        const Path list = document_.scenarioPath() / "actors";
        for (std::size_t i = 0; i < actors.size(); ++i) {
            const bool chosen = chosen_.contains(list / i);
            if (!actors[i].hidden && (chosen || actors.size() <= mostMarkedActors)) {
                drawStart(actors[i], chosen);
                if (chosen || withGoals) {
                    drawScriptPoints(actors[i], list / i, chosen);
                }
            }
        }
    }

    void drawBlasts() {
        const std::vector<Blast>& blasts = document_.scenario()->blasts;
        for (std::size_t i = 0; i < blasts.size(); ++i) {
            picture_.overlay.dot(blasts[i].position, inks_.warning, 11, Glyph::Cross);
            if (chosen_.contains(document_.scenarioPath() / "blasts" / i)) {
                picture_.scene.wireCapsule(blasts[i].position, blasts[i].position, blasts[i].radius, inks_.warning);
            }
        }
    }

    void drawMovers() {
        const Movers& movers = moment_.stage.solids().movers();
        const Items<Mover>& all = document_.project().movers;
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i].hidden) {
                continue;
            }
            const bool chosen = chosen_.contains(Path("movers") / i);
            const Transform carrier = movers.transformAt(movers.find(all[i].mover), moment_.time);
            picture_.overlay.dot(carrier * all[i].position, chosen ? inks_.selection : inks_.faint, 14, Glyph::Ring);
            for (std::size_t k = 0; chosen && k < all[i].keys.size(); ++k) {
                const Vec3 place = carrier * (all[i].position + all[i].keys[k].offset);
                picture_.overlay.dot(place, inks_.selection, 10, Glyph::Diamond);
                picture_.labels.push_back(
                    {place, tr("%1 s").arg(QLocale().toString(all[i].keys[k].at)), {}, Lettering::Tag, {0, -18}});
            }
        }
    }

private:
    void drawStart(const Actor& actor, bool chosen) {
        const double radius = radiusOf(document_.project(), actor);
        const Capsule shape = uprightCapsule(actor.position, radius, heightOf(document_.project(), actor));
        const Body* body = moment_.world.find(actor.name);
        const bool there = body && body->presentAt(moment_.time);
        const bool away = !there || glm::distance(body->position, actor.position) > radius;
        const QColor ink = chosen ? inks_.selection : faded(actor.player ? inks_.good : inks_.faint, 0.7);
        if (chosen || away || actor.player) {
            const Vec3 ahead = facing(actor.yaw) * radius;
            const Vec3 aside = glm::cross(ahead, worldUp) * 0.4;
            const Vec3 base = actor.position + ahead * 1.2;
            picture_.scene.circle(actor.position, worldUp, radius, ink, chosen ? 2 : 1.3);
            picture_.scene.triangle(base + aside, base - aside, base + ahead * 0.55, ink);
        }
        if (chosen) {
            picture_.scene.wireCapsule(shape.axis.from, shape.axis.to, radius, faded(ink, away ? 0.9 : 0.45), 1.2);
        }
        if (chosen && away) {
            picture_.labels.push_back({shape.axis.to + worldUp * radius,
                                       tr("Start of %1").arg(toQt(actor.name)),
                                       ink,
                                       Lettering::Tag,
                                       {0, -14}});
        }
    }

    void drawScriptPoints(const Actor& actor, const Path& path, bool chosen) {
        const std::vector<ScriptPoint> points = scriptPointsOf(actor, path);
        const QColor ink = faded(inks_.goal, chosen ? 1 : 0.8);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const ScriptPoint& point = points[i];
            picture_.overlay.dot(point.position, ink, 10, Glyph::Diamond);
            if (point.use == ScriptPoint::Use::Patrol && i > 0 && points[i - 1].step == point.step) {
                picture_.scene.dashes(points[i - 1].position, point.position, faded(ink, 0.4), 1.2);
            }
            if (chosen) {
                const std::array words{tr("Goal"), tr("Route"), tr("Threat"), tr("Teleport")};
                picture_.labels.push_back(
                    {point.position, words[static_cast<std::size_t>(point.use)], ink, Lettering::Tag, {0, 20}});
                const Segment plumb{point.position, point.position - worldUp * 30.0};
                if (const auto ground = moment_.stage.solids().ray(plumb, moment_.time)) {
                    picture_.scene.line(point.position, ground->point, faded(ink, 0.35), 1);
                    picture_.scene.circle(ground->point, worldUp, 0.12, faded(ink, 0.6), 1.2);
                }
            }
        }
    }

    Picture& picture_;
    const Inks& inks_;
    const Document& document_;
    const Moment& moment_;
    std::set<Path> chosen_; ///< What is selected, and all that holds it.
};

} // namespace

void drawLevelMarkers(Picture& picture, const Document& document, const Moment& moment, const Overlays& overlays) {
    MarkerArtist artist(picture, document, moment);
    if (document.scenario()) {
        artist.drawActors(overlays.shows(Overlay::Goals));
        artist.drawBlasts();
    }
    if (overlays.shows(Overlay::MoverPaths)) {
        artist.drawMovers();
    }
}

} // namespace tiltyard
