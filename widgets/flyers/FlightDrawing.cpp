#include "widgets/flyers/FlightDrawing.h"

#include "core/io/QtText.h"
#include "core/sim/Body.h"
#include "widgets/controls/Numbers.h"

#include <QCoreApplication>

#include <cmath>

namespace tiltyard::flyers {
namespace {

struct FlightDrawingText {
    Q_DECLARE_TR_FUNCTIONS(FlightDrawing)
};

/// An arrow shows how far a velocity would carry the flyer in this many seconds, and likewise for an acceleration.
constexpr double velocitySeconds = 0.3;
constexpr double accelerationScale = 0.1;

/// Calls `draw` for each segment of the track between two times, merging those shorter than `minLength`.
template <class Draw>
void forEachSegment(const previews::FlightTrack& track, double from, double to, double minLength, const Draw& draw) {
    const previews::TrackPoint* last = nullptr;
    for (const previews::TrackPoint& point : track.points) {
        if (point.t < from || point.t > to) {
            continue;
        }
        if (!last || point.teleported) {
            last = &point;
        } else if (glm::distance(last->centre, point.centre) >= minLength) {
            draw(*std::exchange(last, &point), point);
        }
    }
}

void drawTrackEvent(render::RenderList& renderList, const Event& event) {
    const render::ViewportPalette& palette = renderList.palette;
    const auto tag = [&](const Vec3& point, const QColor& color, render::MarkerShape shape, const QString& text) {
        renderList.overlay.dot(point, color, 11, shape);
        renderList.labels.push_back({point, text, color, render::LabelStyle::Tag, {0, -18}});
    };
    const QString time = controls::numberText(event.t, 1);
    if (const auto* arrive = event.as<ArriveEvent>()) {
        tag(arrive->point, palette.good, render::MarkerShape::Disc, FlightDrawingText::tr("arrives at %1 s").arg(time));
    } else if (const auto* stuck = event.as<StuckEvent>()) {
        tag(stuck->point, palette.danger, render::MarkerShape::Cross, FlightDrawingText::tr("stuck at %1 s").arg(time));
    } else if (const auto* orbit = event.as<OrbitEvent>()) {
        tag(orbit->point, palette.warning, render::MarkerShape::Ring,
            FlightDrawingText::tr("circling at %1 s").arg(time));
    } else if (const auto* scale = event.as<ScaleEvent>()) {
        tag(scale->point, palette.text, render::MarkerShape::Diamond,
            scale->side == PassSide::Over ? FlightDrawingText::tr("over") : FlightDrawingText::tr("under"));
    } else if (const auto* detour = event.as<DetourEvent>()) {
        tag(detour->point, palette.text, render::MarkerShape::Square,
            detour->turn > 0 ? FlightDrawingText::tr("round to the left")
                             : FlightDrawingText::tr("round to the right"));
    }
}

void drawThinkArrow(render::RenderList& renderList, const Vec3& from, const Vec3& arrow, const QColor& color,
                    const QString& name) {
    if (glm::length(arrow) > 0.08) {
        renderList.overlay.arrow(from, from + arrow, color, 2.5);
    }
    // Short arrows get no label, which would hide the flyer.
    if (glm::length(arrow) > 45 * renderList.camera.metresPerPixel(from)) {
        renderList.labels.push_back({from + arrow, name, color, render::LabelStyle::Plain, {0, 12}});
    }
}

void drawVerticalAvoidance(render::RenderList& renderList, const sim::Body& flyer, const flight::ThinkRecord& think) {
    for (const PassSide side : {PassSide::Over, PassSide::Under}) {
        const std::optional<double>& height = side == PassSide::Over ? think.avoidance.over : think.avoidance.under;
        if (!height) {
            continue;
        }
        const bool chosen = think.avoidance.chosen == side;
        const Vec3 centre{think.probe.x, *height, think.probe.z};
        const Capsule body = uprightCapsule(centre - worldUp * (flyer.height / 2), flyer.radius, flyer.height);
        const QColor color = chosen ? renderList.palette.good : renderList.palette.faint;
        const QString text =
            side == PassSide::Over
                ? (chosen ? FlightDrawingText::tr("over at %1 m: chosen") : FlightDrawingText::tr("over at %1 m"))
                : (chosen ? FlightDrawingText::tr("under at %1 m: chosen") : FlightDrawingText::tr("under at %1 m"));
        renderList.overlay.wireCapsule(body.axis.from, body.axis.to, body.radius, color, chosen ? 2 : 1);
        renderList.labels.push_back({centre,
                                     text.arg(controls::numberText(*height, 2)),
                                     chosen ? color : QColor(),
                                     render::LabelStyle::Tag,
                                     {0, side == PassSide::Over ? -26 : 34}});
    }
}

} // namespace

void drawPredictedPath(render::RenderList& renderList, const previews::FlightTrack& track, double from, double to) {
    forEachSegment(track, from, to, 0.06, [&](const previews::TrackPoint& a, const previews::TrackPoint& b) {
        const QColor color = render::ViewportPalette::ramp(std::min(b.speed / std::max(track.speedLimit, 1e-6), 1.0));
        renderList.scene.line(a.centre, b.centre, color, 4);
        renderList.overlay.line(a.centre, b.centre, render::faded(color, 0.55), 1.5);
        if (std::floor(a.t) != std::floor(b.t)) {
            renderList.overlay.dot(b.centre, color, 8);
        }
    });
    int tags = 0;
    for (const Event& event : track.events) {
        if (event.t >= from && event.t <= to && ++tags <= 12) {
            drawTrackEvent(renderList, event);
        }
    }
}

void drawComparedPath(render::RenderList& renderList, const previews::FlightTrack& track, double from, double to,
                      const QString& name, const QColor& color) {
    std::optional<Vec3> end;
    bool skip = false;
    forEachSegment(track, from, to, 0.2, [&](const previews::TrackPoint& a, const previews::TrackPoint& b) {
        if (!std::exchange(skip, !skip)) {
            renderList.overlay.line(a.centre, b.centre, color, 2.5);
        }
        end = b.centre;
    });
    if (end) {
        renderList.labels.push_back({*end, name, color, render::LabelStyle::Tag, {0, 18}});
    }
}

void drawThink(render::RenderList& renderList, const sim::Body& flyer, const Vec3& centre) {
    const flight::ThinkRecord& think = flyer.flight->lastThink;
    if (think.time < 0) {
        return;
    }
    const render::ViewportPalette& palette = renderList.palette;
    const double perThink = accelerationScale / flyer.def->flyerType.thinkInterval;
    drawThinkArrow(renderList, centre, flyer.velocity * velocitySeconds, palette.text,
                   FlightDrawingText::tr("%1 m/s").arg(controls::numberText(glm::length(flyer.velocity), 1)));
    drawThinkArrow(renderList, centre, think.thrust * perThink, palette.good, FlightDrawingText::tr("thrust"));
    drawThinkArrow(renderList, centre, think.braking * perThink, palette.danger, FlightDrawingText::tr("braking"));
    drawVerticalAvoidance(renderList, flyer, think);
    renderList.overlay.dashedLine(centre, think.probe, think.blockedAt ? palette.warning : palette.faint);
    renderList.overlay.dot(think.probe, think.blockedAt ? palette.warning : palette.faint, 8,
                           render::MarkerShape::Ring);
    if (think.blockedAt) {
        renderList.overlay.dot(*think.blockedAt, palette.warning, 12, render::MarkerShape::Cross);
        renderList.labels.push_back({*think.blockedAt,
                                     FlightDrawingText::tr("blocked by %1").arg(io::toQt(think.blocker)),
                                     palette.warning,
                                     render::LabelStyle::Tag,
                                     {70, 0}});
    }
    if (const flight::Detour& detour = flyer.flight->detour; detour && detour.angle != 0) {
        const Vec3 next =
            detour.route.empty() ? centre + facing(flyer.yaw + flyer.flight->yawLag) * 2.0 : detour.route[detour.next];
        const QString text =
            detour.angle > 0 ? FlightDrawingText::tr("detour %1° left") : FlightDrawingText::tr("detour %1° right");
        renderList.overlay.arrow(centre, next, palette.block);
        renderList.labels.push_back({next,
                                     text.arg(controls::numberText(std::abs(detour.angle), 0)),
                                     palette.block,
                                     render::LabelStyle::Tag,
                                     {0, -18}});
    }
}

void drawReachMap(render::RenderList& renderList, const previews::ReachMap& map,
                  std::optional<std::size_t> highlighted) {
    const double slowest = std::max(map.maxArrivalTime(), 1e-6);
    for (const previews::ReachCell& cell : map.cells) {
        const previews::TrialResult& result = cell.result;
        if (!previews::wasFlown(result.outcome)) {
            continue;
        }
        const QColor color = colorOf(renderList.palette, result.outcome, result.t / slowest);
        renderList.overlay.dot(cell.start, color, result.outcome == previews::TrialOutcome::Arrived ? 7 : 11,
                               markerShapeOf(result.outcome));
        if (result.outcome == previews::TrialOutcome::Stuck || result.outcome == previews::TrialOutcome::Orbiting) {
            renderList.overlay.line(cell.start, result.point, render::faded(color, 0.25), 1);
        }
    }
    if (highlighted && *highlighted < map.cells.size()) {
        const previews::ReachCell& cell = map.cells[*highlighted];
        renderList.overlay.dot(cell.start, renderList.palette.hover, 20, render::MarkerShape::Ring);
        renderList.labels.push_back({cell.start, describe(cell.result), {}, render::LabelStyle::Tag, {0, -24}});
        if (cell.result.outcome != previews::TrialOutcome::TimedOut && previews::wasFlown(cell.result.outcome)) {
            renderList.overlay.dashedLine(cell.start, cell.result.point, renderList.palette.hover, 2);
        }
    }
}

QColor colorOf(const render::ViewportPalette& palette, previews::TrialOutcome outcome, double fraction) {
    switch (outcome) {
    case previews::TrialOutcome::Arrived:
        return render::mixed(palette.good, render::mixed(palette.water, palette.textBackground, 0.35), fraction);
    case previews::TrialOutcome::Stuck:
        return palette.danger;
    case previews::TrialOutcome::Orbiting:
        return palette.warning;
    case previews::TrialOutcome::TimedOut:
        return palette.text;
    default:
        return palette.faint;
    }
}

render::MarkerShape markerShapeOf(previews::TrialOutcome outcome) {
    constexpr std::array shapes{render::MarkerShape::Disc,    render::MarkerShape::Cross,  render::MarkerShape::Ring,
                                render::MarkerShape::Diamond, render::MarkerShape::Square, render::MarkerShape::Square};
    return shapes[static_cast<std::size_t>(outcome)];
}

QString describe(const previews::TrialResult& result) {
    switch (result.outcome) {
    case previews::TrialOutcome::Arrived:
        return FlightDrawingText::tr("Arrives after %1 s").arg(controls::numberText(result.t, 1));
    case previews::TrialOutcome::Stuck:
        return FlightDrawingText::tr("Stuck after %1 s").arg(controls::numberText(result.t, 1));
    case previews::TrialOutcome::Orbiting:
        return FlightDrawingText::tr("Circles the goal after %1 s").arg(controls::numberText(result.t, 1));
    case previews::TrialOutcome::TimedOut:
        return FlightDrawingText::tr("Still on its way when the time is up");
    case previews::TrialOutcome::Outside:
        return FlightDrawingText::tr("Outside the level");
    default:
        return FlightDrawingText::tr("No room for the flyer");
    }
}

} // namespace tiltyard::flyers
