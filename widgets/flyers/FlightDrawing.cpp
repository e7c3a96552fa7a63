#include "widgets/flyers/FlightDrawing.h"

#include "core/io/QtText.h"
#include "core/sim/Body.h"
#include "widgets/controls/Numbers.h"

#include <QCoreApplication>

#include <cmath>

namespace tiltyard {
namespace {

struct FlightWords {
    Q_DECLARE_TR_FUNCTIONS(FlightDrawing)
};

/// An arrow shows how far a velocity would carry the flyer in this many seconds, and likewise for an acceleration.
constexpr double velocitySeconds = 0.3;
constexpr double accelerationScale = 0.1;

/// Calls `draw` for each piece of the track between two times that is long enough to see.
template <class Draw>
void eachPiece(const FlightTrack& track, double from, double to, double leastLength, const Draw& draw) {
    const TrackPoint* last = nullptr;
    for (const TrackPoint& point : track.points) {
        if (point.t < from || point.t > to) {
            continue;
        }
        if (!last || point.leap) {
            last = &point;
        } else if (glm::distance(last->centre, point.centre) >= leastLength) {
            draw(*std::exchange(last, &point), point);
        }
    }
}

void drawTrackEvent(Picture& picture, const Event& event) {
    const Inks& inks = picture.inks;
    const auto tag = [&](const Vec3& point, const QColor& color, Glyph glyph, const QString& text) {
        picture.overlay.dot(point, color, 11, glyph);
        picture.labels.push_back({point, text, color, Lettering::Tag, {0, -18}});
    };
    const QString time = numberText(event.t, 1);
    if (const auto* arrive = event.as<ArriveEvent>()) {
        tag(arrive->point, inks.good, Glyph::Disc, FlightWords::tr("arrives at %1 s").arg(time));
    } else if (const auto* stuck = event.as<StuckEvent>()) {
        tag(stuck->point, inks.danger, Glyph::Cross, FlightWords::tr("stuck at %1 s").arg(time));
    } else if (const auto* orbit = event.as<OrbitEvent>()) {
        tag(orbit->point, inks.warning, Glyph::Ring, FlightWords::tr("circling at %1 s").arg(time));
    } else if (const auto* scale = event.as<ScaleEvent>()) {
        tag(scale->point, inks.text, Glyph::Diamond,
            scale->side == PassSide::Over ? FlightWords::tr("over") : FlightWords::tr("under"));
    } else if (const auto* detour = event.as<DetourEvent>()) {
        tag(detour->point, inks.text, Glyph::Square,
            detour->turn > 0 ? FlightWords::tr("round to the left") : FlightWords::tr("round to the right"));
    }
}

void drawThinkArrow(Picture& picture, const Vec3& from, const Vec3& arrow, const QColor& color, const QString& name) {
    if (glm::length(arrow) > 0.08) {
        picture.overlay.arrow(from, from + arrow, color, 2.5);
    }
    // Short arrows would bury the flyer under their names.
    if (glm::length(arrow) > 45 * picture.camera.metresPerPixel(from)) {
        picture.labels.push_back({from + arrow, name, color, Lettering::Plain, {0, 12}});
    }
}

void drawWayPast(Picture& picture, const Body& flyer, const Think& think) {
    for (const PassSide side : {PassSide::Over, PassSide::Under}) {
        const std::optional<double>& height = side == PassSide::Over ? think.wayPast.over : think.wayPast.under;
        if (!height) {
            continue;
        }
        const bool chosen = think.wayPast.chosen == side;
        const Vec3 centre{think.probe.x, *height, think.probe.z};
        const Capsule body = uprightCapsule(centre - worldUp * (flyer.height / 2), flyer.radius, flyer.height);
        const QColor color = chosen ? picture.inks.good : picture.inks.faint;
        const QString text =
            side == PassSide::Over
                ? (chosen ? FlightWords::tr("over at %1 m: chosen") : FlightWords::tr("over at %1 m"))
                : (chosen ? FlightWords::tr("under at %1 m: chosen") : FlightWords::tr("under at %1 m"));
        picture.overlay.wireCapsule(body.axis.from, body.axis.to, body.radius, color, chosen ? 2 : 1);
        picture.labels.push_back({centre,
                                  text.arg(numberText(*height, 2)),
                                  chosen ? color : QColor(),
                                  Lettering::Tag,
                                  {0, side == PassSide::Over ? -26 : 34}});
    }
}

} // namespace

void drawPredictedPath(Picture& picture, const FlightTrack& track, double from, double to) {
    eachPiece(track, from, to, 0.06, [&](const TrackPoint& a, const TrackPoint& b) {
        const QColor color = Inks::ramp(std::min(b.speed / std::max(track.speedLimit, 1e-6), 1.0));
        picture.scene.line(a.centre, b.centre, color, 4);
        picture.overlay.line(a.centre, b.centre, faded(color, 0.55), 1.5);
        if (std::floor(a.t) != std::floor(b.t)) {
            picture.overlay.dot(b.centre, color, 8);
        }
    });
    int tags = 0;
    for (const Event& event : track.events) {
        if (event.t >= from && event.t <= to && ++tags <= 12) {
            drawTrackEvent(picture, event);
        }
    }
}

void drawComparedPath(Picture& picture, const FlightTrack& track, double from, double to, const QString& name,
                      const QColor& color) {
    std::optional<Vec3> end;
    bool gap = false;
    eachPiece(track, from, to, 0.2, [&](const TrackPoint& a, const TrackPoint& b) {
        if (!std::exchange(gap, !gap)) {
            picture.overlay.line(a.centre, b.centre, color, 2.5);
        }
        end = b.centre;
    });
    if (end) {
        picture.labels.push_back({*end, name, color, Lettering::Tag, {0, 18}});
    }
}

void drawThink(Picture& picture, const Body& flyer, const Vec3& centre) {
    const Think& think = flyer.flight.think;
    if (think.time < 0) {
        return;
    }
    const Inks& inks = picture.inks;
    const double perThink = accelerationScale / flyer.role->flyerType.thinkInterval;
    drawThinkArrow(picture, centre, flyer.velocity * velocitySeconds, inks.text,
                   FlightWords::tr("%1 m/s").arg(numberText(glm::length(flyer.velocity), 1)));
    drawThinkArrow(picture, centre, think.thrust * perThink, inks.good, FlightWords::tr("thrust"));
    drawThinkArrow(picture, centre, think.braking * perThink, inks.danger, FlightWords::tr("braking"));
    drawWayPast(picture, flyer, think);
    picture.overlay.dashes(centre, think.probe, think.blockedAt ? inks.warning : inks.faint);
    picture.overlay.dot(think.probe, think.blockedAt ? inks.warning : inks.faint, 8, Glyph::Ring);
    if (think.blockedAt) {
        picture.overlay.dot(*think.blockedAt, inks.warning, 12, Glyph::Cross);
        picture.labels.push_back({*think.blockedAt,
                                  FlightWords::tr("blocked by %1").arg(toQt(think.blocker)),
                                  inks.warning,
                                  Lettering::Tag,
                                  {70, 0}});
    }
    if (const Detour& detour = flyer.flight.detour; detour && detour.turn != 0) {
        const Vec3 next =
            detour.route.empty() ? centre + facing(flyer.yaw + flyer.flight.yawLag) * 2.0 : detour.route[detour.next];
        const QString text = detour.turn > 0 ? FlightWords::tr("detour %1° left") : FlightWords::tr("detour %1° right");
        picture.overlay.arrow(centre, next, inks.block);
        picture.labels.push_back(
            {next, text.arg(numberText(std::abs(detour.turn), 0)), inks.block, Lettering::Tag, {0, -18}});
    }
}

void drawReachMap(Picture& picture, const ReachMap& map, std::optional<std::size_t> marked) {
    const double slowest = std::max(map.slowest(), 1e-6);
    for (const ReachCell& cell : map.cells) {
        const TrialResult& result = cell.result;
        if (result.end == TrialEnd::NoRoom) {
            continue;
        }
        const QColor color = colorOf(picture.inks, result.end, result.t / slowest);
        picture.overlay.dot(cell.start, color, result.end == TrialEnd::Arrives ? 7 : 11, glyphOf(result.end));
        if (result.end == TrialEnd::Sticks || result.end == TrialEnd::Circles) {
            picture.overlay.line(cell.start, result.point, faded(color, 0.25), 1);
        }
    }
    if (marked && *marked < map.cells.size()) {
        const ReachCell& cell = map.cells[*marked];
        picture.overlay.dot(cell.start, picture.inks.hover, 20, Glyph::Ring);
        picture.labels.push_back({cell.start, describe(cell.result), {}, Lettering::Tag, {0, -24}});
        if (cell.result.end != TrialEnd::Late && cell.result.end != TrialEnd::NoRoom) {
            picture.overlay.dashes(cell.start, cell.result.point, picture.inks.hover, 2);
        }
    }
}

QColor colorOf(const Inks& inks, TrialEnd end, double share) {
    switch (end) {
    case TrialEnd::Arrives:
        return mixed(inks.good, mixed(inks.water, inks.plate, 0.35), share);
    case TrialEnd::Sticks:
        return inks.danger;
    case TrialEnd::Circles:
        return inks.warning;
    case TrialEnd::Late:
        return inks.text;
    default:
        return inks.faint;
    }
}

Glyph glyphOf(TrialEnd end) {
    constexpr std::array glyphs{Glyph::Disc, Glyph::Cross, Glyph::Ring, Glyph::Diamond, Glyph::Square};
    return glyphs[static_cast<std::size_t>(end)];
}

QString describe(const TrialResult& result) {
    switch (result.end) {
    case TrialEnd::Arrives:
        return FlightWords::tr("Arrives after %1 s").arg(numberText(result.t, 1));
    case TrialEnd::Sticks:
        return FlightWords::tr("Stuck after %1 s").arg(numberText(result.t, 1));
    case TrialEnd::Circles:
        return FlightWords::tr("Circles the goal after %1 s").arg(numberText(result.t, 1));
    case TrialEnd::Late:
        return FlightWords::tr("Still on its way when the time is up");
    default:
        return FlightWords::tr("No room for the flyer");
    }
}

} // namespace tiltyard
