#include "widgets/flyers/ReachView.h"

#include "widgets/controls/Numbers.h"
#include "widgets/controls/Theme.h"
#include "widgets/flyers/FlightDrawing.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace tiltyard::flyers {
namespace {

void paintOutcome(QPainter& painter, const QRectF& cell, previews::TrialOutcome outcome, double fraction) {
    if (outcome == previews::TrialOutcome::Outside) {
        return;
    }
    const QColor color = colorOf(render::ViewportPalette::of(controls::theme().dark()), outcome, fraction);
    if (outcome == previews::TrialOutcome::Arrived || outcome == previews::TrialOutcome::StartBlocked) {
        painter.fillRect(cell, outcome == previews::TrialOutcome::StartBlocked ? controls::theme().border : color);
        return;
    }
    const double inset = cell.width() * 0.2;
    const QRectF mark = cell.adjusted(inset, inset, -inset, -inset);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(Qt::NoBrush);
    if (outcome == previews::TrialOutcome::Stuck) {
        painter.drawLine(mark.topLeft(), mark.bottomRight());
        painter.drawLine(mark.topRight(), mark.bottomLeft());
    } else if (outcome == previews::TrialOutcome::Orbiting) {
        painter.drawEllipse(mark);
    } else {
        const QPointF middle = mark.center();
        painter.drawPolygon(QPolygonF{{middle.x(), mark.top()},
                                      {mark.right(), middle.y()},
                                      {middle.x(), mark.bottom()},
                                      {mark.left(), middle.y()}});
    }
}

} // namespace

ReachView::ReachView(QWidget* parent) : QWidget(parent) {
    setObjectName("flyers.reachView");
    setAccessibleName(tr("Reach map"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void ReachView::setMap(const previews::ReachMap& map, bool stale) {
    map_ = map;
    stale_ = stale;
    hovered_.reset();
    update();
}

QSize ReachView::minimumSizeHint() const {
    return {260, 90};
}

double ReachView::cellSize() const {
    return std::min(width() * 0.5 / static_cast<double>(std::max<std::size_t>(map_.columns, 1)),
                    height() / static_cast<double>(std::max<std::size_t>(map_.rows(), 1)));
}

QRectF ReachView::cellRect(std::size_t cell) const {
    const std::size_t row = cell / map_.columns;
    const double side = cellSize();
    return {static_cast<double>(cell % map_.columns) * side, static_cast<double>(row) * side, side, side};
}

std::optional<std::size_t> ReachView::cellAt(const QPointF& pixel) const {
    for (std::size_t i = 0; i < map_.cells.size(); ++i) {
        if (cellRect(i).contains(pixel)) {
            return i;
        }
    }
    return std::nullopt;
}

void ReachView::paintEvent(QPaintEvent* /*event*/) {
    if (map_.cells.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(stale_ ? 0.45 : 1);
    painter.fillRect(cellRect(0).united(cellRect(map_.cells.size() - 1)), controls::theme().field);
    const double slowest = std::max(map_.maxArrivalTime(), 1e-6);
    for (std::size_t i = 0; i < map_.cells.size(); ++i) {
        paintOutcome(painter, cellRect(i).adjusted(0.4, 0.4, -0.4, -0.4), map_.cells[i].result.outcome,
                     map_.cells[i].result.t / slowest);
    }
    const Vec3 goal = (map_.goalPoint - map_.cells.front().start) / map_.spacing * cellSize();
    painter.setOpacity(1);
    painter.setPen(QPen(controls::theme().panel, 1.5));
    painter.setBrush(controls::theme().text);
    painter.drawEllipse(cellRect(0).center() + QPointF(goal.x, goal.z), 4, 4);
    if (hovered_) {
        painter.setPen(QPen(controls::theme().text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cellRect(*hovered_));
    }
    paintLegend(painter);
}

void ReachView::paintLegend(QPainter& painter) const {
    const double left = cellRect(map_.columns - 1).right() + 14;
    const double line = fontMetrics().height() + 3;
    double top = 0;
    const auto write = [&](double indent, const QString& text, const QColor& color) {
        const QRectF box(left + indent, top, width() - left - indent, line);
        painter.setPen(color);
        painter.drawText(box, Qt::AlignVCenter,
                         fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width())));
        top += line;
    };
    if (hovered_) {
        write(0, describe(map_.cells[*hovered_].result), controls::theme().text);
    } else {
        write(0, stale_ ? tr("The project has changed. Map it again.") : tr("Click a start to watch it."),
              stale_ ? controls::theme().warning : controls::theme().mutedText);
    }
    const auto entry = [&](previews::TrialOutcome outcome, const QString& text) {
        if (map_.count(outcome) > 0 || outcome == previews::TrialOutcome::Arrived) {
            paintOutcome(painter, {left, top + (line - 12) / 2, 12, 12}, outcome, 0);
            write(18, text, controls::theme().text);
        }
    };
    const auto count = [&](previews::TrialOutcome outcome) { return static_cast<int>(map_.count(outcome)); };
    entry(previews::TrialOutcome::Arrived, tr("Arrive: %1").arg(count(previews::TrialOutcome::Arrived)));
    if (count(previews::TrialOutcome::Arrived) > 0) {
        paintOutcome(painter, {left, top + (line - 12) / 2, 12, 12}, previews::TrialOutcome::Arrived, 1);
        write(18, tr("The slowest takes %1 s").arg(controls::numberText(map_.maxArrivalTime(), 1)),
              controls::theme().text);
    }
    entry(previews::TrialOutcome::Stuck, tr("Get stuck: %1").arg(count(previews::TrialOutcome::Stuck)));
    entry(previews::TrialOutcome::Orbiting, tr("Circle the goal: %1").arg(count(previews::TrialOutcome::Orbiting)));
    entry(previews::TrialOutcome::TimedOut, tr("Take over %1 s: %2")
                                                .arg(controls::numberText(map_.seconds, 0))
                                                .arg(count(previews::TrialOutcome::TimedOut)));
    entry(previews::TrialOutcome::StartBlocked,
          tr("Have no room: %1").arg(count(previews::TrialOutcome::StartBlocked)));
}

void ReachView::hover(std::optional<std::size_t> cell) {
    if (std::exchange(hovered_, cell) != cell) {
        setAccessibleDescription(cell ? describe(map_.cells[*cell].result) : QString());
        update();
        emit hoverChanged();
    }
}

void ReachView::pickHovered() {
    if (hovered_ && previews::wasFlown(map_.cells[*hovered_].result.outcome)) {
        emit picked(*hovered_);
    }
}

void ReachView::mouseMoveEvent(QMouseEvent* event) {
    hover(cellAt(event->position()));
}

void ReachView::mousePressEvent(QMouseEvent* event) {
    hover(cellAt(event->position()));
    if (event->button() == Qt::LeftButton) {
        pickHovered();
    }
}

void ReachView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        pickHovered();
    } else if (!map_.cells.empty() && (sideways || key == Qt::Key_Up || key == Qt::Key_Down)) {
        const std::size_t size = map_.cells.size();
        const std::size_t stride = sideways ? 1 : map_.columns;
        hover(!hovered_ ? 0
                        : (*hovered_ + (key == Qt::Key_Right || key == Qt::Key_Down ? stride : size - stride)) % size);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ReachView::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

} // namespace tiltyard::flyers
