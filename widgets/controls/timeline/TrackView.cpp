#include "widgets/controls/timeline/TrackView.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/controls/timeline/TrackPainting.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::controls {

TrackView::TrackView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(20);
    verticalScrollBar()->setSingleStep(8);
    makeButtons();
}

void TrackView::makeButtons() {
    snapButton_ = iconButton("snap", tr("Snap to frames. Hold Ctrl while dragging for the opposite"));
    snapButton_->setObjectName("timeline.snap");
    snapButton_->setCheckable(true);
    snapButton_->setChecked(options_.snaps);
    connect(snapButton_, &QToolButton::clicked, this, [this](bool snaps) {
        setOptions({options_.unit, options_.frameRate, snaps});
    });

    optionsButton_ = iconButton("more", tr("Units, frame rate and zoom"));
    optionsButton_->setObjectName("timeline.options");
    connect(optionsButton_, &QToolButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addViewEntries(*menu);
        menu->popup(optionsButton_->mapToGlobal(optionsButton_->rect().bottomLeft()));
    });
    for (QToolButton* button : {snapButton_, optionsButton_}) {
        button->setParent(this);
        button->setIconSize({14, 14});
    }
}

void TrackView::addViewEntries(QMenu& menu) {
    const auto addChoice = [this](QMenu& to, QActionGroup* group, const QString& text, bool chosen,
                                  const TimelineOptions& options) {
        QAction* action = group->addAction(to.addAction(text, this, [this, options] { setOptions(options); }));
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    auto* units = new QActionGroup(&menu);
    for (const TimeUnit unit : {TimeUnit::Frames, TimeUnit::Seconds}) {
        addChoice(menu, units, unit == TimeUnit::Frames ? tr("Frames") : tr("Seconds"), options_.unit == unit,
                  {unit, options_.frameRate, options_.snaps});
    }
    QMenu* rateMenu = menu.addMenu(tr("Frame Rate"));
    auto* rates = new QActionGroup(&menu);
    addChoice(*rateMenu, rates, tr("The Clip's Own (%1 fps)").arg(numberText(content_.frameRate, 2)),
              options_.frameRate == 0, {options_.unit, 0, options_.snaps});
    for (const int rate : TimelineOptions::frameRates) {
        addChoice(*rateMenu, rates, tr("%1 fps").arg(rate), options_.frameRate == rate,
                  {options_.unit, rate, options_.snaps});
    }
    menu.addSeparator();
    menu.addAction(tr("Zoom In") + "\t+", this, [this] { zoomAtPlayhead(1.5); });
    menu.addAction(tr("Zoom Out") + "\t-", this, [this] { zoomAtPlayhead(1 / 1.5); })->setEnabled(zoom_ > 1);
    menu.addAction(tr("Zoom to Fit"), this, [this] { zoomAtPlayhead(0); })->setEnabled(zoom_ > 1);
}

void TrackView::setContent(TimelineContent content) {
    zoom_ = content.duration == content_.duration ? zoom_ : 1;
    content_ = std::move(content);
    for (QToolButton* button : {snapButton_, optionsButton_}) {
        button->setVisible(!content_.tracks.empty());
    }
    updateScrollBars();
}

void TrackView::setPlayhead(double time) {
    if (std::exchange(playhead_, time) == time) {
        return;
    }
    const TrackLayout layout = trackLayout();
    if (const double x = layout.xOf(time); !gesture_ && (x < layout.lanes().left() || x > layout.lanes().right())) {
        horizontalScrollBar()->setValue(qRound(time * layout.pixelsPerSecond() - layout.lanes().width() / 5));
    }
    viewport()->update();
}

void TrackView::setOptions(const TimelineOptions& options) {
    options_ = options;
    options_.save();
    snapButton_->setChecked(options.snaps);
    viewport()->update();
    emit formatChanged();
}

TimeFormat TrackView::format() const {
    return {options_.unit, options_.frameRate > 0 ? options_.frameRate : content_.frameRate};
}

TrackLayout TrackView::trackLayout() const {
    return {content_, viewport()->size(), static_cast<double>(fontMetrics().height()), zoom_,
            QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value())};
}

void TrackView::zoomBy(double factor, double x) {
    constexpr double minFramesShown = 4;
    const double time = trackLayout().timeAt(x);
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(1.0, content_.duration * format().frameRate / minFramesShown));
    updateScrollBars();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(trackLayout().xOf(time) - x));
}

void TrackView::zoomAtPlayhead(double factor) {
    const TrackLayout layout = trackLayout();
    zoomBy(factor, std::max(layout.lanes().left(), std::min(layout.xOf(playhead_), layout.lanes().right())));
}

double TrackView::snapped(double time, Qt::KeyboardModifiers modifiers) const {
    if (options_.snaps != modifiers.testFlag(Qt::ControlModifier)) {
        return clamped(format().nearestFrame(time));
    }
    const double stepsPerSecond = trackLayout().pixelsPerSecond() > 1500 ? 1000 : 100;
    return clamped(std::round(time * stepsPerSecond) / stepsPerSecond);
}

QSize TrackView::sizeHint() const {
    return {30 * fontMetrics().height(), 8 * fontMetrics().height()};
}

QSize TrackView::minimumSizeHint() const {
    return {14 * fontMetrics().height(), 4 * fontMetrics().height()};
}

void TrackView::updateScrollBars() {
    const TrackLayout layout = trackLayout();
    horizontalScrollBar()->setPageStep(qRound(layout.lanes().width()));
    verticalScrollBar()->setPageStep(qRound(layout.lanes().height()));
    horizontalScrollBar()->setRange(0, qRound(layout.overflow().width()));
    verticalScrollBar()->setRange(0, qRound(layout.overflow().height()));
    viewport()->update();
}

void TrackView::highlight(const std::optional<TrackHandle>& grip) {
    if (std::exchange(highlighted_, grip) != grip) {
        viewport()->setCursor(!grip                                    ? Qt::ArrowCursor
                              : grip->part == TrackHandle::Part::Whole ? Qt::OpenHandCursor
                                                                       : Qt::SizeHorCursor);
        viewport()->update();
    }
}

double TrackView::timeOf(const TrackHandle& grip) const {
    const TrackItem& item = content_.tracks[grip.track].items[grip.item];
    return clamped(grip.part == TrackHandle::Part::End ? item.to.value_or(item.from) : item.from);
}

double TrackView::clamped(double time) const {
    return std::clamp(time, 0.0, content_.duration);
}

bool TrackView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !gesture_) {
        highlight(std::nullopt);
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const QRect all = viewport()->rect();
    painter.fillRect(all, theme().panel);
    if (content_.tracks.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(all, Qt::AlignCenter | Qt::TextWordWrap, content_.placeholder);
    } else {
        const TrackLayout layout = trackLayout();
        painter.setPen(theme().text);
        painter.drawText(QRectF(8, 0, snapButton_->x() - 8, layout.ruler().height()), Qt::AlignVCenter,
                         format().text(playhead_));
        QFont small = font();
        small.setPixelSize(QFontInfo(small).pixelSize() - 1);
        painter.setFont(small);
        paintTracks(painter, content_, layout, format(), clamped(playhead_), highlighted_);
    }
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(all.adjusted(0, 0, -1, -1));
    }
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    const QPoint corner = trackLayout().lanes().topLeft().toPoint();
    const int side = corner.y() - 2;
    snapButton_->setGeometry(corner.x() - 2 * side - 4, 1, side, side);
    optionsButton_->setGeometry(corner.x() - side - 3, 1, side, side);
    updateScrollBars();
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    const TrackLayout layout = trackLayout();
    const double x = event->position().x();
    if (content_.tracks.empty() || x < layout.lanes().left() || event->buttons() != event->button()) {
        return;
    }
    if (event->button() == Qt::MiddleButton) {
        gesture_ = {Gesture::Kind::Pan, x + horizontalScrollBar()->value()};
    } else if (event->button() == Qt::LeftButton) {
        const std::optional<TrackHandle> grip = layout.gripAt(event->position());
        const double time = grip ? timeOf(*grip) : snapped(layout.timeAt(x), event->modifiers());
        gesture_ = {grip ? Gesture::Kind::Drag : Gesture::Kind::Scrub, x, time - layout.timeAt(x)};
        highlight(grip);
        emit scrubbed(grip && grip->part != TrackHandle::Part::Whole ? time
                                                                     : snapped(layout.timeAt(x), event->modifiers()));
        if (grip) {
            emit dragStarted(*grip);
        }
    }
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const double time = trackLayout().timeAt(x);
    if (!gesture_ || event->buttons() == Qt::NoButton) {
        highlight(trackLayout().gripAt(event->position()));
        return;
    }
    switch (gesture_->kind) {
    case Gesture::Kind::Pan:
        horizontalScrollBar()->setValue(qRound(gesture_->startX - x));
        break;
    case Gesture::Kind::Scrub:
        emit scrubbed(snapped(time, event->modifiers()));
        break;
    case Gesture::Kind::Drag:
        // A click must not snap an item that lies between two frames.
        gesture_->moved = gesture_->moved || std::abs(x - gesture_->startX) >= 3;
        if (gesture_->moved) {
            const double target = snapped(time + gesture_->offset, event->modifiers());
            emit dragged(target);
            emit scrubbed(target);
        }
        break;
    }
}

void TrackView::mouseReleaseEvent(QMouseEvent* event) {
    if (gesture_ && event->button() == (gesture_->kind == Gesture::Kind::Pan ? Qt::MiddleButton : Qt::LeftButton) &&
        std::exchange(gesture_, std::nullopt)->kind == Gesture::Kind::Drag) {
        emit dragFinished();
    }
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    const TrackLayout layout = trackLayout();
    const std::optional<std::size_t> track = layout.trackAt(event->position());
    const std::optional<TrackHandle> grip = layout.gripAt(event->position());
    if (event->button() == Qt::LeftButton && grip && grip->part == TrackHandle::Part::Whole) {
        emit itemDoubleClicked(*grip);
    } else if (event->button() == Qt::LeftButton && content_.editable && track && !grip) {
        emit doubleClicked(*track, snapped(layout.timeAt(event->position().x()), event->modifiers()));
    } else {
        mousePressEvent(event);
    }
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const int turned = event->angleDelta().x() + event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, turned / 120.0), event->position().x());
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || verticalScrollBar()->maximum() == 0) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turned / 2);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TrackView::contextMenuEvent(QContextMenuEvent* event) {
    if (content_.tracks.empty() || gesture_) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const TrackLayout layout = trackLayout();
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    if (content_.editable) {
        emit aboutToShowMenu(menu, byMouse ? layout.gripAt(event->pos()) : std::nullopt,
                             byMouse ? clamped(layout.timeAt(event->pos().x())) : playhead_);
    }
    menu->addSeparator();
    addViewEntries(*menu);
    menu->popup(event->globalPos());
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && gesture_ && gesture_->kind == Gesture::Kind::Drag) {
        gesture_.reset();
        emit dragCancelled();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const int frames = event->modifiers().testFlag(Qt::ShiftModifier) ? 5 : 1;
        emit scrubbed(clamped(format().stepped(playhead_, key == Qt::Key_Left ? -frames : frames)));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        emit scrubbed(key == Qt::Key_Home ? content_.playsFrom : content_.playsTo);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomAtPlayhead(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace tiltyard::controls
