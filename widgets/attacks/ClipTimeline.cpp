#include "widgets/attacks/ClipTimeline.h"

#include "core/authoring/attacks/SuggestTiming.h"
#include "core/io/QtText.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <algorithm>

namespace tiltyard::attacks {
namespace {

constexpr double grabPixels = 6;

QPolygonF speedsOf(const ResolvedLoadout& resolvedLoadout, const Attack& attack, Hand hand) {
    QPolygonF speeds;
    for (const melee::SwingSample& sample : authoring::wholeClipPath(resolvedLoadout, attack, hand).samples) {
        speeds << QPointF(sample.clipTime, sample.tipSpeed);
    }
    return speeds;
}

} // namespace

ClipTimeline::ClipTimeline(AttacksViewModel& viewModel, QWidget* parent) : QWidget(parent), viewModel_(viewModel) {
    setObjectName("attacks.timeline");
    setAccessibleName(tr("Clip timeline"));
    setToolTip(controls::plainToolTip(
        tr("Drag to scrub, or drag a window, its ends or the trim. Double-click to add a window. "
           "With the keyboard: arrows scrub, I and O set the window's start and end.")));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFixedHeight(fontMetrics().height() * 4 + 2);
    connect(&viewModel, &AttacksViewModel::changed, this, &ClipTimeline::refresh);
    connect(&viewModel.preview(), &scene::Preview::changed, this, qOverload<>(&QWidget::update));
}

void ClipTimeline::refresh() {
    const Attack* attack = viewModel_.attack();
    const Guard* guard = viewModel_.guard();
    strip_.attack = attack ? std::optional(*attack) : std::nullopt;
    strip_.guard = guard ? std::optional(*guard) : std::nullopt;
    Attack played;
    if (attack) {
        played = {.clip = attack->clip, .rootMotion = attack->rootMotion, .mirror = attack->mirror};
    } else if (guard) {
        played = {.clip = guard->clip, .mirror = guard->mirror};
    }
    if (played != speedsAttack_ || loadoutRevision_ != viewModel_.loadoutRevision()) {
        const ResolvedLoadout& resolvedLoadout = viewModel_.resolvedLoadout();
        const Clip* clip = melee::clipOf(resolvedLoadout.rig, played);
        strip_.duration = clip ? clip->duration : 0;
        strip_.speed = speedsOf(resolvedLoadout, played, Hand::Right);
        strip_.leftSpeed = resolvedLoadout.offhand ? speedsOf(resolvedLoadout, played, Hand::Left) : QPolygonF();
        speedsAttack_ = played;
        loadoutRevision_ = viewModel_.loadoutRevision();
    }
    update();
}

StripLayout ClipTimeline::stripLayout() const {
    const QRectF all = QRectF(rect()).adjusted(8, 0, -8, -4);
    const double ruler = fontMetrics().height();
    return {QRectF(all.topLeft(), QSizeF(all.width(), ruler)), all.adjusted(0, ruler, 0, 0),
            std::max(strip_.duration, 1e-3)};
}

QPoint ClipTimeline::pointAt(double clipTime) const {
    return QPointF(stripLayout().xOf(clipTime), stripLayout().lane.center().y()).toPoint();
}

std::optional<ClipMarker> ClipTimeline::markerAt(const QPointF& position) const {
    const StripLayout layout = stripLayout();
    if (!viewModel_.movePath() || strip_.duration <= 0 || position.y() < layout.lane.top()) {
        return std::nullopt;
    }
    if (strip_.guard) {
        return ClipMarker{ClipMarker::Kind::Hold, 0, layout.timeAt(position.x())};
    }
    const std::vector<ClipMarker> markers = markersOf(*strip_.attack, strip_.duration);
    const auto distance = [&](const ClipMarker& marker) {
        return std::abs(layout.xOf(std::min(marker.time, strip_.duration)) - position.x());
    };
    if (const ClipMarker nearest = std::ranges::min(markers, {}, distance); distance(nearest) <= grabPixels) {
        return nearest;
    }
    const double time = layout.timeAt(position.x());
    for (std::size_t i = 0; strip_.attack->windows && i < strip_.attack->windows->size(); ++i) {
        if (const HitWindow& window = (*strip_.attack->windows)[i]; window.from <= time && time <= window.to) {
            return ClipMarker{ClipMarker::Kind::WholeWindow, i, window.from};
        }
    }
    return std::nullopt;
}

void ClipTimeline::editAttack(const QString& name, const std::function<void(Attack&)>& change) {
    if (const auto path = viewModel_.movePath(); path && strip_.attack && strip_.duration > 0) {
        viewModel_.document().edit(name, [&](Project& project) { change(project.attacks.edit(path->index(1))); });
    }
}

void ClipTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(QFontInfo(small).pixelSize() - 1);
    painter.setFont(small);
    strip_.paint(painter, stripLayout(), viewModel_.clipTime());
    if (hasFocus()) {
        painter.setPen(controls::theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(stripLayout().lane);
    }
}

void ClipTimeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const double time = stripLayout().timeAt(event->position().x());
    grab_.reset();
    if (const auto marker = markerAt(event->position())) {
        grab_ = Grab{*marker, marker->time - time, *viewModel_.movePath()};
        drag_ = viewModel_.document().beginTransaction(strip_.guard ? tr("Set hold") : tr("Change timing"));
    }
    viewModel_.scrubTo(std::clamp(time, 0.0, strip_.duration));
}

void ClipTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const auto marker = markerAt(event->position());
        setCursor(!marker                                         ? Qt::ArrowCursor
                  : marker->kind == ClipMarker::Kind::WholeWindow ? Qt::OpenHandCursor
                                                                  : Qt::SizeHorCursor);
        return;
    }
    const double time = stripLayout().timeAt(event->position().x());
    if (grab_) {
        drag_.update([&](Project& project) {
            if (grab_->marker.kind == ClipMarker::Kind::Hold) {
                moveHold(project.guards.edit(grab_->move.index(1)), time, strip_.duration);
            } else {
                moveMarker(project.attacks.edit(grab_->move.index(1)), grab_->marker, time + grab_->offset,
                           strip_.duration);
            }
        });
    }
    viewModel_.scrubTo(std::clamp(time, 0.0, strip_.duration));
}

void ClipTimeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drag_.commit();
        grab_.reset();
    }
}

void ClipTimeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !markerAt(event->position())) {
        editAttack(tr("Add window"), [&](Attack& attack) {
            addWindow(attack, stripLayout().timeAt(event->position().x()), strip_.duration);
        });
    }
}

void ClipTimeline::contextMenuEvent(QContextMenuEvent* event) {
    if (!strip_.attack || !viewModel_.movePath() || drag_.active()) {
        return;
    }
    const double time = event->reason() == QContextMenuEvent::Mouse ? stripLayout().timeAt(event->pos().x())
                                                                    : viewModel_.clipTime().value_or(0);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addEdit = [&](const QString& text, const QString& step, const std::function<void(Attack&)>& change) {
        return menu->addAction(text, this, [this, step, change] { editAttack(step, change); });
    };
    const double duration = strip_.duration;
    addEdit(tr("Add a Window Here"), tr("Add window"), [=](Attack& attack) { addWindow(attack, time, duration); });
    addEdit(tr("Allow the Next Swing from Here"), tr("Change timing"),
            [=](Attack& attack) { moveMarker(attack, {ClipMarker::Kind::Cancel}, time, duration); });
    const std::vector<HitWindow> windows = effectiveWindows(*strip_.attack, duration);
    const auto under = std::ranges::find_if(
        windows, [time](const HitWindow& window) { return window.from <= time && time <= window.to; });
    if (under != windows.end()) {
        const auto index = under - windows.begin();
        menu->addSeparator();
        for (const Hand hand : allValues<Hand>()) {
            QAction* action = addEdit(io::translated(labelOf(hand)), tr("Change hand"), [=](Attack& attack) {
                attack.windows = windows;
                (attack.windows->begin() + index)->hand = hand;
            });
            action->setCheckable(true);
            action->setChecked(hand == under->hand);
        }
        menu->addSeparator();
        addEdit(tr("Remove the Window"), tr("Remove window"), [=](Attack& attack) {
            attack.windows = windows;
            attack.windows->erase(attack.windows->begin() + index);
        })->setIcon(controls::icon("remove"));
    }
    menu->popup(event->globalPos());
}

void ClipTimeline::keyPressEvent(QKeyEvent* event) {
    const double now = viewModel_.clipTime().value_or(0);
    const int key = event->key();
    if (key == Qt::Key_Escape && drag_.active()) {
        drag_.cancel();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        viewModel_.scrubTo(std::clamp(now + (key == Qt::Key_Left ? -1.0 : 1.0) / 30, 0.0, strip_.duration));
    } else if (key == Qt::Key_I || key == Qt::Key_O) {
        editAttack(tr("Change timing"), [&](Attack& attack) {
            std::vector<ClipMarker> markers = markersOf(attack, strip_.duration);
            const auto wanted = key == Qt::Key_I ? ClipMarker::Kind::WindowStart : ClipMarker::Kind::WindowEnd;
            std::erase_if(markers, [wanted](const ClipMarker& marker) { return marker.kind != wanted; });
            if (!markers.empty()) {
                moveMarker(attack,
                           std::ranges::min(markers, {},
                                            [now](const ClipMarker& marker) { return std::abs(marker.time - now); }),
                           now, strip_.duration);
            }
        });
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tiltyard::attacks
