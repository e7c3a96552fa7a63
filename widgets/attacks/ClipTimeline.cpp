#include "widgets/attacks/ClipTimeline.h"

#include "core/analysis/attacks/SuggestTiming.h"
#include "core/io/QtText.h"
#include "widgets/attacks/Practice.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <algorithm>

namespace tiltyard {
namespace {

constexpr double gripPixels = 6;

QPolygonF speedsOf(const Kit& kit, const Attack& attack, Hand hand) {
    QPolygonF speeds;
    for (const SwingSample& sample : wholeClipPath(kit, attack, hand).samples) {
        speeds << QPointF(sample.clipTime, sample.tipSpeed);
    }
    return speeds;
}

} // namespace

ClipTimeline::ClipTimeline(Practice& practice, QWidget* parent) : QWidget(parent), practice_(practice) {
    setObjectName("attacks.timeline");
    setAccessibleName(tr("Clip timeline"));
    setToolTip(plainToolTip(tr("Drag to scrub, or drag a window, its ends or the trim. Double-click to add a window. "
                               "With the keyboard: arrows scrub, I and O set the window's start and end.")));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFixedHeight(fontMetrics().height() * 4 + 2);
    connect(&practice, &Practice::changed, this, &ClipTimeline::refresh);
    connect(&practice.preview(), &Preview::changed, this, qOverload<>(&QWidget::update));
}

void ClipTimeline::refresh() {
    const Attack* attack = practice_.attack();
    const Guard* guard = practice_.guard();
    strip_.attack = attack ? std::optional(*attack) : std::nullopt;
    strip_.guard = guard ? std::optional(*guard) : std::nullopt;
    Attack played;
    if (attack) {
        played = {.clip = attack->clip, .rootMotion = attack->rootMotion, .mirror = attack->mirror};
    } else if (guard) {
        played = {.clip = guard->clip, .mirror = guard->mirror};
    }
    if (played != traced_ || kitRevision_ != practice_.kitRevision()) {
        const Kit& kit = practice_.kit();
        const Clip* clip = clipOf(kit.rig, played);
        strip_.duration = clip ? clip->duration : 0;
        strip_.speed = speedsOf(kit, played, Hand::Right);
        strip_.leftSpeed = kit.offhand ? speedsOf(kit, played, Hand::Left) : QPolygonF();
        traced_ = played;
        kitRevision_ = practice_.kitRevision();
    }
    update();
}

StripLayout ClipTimeline::layOut() const {
    const QRectF all = QRectF(rect()).adjusted(8, 0, -8, -4);
    const double ruler = fontMetrics().height();
    return {QRectF(all.topLeft(), QSizeF(all.width(), ruler)), all.adjusted(0, ruler, 0, 0),
            std::max(strip_.duration, 1e-3)};
}

QPoint ClipTimeline::pointAt(double clipTime) const {
    return QPointF(layOut().xOf(clipTime), layOut().lane.center().y()).toPoint();
}

std::optional<ClipMark> ClipTimeline::markAt(const QPointF& position) const {
    const StripLayout layout = layOut();
    if (!practice_.movePath() || strip_.duration <= 0 || position.y() < layout.lane.top()) {
        return std::nullopt;
    }
    if (strip_.guard) {
        return ClipMark{ClipMark::Kind::Hold, 0, layout.timeAt(position.x())};
    }
    const std::vector<ClipMark> marks = marksOf(*strip_.attack, strip_.duration);
    const auto gap = [&](const ClipMark& mark) {
        return std::abs(layout.xOf(std::min(mark.time, strip_.duration)) - position.x());
    };
    if (const ClipMark nearest = std::ranges::min(marks, {}, gap); gap(nearest) <= gripPixels) {
        return nearest;
    }
    const double time = layout.timeAt(position.x());
    for (std::size_t i = 0; strip_.attack->windows && i < strip_.attack->windows->size(); ++i) {
        if (const Window& window = (*strip_.attack->windows)[i]; window.from <= time && time <= window.to) {
            return ClipMark{ClipMark::Kind::WholeWindow, i, window.from};
        }
    }
    return std::nullopt;
}

void ClipTimeline::editAttack(const QString& name, const std::function<void(Attack&)>& change) {
    if (const auto path = practice_.movePath(); path && strip_.attack && strip_.duration > 0) {
        practice_.document().edit(name, [&](Project& project) { change(project.attacks.edit(path->index(1))); });
    }
}

void ClipTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(QFontInfo(small).pixelSize() - 1);
    painter.setFont(small);
    strip_.paint(painter, layOut(), practice_.clipTime());
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(layOut().lane);
    }
}

void ClipTimeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const double time = layOut().timeAt(event->position().x());
    hold_.reset();
    if (const auto mark = markAt(event->position())) {
        hold_ = Hold{*mark, mark->time - time, *practice_.movePath()};
        drag_ = practice_.document().begin(strip_.guard ? tr("Set hold") : tr("Change timing"));
    }
    practice_.scrubTo(std::clamp(time, 0.0, strip_.duration));
}

void ClipTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const auto mark = markAt(event->position());
        setCursor(!mark                                       ? Qt::ArrowCursor
                  : mark->kind == ClipMark::Kind::WholeWindow ? Qt::OpenHandCursor
                                                              : Qt::SizeHorCursor);
        return;
    }
    const double time = layOut().timeAt(event->position().x());
    if (hold_) {
        drag_.update([&](Project& project) {
            if (hold_->mark.kind == ClipMark::Kind::Hold) {
                moveHold(project.guards.edit(hold_->move.index(1)), time, strip_.duration);
            } else {
                moveMark(project.attacks.edit(hold_->move.index(1)), hold_->mark, time + hold_->offset,
                         strip_.duration);
            }
        });
    }
    practice_.scrubTo(std::clamp(time, 0.0, strip_.duration));
}

void ClipTimeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drag_.commit();
        hold_.reset();
    }
}

void ClipTimeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !markAt(event->position())) {
        editAttack(tr("Add window"),
                   [&](Attack& attack) { addWindow(attack, layOut().timeAt(event->position().x()), strip_.duration); });
    }
}

void ClipTimeline::contextMenuEvent(QContextMenuEvent* event) {
    if (!strip_.attack || !practice_.movePath() || drag_.active()) {
        return;
    }
    const double time = event->reason() == QContextMenuEvent::Mouse ? layOut().timeAt(event->pos().x())
                                                                    : practice_.clipTime().value_or(0);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, const QString& step, const std::function<void(Attack&)>& change) {
        return menu->addAction(text, this, [this, step, change] { editAttack(step, change); });
    };
    const double duration = strip_.duration;
    offer(tr("Add a Window Here"), tr("Add window"), [=](Attack& attack) { addWindow(attack, time, duration); });
    offer(tr("Allow the Next Swing from Here"), tr("Change timing"),
          [=](Attack& attack) { moveMark(attack, {ClipMark::Kind::Cancel}, time, duration); });
    const std::vector<Window> windows = windowsShown(*strip_.attack, duration);
    const auto under = std::ranges::find_if(
        windows, [time](const Window& window) { return window.from <= time && time <= window.to; });
    if (under != windows.end()) {
        const auto index = under - windows.begin();
        menu->addSeparator();
        for (const Hand hand : every<Hand>()) {
            QAction* action = offer(translated(labelOf(hand)), tr("Change hand"), [=](Attack& attack) {
                attack.windows = windows;
                (attack.windows->begin() + index)->hand = hand;
            });
            action->setCheckable(true);
            action->setChecked(hand == under->hand);
        }
        menu->addSeparator();
        offer(tr("Remove the Window"), tr("Remove window"), [=](Attack& attack) {
            attack.windows = windows;
            attack.windows->erase(attack.windows->begin() + index);
        })->setIcon(icon("remove"));
    }
    menu->popup(event->globalPos());
}

void ClipTimeline::keyPressEvent(QKeyEvent* event) {
    const double now = practice_.clipTime().value_or(0);
    const int key = event->key();
    if (key == Qt::Key_Escape && drag_.active()) {
        drag_.cancel();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        practice_.scrubTo(std::clamp(now + (key == Qt::Key_Left ? -1.0 : 1.0) / 30, 0.0, strip_.duration));
    } else if (key == Qt::Key_I || key == Qt::Key_O) {
        editAttack(tr("Change timing"), [&](Attack& attack) {
            std::vector<ClipMark> marks = marksOf(attack, strip_.duration);
            const auto wanted = key == Qt::Key_I ? ClipMark::Kind::WindowStart : ClipMark::Kind::WindowEnd;
            std::erase_if(marks, [wanted](const ClipMark& mark) { return mark.kind != wanted; });
            if (!marks.empty()) {
                moveMark(attack,
                         std::ranges::min(marks, {}, [now](const ClipMark& mark) { return std::abs(mark.time - now); }),
                         now, strip_.duration);
            }
        });
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tiltyard
