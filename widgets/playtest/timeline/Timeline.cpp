#include "widgets/playtest/timeline/Timeline.h"

#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/Rewinding.h"
#include "widgets/playtest/timeline/EventLook.h"
#include "widgets/playtest/timeline/ScriptEdits.h"
#include "widgets/playtest/timeline/TimelinePainter.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard {
namespace {

constexpr double grabReach = 7;
constexpr double shortestSpan = 0.2;

/// The horizontal scroll bar counts hundredths of a second.
constexpr double scrollUnits = 100;

} // namespace

Timeline::Timeline(Editor& editor, QWidget* parent) : QAbstractScrollArea(parent), editor_(editor) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(static_cast<int>(TimelineLayout::laneHeight / 3));
    connect(&editor.preview(), &Preview::changed, this, &Timeline::follow);
    connect(&editor.preview(), &Preview::stateChanged, this, &Timeline::follow);
    connect(&editor.document(), &Document::selectionChanged, this, &Timeline::follow);
    connect(&editor, &Editor::selectedEventChanged, this, &Timeline::follow);
    connect(&editor.document(), &Document::scenarioChanged, this, [this] {
        span_.reset();
        drag_ = Drag::None;
    });
    follow();
}

TimelineLayout Timeline::geometryOfLanes() const {
    const double from = horizontalScrollBar()->value() / scrollUnits;
    return {viewport()->size(), from, from + std::min(span_.value_or(length_), length_),
            static_cast<double>(verticalScrollBar()->value())};
}

void Timeline::zoom(double factor, double at) {
    const TimelineLayout before = geometryOfLanes();
    const double span = std::max(shortestSpan, (before.to - before.from) / factor);
    span_ = span < length_ ? std::optional(span) : std::nullopt;
    follow();
    horizontalScrollBar()->setValue(qRound((at - (at - before.from) * span / (before.to - before.from)) * scrollUnits));
}

QSize Timeline::sizeHint() const {
    return {600, static_cast<int>(TimelineLayout::rulerHeight + 4 * TimelineLayout::laneHeight)};
}

// A run that outgrows the scenario lengthens the timeline in leaps, so that its marks do not creep.
double Timeline::wholeLength() const {
    const Preview& preview = editor_.preview();
    const double played = preview.recording().lastTime();
    double length = std::max(preview.stage().scenario().duration, 0.5) * 1.04;
    while (length < played) {
        length *= 1.5;
    }
    return length;
}

void Timeline::follow() {
    const Preview& preview = editor_.preview();
    if (drag_ == Drag::None) {
        length_ = wholeLength();
    }
    const double span = std::min(span_.value_or(length_), length_);
    QScrollBar* across = horizontalScrollBar();
    across->setRange(0, static_cast<int>(std::ceil((length_ - span) * scrollUnits)));
    across->setPageStep(qRound(span * scrollUnits));
    across->setSingleStep(std::max(1, across->pageStep() / 20));
    const double room = viewport()->height() - TimelineLayout::rulerHeight;
    const auto lanes = static_cast<double>(preview.recording().latestStage()->scenario().actors.size());
    verticalScrollBar()->setRange(0, std::max(0, qRound(lanes * TimelineLayout::laneHeight - room)));
    verticalScrollBar()->setPageStep(qRound(room));

    const TimelineLayout layout = geometryOfLanes();
    const double now = preview.time();
    if (std::exchange(shownTime_, now) != now && drag_ == Drag::None && (now < layout.from || now > layout.to)) {
        across->setValue(qRound((now - span * 0.1) * scrollUnits));
    }
    viewport()->update();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.save();
    paintTimeline(painter, geometryOfLanes(), editor_);
    painter.restore();
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    }
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

const Event* Timeline::eventAt(const QPointF& point, std::string_view lane) const {
    const Preview& preview = editor_.preview();
    const TimelineLayout layout = geometryOfLanes();
    const double t = layout.timeAt(point.x());
    const double reach = grabReach * layout.secondsPerPixel();
    const auto remoteness = [&](const Event& it) {
        return std::pair(it.kind() == EventKind::Footstep, std::abs(it.t - t));
    };
    const Event* nearest = nullptr;
    for (const Event& event : eventsBetween(preview.events(), t - reach, t + reach)) {
        if (hasMark(event) && laneNameOf(event, preview.stage().scenario()) == lane &&
            (!nearest || remoteness(event) < remoteness(*nearest))) {
            nearest = &event;
        }
    }
    for (const SwingSpan& swing : nearest ? std::vector<SwingSpan>{} : swingsBetween(preview.events(), t, t)) {
        // The first half of a bar tells why that attack was chosen, and the second how it ended.
        if (swing.start->actor == lane && t <= preview.recording().lastTime()) {
            nearest = swing.end && swing.end->t - t < t - swing.start->t ? swing.end : swing.start;
        }
    }
    return nearest;
}

Timeline::Spot Timeline::spotAt(const QPointF& point) const {
    const TimelineLayout layout = geometryOfLanes();
    const Scenario& played = editor_.preview().recording().latestStage()->scenario();
    const Scenario* own = editor_.document().scenario();
    const auto lane = layout.laneAt(point.y());
    Spot spot;
    spot.onDuration = !lane && own && std::abs(layout.xOf(own->duration) - 3 - point.x()) <= grabReach;
    if (!lane || *lane >= played.actors.size()) {
        return spot;
    }
    spot.actor = own ? own->actors.indexOf(played.actors[*lane].name) : std::nullopt;
    if (point.x() < layout.namesWidth) {
        return spot;
    }
    if (point.y() >= layout.lane(*lane).center().y()) {
        spot.event = eventAt(point, played.actors[*lane].name);
        return spot;
    }
    double nearest = grabReach;
    for (std::size_t i = 0; spot.actor && i < own->actors[*spot.actor].script.size(); ++i) {
        if (const double gap = std::abs(layout.xOf(own->actors[*spot.actor].script[i].at) - point.x());
            gap <= nearest) {
            nearest = gap;
            spot.step = i;
        }
    }
    return spot;
}

double Timeline::roundTimeAt(double x) const {
    const TimelineLayout layout = geometryOfLanes();
    const double parts = layout.secondsPerPixel() > 0.04 ? 10 : layout.secondsPerPixel() > 0.002 ? 100 : 1000;
    return std::max(0.0, std::round(layout.timeAt(x) * parts) / parts);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    Document& document = editor_.document();
    const Path actors = document.scenarioPath() / "actors";
    grabbed_ = spotAt(event->position());
    pressedX_ = event->position().x();
    moved_ = false;
    if (pressedX_ < TimelineLayout::namesWidth) {
        document.select(grabbed_.actor ? Selection{actors / *grabbed_.actor} : Selection{});
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        drag_ = Drag::Loop;
        editor_.preview().setLoopRange(std::nullopt);
    } else if (grabbed_.step) {
        document.select(actors / *grabbed_.actor / "script" / *grabbed_.step);
        drag_ = Drag::Step;
    } else if (grabbed_.onDuration) {
        drag_ = Drag::Duration;
    } else if (grabbed_.event) {
        goToEvent(editor_, *grabbed_.event);
    } else {
        drag_ = Drag::Scrub;
        editor_.preview().pause();
        editor_.selectEvent(nullptr);
        dragTo(pressedX_);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (drag_ == Drag::None) {
        const Spot spot = spotAt(event->position());
        viewport()->setCursor(spot.step || spot.onDuration ? Qt::SizeHorCursor
                              : spot.event                 ? Qt::PointingHandCursor
                                                           : Qt::ArrowCursor);
        return;
    }
    if (!moved_ && (drag_ == Drag::Scrub || std::abs(x - pressedX_) > 3)) {
        moved_ = true;
        if (drag_ == Drag::Step || drag_ == Drag::Duration) {
            transaction_ =
                editor_.document().begin(drag_ == Drag::Step ? tr("Move script step") : tr("Change duration"));
        }
    }
    if (moved_) {
        dragTo(x);
    }
}

void Timeline::dragTo(double x) {
    const std::size_t scenario = editor_.document().scenarioIndex();
    const double t = std::min(roundTimeAt(x), length_ * 1.5);
    switch (drag_) {
    case Drag::Scrub:
        editor_.preview().seek(std::clamp(geometryOfLanes().timeAt(x), 0.0, length_));
        break;
    case Drag::Loop:
        editor_.preview().setLoopRange(
            TimeRange{std::min(t, roundTimeAt(pressedX_)), std::max(t, roundTimeAt(pressedX_))});
        break;
    case Drag::Step:
        transaction_.update([&](Project& project) {
            project.scenarios.edit(scenario).actors.edit(*grabbed_.actor).script[*grabbed_.step].at = t;
        });
        break;
    case Drag::Duration:
        transaction_.update([&](Project& project) { project.scenarios.edit(scenario).duration = std::max(t, 0.1); });
        break;
    case Drag::None:
        break;
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const bool retimed = drag_ == Drag::Step && transaction_.active();
    drag_ = Drag::None;
    transaction_.commit();
    if (retimed) {
        replayToNow(editor_.preview());
    }
    follow();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    const Spot spot = spotAt(event->position());
    if (spot.actor && !spot.step && !spot.event && event->position().x() >= TimelineLayout::namesWidth) {
        offerMenu(event->pos());
    }
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    offerMenu(event->pos());
}

void Timeline::offerMenu(const QPoint& point) {
    const Spot spot = spotAt(point);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (spot.event) {
        goToEvent(editor_, *spot.event);
        menu->addActions({editor_.action("event.expect"), editor_.action("event.applySuggestion")});
    } else if (spot.step) {
        ScriptEdits::offerForStep(*menu, editor_, *spot.actor, *spot.step);
    } else if (spot.actor) {
        const bool onName = point.x() < TimelineLayout::namesWidth;
        ScriptEdits::offerNewSteps(*menu, editor_, *spot.actor,
                                   onName ? editor_.preview().time() : roundTimeAt(point.x()));
    }
    menu->addSeparator();
    menu->addActions(
        {editor_.action("playtest.loopFrom"), editor_.action("playtest.loopTo"), editor_.action("playtest.clearLoop")});
    menu->popup(viewport()->mapToGlobal(point));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom(std::pow(1.3, event->angleDelta().y() / 120.0), geometryOfLanes().timeAt(event->position().x()));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || verticalScrollBar()->maximum() == 0) {
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    Preview& preview = editor_.preview();
    if (event->key() == Qt::Key_Escape && transaction_.active()) {
        transaction_.cancel();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        preview.step(event->key() == Qt::Key_Left ? -1 : 1);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        preview.seek(event->key() == Qt::Key_Home ? 0 : preview.recording().lastTime());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool Timeline::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Spot spot = spotAt(help->pos());
    QString text = tr("Drag to scrub, and with Shift to loop a range. Double-click a lane to add a script step. Ctrl "
                      "and the wheel zoom.");
    if (spot.event) {
        text = tr("%1. %2").arg(headlineOf(*spot.event), translated(spot.event->reason.sentence));
    } else if (spot.step) {
        const ScriptStep& step = editor_.document().scenario()->actors[*spot.actor].script[*spot.step];
        text = tr("%1 s: %2").arg(numberText(step.at, 3), summaryOf(step));
    } else if (spot.onDuration) {
        text = tr("The end of the scenario. Drag it to change the duration.");
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport(),
                       QRect(help->pos() - QPoint(4, 4), QSize(8, 8)));
    return true;
}

} // namespace tiltyard
