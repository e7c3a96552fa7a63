#pragma once

#include "widgets/document/Transaction.h"
#include "widgets/playtest/timeline/TimelineLayout.h"

#include <QAbstractScrollArea>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// The scenario's script steps and the run's events, in a lane for each actor.
///
/// Drag to scrub, and with Shift to loop a range. Click an event for its reason. Drag a step to retime it, and the
/// marker at the end of the ruler to change the duration. Ctrl and the wheel zoom.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Timeline(workspace::Editor& editor, QWidget* parent = nullptr);

    TimelineLayout laneLayout() const;

    /// Zooms in for a factor above 1, keeping the time `at` fixed on screen. It never shows more than the whole run.
    void zoom(double factor, double at);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Scrub, Loop, Step, Duration };

    /// What is under the pointer.
    struct HitTest {
        std::optional<std::size_t> actor; ///< Only if it is one of the document's.
        std::optional<std::size_t> step;
        const Event* event = nullptr;
        bool onDuration = false;
    };

    HitTest hitTest(const QPointF& point) const;
    const Event* eventAt(const QPointF& point, std::string_view lane) const;
    double snappedTimeAt(double x) const;
    double totalLength() const;
    void syncToPreview();
    void dragTo(double x);
    void showMenu(const QPoint& point);

    workspace::Editor& editor_;
    double length_ = 1;          ///< The seconds that can be scrolled over. It stays as it is during a drag.
    std::optional<double> span_; ///< The seconds in view, if that is less than all.
    double shownTime_ = 0;
    Drag drag_ = Drag::None;
    HitTest grabbed_;
    double pressedX_ = 0;
    bool moved_ = false;
    document::Transaction transaction_;
};

} // namespace tiltyard::playtest
