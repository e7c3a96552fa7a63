#include "widgets/playtest/timeline/EventMarkers.h"

#include "core/io/QtText.h"
#include "core/model/Scenario.h"
#include "core/previews/ReplayChanges.h"
#include "widgets/controls/Numbers.h"
#include "widgets/controls/Theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace tiltyard::playtest {
namespace {

class TimelineText {
    Q_DECLARE_TR_FUNCTIONS(TimelineText)

public:
    static QStringList stepLabels(const ScriptStep& step) {
        QStringList labels;
        const auto add = [&](bool present, const QString& text) {
            if (present) {
                labels << text;
            }
        };
        const Movement* movement = step.move ? std::get_if<Movement>(&*step.move) : nullptr;
        add(step.attack, tr("Attack"));
        add(!step.press.empty(), io::toQt(step.press));
        add(!step.hold.empty(), tr("Hold %1").arg(io::toQt(step.hold)));
        add(!step.release.empty(), tr("Release %1").arg(io::toQt(step.release)));
        add(step.lockOn.has_value(), step.lockOn == "" ? tr("Unlock") : tr("Lock on"));
        add(step.jump, tr("Jump"));
        add(step.dodge.has_value(), tr("Dodge"));
        add(step.move.has_value(), !movement                      ? tr("Move")
                                   : *movement == Movement::Still ? tr("Stop")
                                                                  : io::translated(labelOf(*movement)));
        add(step.block.has_value(), step.block == true ? tr("Guard") : tr("Guard down"));
        add(step.crouch.has_value(), step.crouch == true ? tr("Crouch") : tr("Stand"));
        add(step.walk.has_value(), step.walk == true ? tr("Walk") : tr("Run"));
        add(step.rise.has_value(), step.rise > 0 ? tr("Swim up") : step.rise < 0 ? tr("Dive") : tr("Swim level"));
        add(!step.stance.empty(), io::toQt(step.stance));
        add(!step.weapon.empty(), io::toQt(step.weapon));
        add(step.yaw.has_value(), tr("Turn"));
        add(step.goal.has_value(), tr("Goal"));
        add(!step.patrol.empty(), tr("Patrol"));
        add(step.flee.has_value(), tr("Flee"));
        add(step.wander.has_value(), step.wander == true ? tr("Wander") : tr("Hover"));
        add(step.impulse.has_value(), tr("Impulse"));
        add(step.teleport.has_value(), tr("Teleport"));
        add(labels.isEmpty(), tr("Empty step"));
        return labels;
    }

    static QString headline(const Event& event) {
        const QString what = io::translated(previews::describeEvent(event));
        return event.actor.empty()
                   ? tr("%1 s: %2").arg(controls::numberText(event.t, 2), what)
                   : tr("%1 s, %2: %3").arg(controls::numberText(event.t, 2), io::toQt(event.actor), what);
    }
};

} // namespace

bool hasMarker(const Event& event) {
    const EventKind kind = event.kind();
    return kind != EventKind::Swing && kind != EventKind::SwingEnd && kind != EventKind::State &&
           kind != EventKind::Location;
}

void paintEventMarker(QPainter& painter, const Event& event, const QPointF& centre) {
    const controls::Theme& colours = controls::theme();
    const QColor water = colours.axes[2];
    const auto setStyle = [&](const QColor& colour, bool filled) {
        painter.setPen(filled ? QPen(colours.panel, 1) : QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(filled ? QBrush(colour) : QBrush());
    };
    const auto shape = [&](const QPolygonF& corners) { painter.drawPolygon(corners.translated(centre)); };
    const auto line = [&](const QPolygonF& points) { painter.drawPolyline(points.translated(centre)); };
    switch (event.kind()) {
    case EventKind::Hit:
        setStyle(colours.error, true);
        painter.drawEllipse(centre, 5.5, 5.5);
        break;
    case EventKind::Evade:
        setStyle(colours.good, false);
        painter.drawEllipse(centre, 4.5, 4.5);
        break;
    case EventKind::Cue:
        setStyle(colours.mutedText, false);
        line({{0, 6}, {0, -5}, {5, -3}, {0, -1}});
        break;
    case EventKind::Block:
    case EventKind::Parry:
    case EventKind::GuardBreak:
        setStyle(event.as<BlockEvent>()   ? colours.warning
                 : event.as<ParryEvent>() ? colours.good
                                          : colours.error,
                 true);
        shape({{-5, -5}, {5, -5}, {5, 1}, {0, 6}, {-5, 1}});
        break;
    case EventKind::Wall:
        setStyle(colours.text, true);
        shape({{-4.5, -4.5}, {4.5, -4.5}, {4.5, 4.5}, {-4.5, 4.5}});
        break;
    case EventKind::Footstep: {
        const bool wet = event.as<FootstepEvent>()->wet;
        setStyle(wet ? water : colours.mutedText, false);
        line(wet ? QPolygonF{{-3, 6}, {-1, 4}, {1, 6}, {3, 4}} : QPolygonF{{0, 3}, {0, 6}});
        break;
    }
    case EventKind::Splash: {
        const double down = event.as<SplashEvent>()->phase == SplashPhase::Entry ? 1 : -1;
        setStyle(water, true);
        shape({{-6, -5 * down}, {6, -5 * down}, {0, 6 * down}});
        break;
    }
    case EventKind::Pain:
        setStyle(event.as<PainEvent>()->damage > 0 ? colours.error : colours.good, false);
        line(event.as<PainEvent>()->damage > 0 ? QPolygonF{{2, -5}, {-2, 0}, {2, 0}, {-2, 5}}
                                               : QPolygonF{{-4, 0}, {4, 0}, {0, 0}, {0, -4}, {0, 4}});
        break;
    case EventKind::Death:
    case EventKind::Removed:
        setStyle(event.kind() == EventKind::Death ? colours.text : colours.mutedText, false);
        line({{-5, -5}, {5, 5}, {0, 0}, {5, -5}, {-5, 5}});
        break;
    case EventKind::Arrive:
        setStyle(colours.good, false);
        line({{-5, 0}, {-1, 4}, {5, -5}});
        break;
    case EventKind::Stuck:
    case EventKind::Orbit:
    case EventKind::Blast:
        setStyle(colours.warning, false);
        painter.drawEllipse(centre, 4.5, 4.5);
        break;
    case EventKind::Scale: {
        const double up = event.as<ScaleEvent>()->side == PassSide::Over ? -1 : 1;
        setStyle(colours.text, false);
        line({{-4, -2 * up}, {0, 3 * up}, {4, -2 * up}});
        break;
    }
    case EventKind::Volume:
        setStyle(colours.mutedText, false);
        line({{2, -5}, {-1, -5}, {-1, 5}, {2, 5}});
        break;
    default:
        setStyle(colours.mutedText, false);
        painter.drawEllipse(centre, 2.5, 2.5);
    }
}

QString headlineOf(const Event& event) {
    return TimelineText::headline(event);
}

QString summaryOf(const ScriptStep& step) {
    return TimelineText::stepLabels(step).join(QStringLiteral(", "));
}

} // namespace tiltyard::playtest
