#include "widgets/playtest/timeline/Timeline.h"

#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/Navigation.h"
#include "widgets/playtest/timeline/EventMarkers.h"
#include "widgets/playtest/timeline/ScriptEdits.h"
#include "widgets/playtest/timeline/TimelinePainter.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::playtest {
namespace {

constexpr double grabPixels = 7;
constexpr double minSpan = 0.2;

/// The horizontal scroll bar counts hundredths of a second.
constexpr double scrollUnits = 100;

} // namespace

Timeline::Timeline(workspace::Editor& editor, QWidget* parent) : QAbstractScrollArea(parent), editor_(editor) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(static_cast<int>(TimelineLayout::laneHeight / 3));
    connect(&editor.preview(), &scene::Preview::changed, this, &Timeline::syncToPreview);
    connect(&editor.preview(), &scene::Preview::stateChanged, this, &Timeline::syncToPreview);
    connect(&editor.document(), &document::Document::selectionChanged, this, &Timeline::syncToPreview);
    connect(&editor, &workspace::Editor::selectedEventChanged, this, &Timeline::syncToPreview);
    connect(&editor.document(), &document::Document::scenarioChanged, this, [this] {
        span_.reset();
        drag_ = Drag::None;
    });
    syncToPreview();
}

TimelineLayout Timeline::laneLayout() const {
    const double from = horizontalScrollBar()->value() / scrollUnits;
    return {viewport()->size(), from, from + std::min(span_.value_or(length_), length_),
            static_cast<double>(verticalScrollBar()->value())};
}

void Timeline::zoom(double factor, double at) {
    const TimelineLayout before = laneLayout();
    const double span = std::max(minSpan, (before.to - before.from) / factor);
    span_ = span < length_ ? std::optional(span) : std::nullopt;
    syncToPreview();
    horizontalScrollBar()->setValue(qRound((at - (at - before.from) * span / (before.to - before.from)) * scrollUnits));
}

// Beside wrapped text a layout takes this for the least height, and would push that text out of the panel.
QSize Timeline::sizeHint() const {
    return {600, static_cast<int>(TimelineLayout::rulerHeight + TimelineLayout::laneHeight)};
}

// A run that outlasts the scenario lengthens the timeline in large steps, so that its markers do not drift.
double Timeline::totalLength() const {
    const scene::Preview& preview = editor_.preview();
    const double played = preview.recording().lastTime();
    double length = std::max(preview.worldDef().scenario().duration, 0.5) * 1.04;
    while (length < played) {
        length *= 1.5;
    }
    return length;
}

void Timeline::syncToPreview() {
    const scene::Preview& preview = editor_.preview();
    if (drag_ == Drag::None) {
        length_ = totalLength();
    }
    const double span = std::min(span_.value_or(length_), length_);
    QScrollBar* horizontalBar = horizontalScrollBar();
    horizontalBar->setRange(0, static_cast<int>(std::ceil((length_ - span) * scrollUnits)));
    horizontalBar->setPageStep(qRound(span * scrollUnits));
    horizontalBar->setSingleStep(std::max(1, horizontalBar->pageStep() / 20));
    const double lanesHeight = viewport()->height() - TimelineLayout::rulerHeight;
    const auto lanes = static_cast<double>(preview.recording().latestWorldDef()->scenario().actors.size());
    verticalScrollBar()->setRange(0, std::max(0, qRound(lanes * TimelineLayout::laneHeight - lanesHeight)));
    verticalScrollBar()->setPageStep(qRound(lanesHeight));

    const TimelineLayout layout = laneLayout();
    const double now = preview.time();
    if (std::exchange(shownTime_, now) != now && drag_ == Drag::None && (now < layout.from || now > layout.to)) {
        horizontalBar->setValue(qRound((now - span * 0.1) * scrollUnits));
    }
    viewport()->update();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.save();
    paintTimeline(painter, laneLayout(), editor_);
    painter.restore();
    if (hasFocus()) {
        painter.setPen(controls::theme().accent);
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    }
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    syncToPreview();
}

const Event* Timeline::eventAt(const QPointF& point, std::string_view lane) const {
    const scene::Preview& preview = editor_.preview();
    const TimelineLayout layout = laneLayout();
    const double t = layout.timeAt(point.x());
    const double tolerance = grabPixels * layout.secondsPerPixel();
    const auto pickCost = [&](const Event& it) {
        return std::pair(it.kind() == EventKind::Footstep, std::abs(it.t - t));
    };
    const Event* nearest = nullptr;
    for (const Event& event : eventsBetween(preview.events(), t - tolerance, t + tolerance)) {
        if (hasMarker(event) && laneNameOf(event, preview.worldDef().scenario()) == lane &&
            (!nearest || pickCost(event) < pickCost(*nearest))) {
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

Timeline::HitTest Timeline::hitTest(const QPointF& point) const {
    const TimelineLayout layout = laneLayout();
    const Scenario& played = editor_.preview().recording().latestWorldDef()->scenario();
    const Scenario* documentScenario = editor_.document().scenario();
    const auto lane = layout.laneAt(point.y());
    HitTest hit;
    hit.onDuration =
        !lane && documentScenario && std::abs(layout.xOf(documentScenario->duration) - 3 - point.x()) <= grabPixels;
    if (!lane || *lane >= played.actors.size()) {
        return hit;
    }
    hit.actor = documentScenario ? documentScenario->actors.indexOf(played.actors[*lane].name) : std::nullopt;
    if (point.x() < layout.namesWidth) {
        return hit;
    }
    if (point.y() >= layout.lane(*lane).center().y()) {
        hit.event = eventAt(point, played.actors[*lane].name);
        return hit;
    }
    double nearest = grabPixels;
    for (std::size_t i = 0; hit.actor && i < documentScenario->actors[*hit.actor].script.size(); ++i) {
        if (const double distance = std::abs(layout.xOf(documentScenario->actors[*hit.actor].script[i].at) - point.x());
            distance <= nearest) {
            nearest = distance;
            hit.step = i;
        }
    }
    return hit;
}

double Timeline::snappedTimeAt(double x) const {
    const TimelineLayout layout = laneLayout();
    const double parts = layout.secondsPerPixel() > 0.04 ? 10 : layout.secondsPerPixel() > 0.002 ? 100 : 1000;
    return std::max(0.0, std::round(layout.timeAt(x) * parts) / parts);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    document::Document& document = editor_.document();
    const Path actors = document.scenarioPath() / "actors";
    grabbed_ = hitTest(event->position());
    pressedX_ = event->position().x();
    moved_ = false;
    if (pressedX_ < TimelineLayout::namesWidth) {
        document.select(grabbed_.actor ? document::Selection{actors / *grabbed_.actor} : document::Selection{});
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
        const HitTest hit = hitTest(event->position());
        viewport()->setCursor(hit.step || hit.onDuration ? Qt::SizeHorCursor
                              : hit.event                ? Qt::PointingHandCursor
                                                         : Qt::ArrowCursor);
        return;
    }
    if (!moved_ && (drag_ == Drag::Scrub || std::abs(x - pressedX_) > 3)) {
        moved_ = true;
        if (drag_ == Drag::Step || drag_ == Drag::Duration) {
            transaction_ = editor_.document().beginTransaction(drag_ == Drag::Step ? tr("Move script step")
                                                                                   : tr("Change duration"));
        }
    }
    if (moved_) {
        dragTo(x);
    }
}

void Timeline::dragTo(double x) {
    const std::size_t scenario = editor_.document().scenarioIndex();
    const double t = std::min(snappedTimeAt(x), length_ * 1.5);
    switch (drag_) {
    case Drag::Scrub:
        editor_.preview().requestSeek(std::clamp(laneLayout().timeAt(x), 0.0, length_));
        break;
    case Drag::Loop:
        editor_.preview().setLoopRange(
            scene::TimeRange{std::min(t, snappedTimeAt(pressedX_)), std::max(t, snappedTimeAt(pressedX_))});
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
    syncToPreview();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    const HitTest hit = hitTest(event->position());
    if (hit.actor && !hit.step && !hit.event && event->position().x() >= TimelineLayout::namesWidth) {
        showMenu(event->pos());
    }
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->pos());
}

void Timeline::showMenu(const QPoint& point) {
    const HitTest hit = hitTest(point);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (hit.event) {
        goToEvent(editor_, *hit.event);
        menu->addActions({editor_.action(workspace::commands::eventExpect),
                          editor_.action(workspace::commands::eventApplySuggestion)});
    } else if (hit.step) {
        ScriptEdits::fillStepMenu(*menu, editor_, *hit.actor, *hit.step);
    } else if (hit.actor) {
        const bool onName = point.x() < TimelineLayout::namesWidth;
        ScriptEdits::fillNewStepMenu(*menu, editor_, *hit.actor,
                                     onName ? editor_.preview().time() : snappedTimeAt(point.x()));
    }
    menu->addSeparator();
    menu->addActions({editor_.action(workspace::commands::playtestLoopFrom),
                      editor_.action(workspace::commands::playtestLoopTo),
                      editor_.action(workspace::commands::playtestClearLoop)});
    menu->popup(viewport()->mapToGlobal(point));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom(std::pow(1.3, event->angleDelta().y() / 120.0), laneLayout().timeAt(event->position().x()));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || verticalScrollBar()->maximum() == 0) {
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    scene::Preview& preview = editor_.preview();
    if (event->key() == Qt::Key_Escape && transaction_.active()) {
        transaction_.cancel();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        preview.requestStep(event->key() == Qt::Key_Left ? -1 : 1);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        preview.requestSeek(event->key() == Qt::Key_Home ? 0 : preview.recording().lastTime());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool Timeline::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const HitTest hit = hitTest(help->pos());
    QString text = tr("Drag to scrub, and with Shift to loop a range. Double-click a lane to add a script step. Ctrl "
                      "and the wheel zoom.");
    if (hit.event) {
        text = tr("%1. %2").arg(headlineOf(*hit.event), io::translated(hit.event->reason.sentence));
    } else if (hit.step) {
        const ScriptStep& step = editor_.document().scenario()->actors[*hit.actor].script[*hit.step];
        text = tr("%1 s: %2").arg(controls::numberText(step.at, 3), summaryOf(step));
    } else if (hit.onDuration) {
        text = tr("The end of the scenario. Drag it to change the duration.");
    }
    QToolTip::showText(help->globalPos(), controls::plainToolTip(text), viewport(),
                       QRect(help->pos() - QPoint(4, 4), QSize(8, 8)));
    return true;
}

} // namespace tiltyard::playtest
