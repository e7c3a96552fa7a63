#pragma once

#include "widgets/controls/timeline/TimelineOptions.h"
#include "widgets/controls/timeline/TrackLayout.h"

#include <QAbstractScrollArea>

class QMenu;
class QToolButton;

namespace tiltyard::controls {

/// A timeline of tracks, with a ruler, a playhead, zoom and snapping to frames. It changes nothing itself: it reports
/// what the designer does, and its owner sets the content and the playhead. Points are in its `viewport()`.
class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TrackView(QWidget* parent = nullptr);

    const TimelineContent& content() const { return content_; }

    /// A new duration resets the zoom.
    void setContent(TimelineContent content);

    double playhead() const { return playhead_; }

    /// The view follows a playhead that leaves it.
    void setPlayhead(double time);

    const TimelineOptions& options() const { return options_; }
    void setOptions(const TimelineOptions& options);
    TimeFormat format() const;
    TrackLayout trackLayout() const;

    /// Multiplies the zoom, and keeps the time at `x` in its place.
    void zoomBy(double factor, double x);

    /// The nearest frame or, with snapping off, a round time. Ctrl does the opposite of the setting.
    double snapped(double time, Qt::KeyboardModifiers modifiers = {}) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void scrubbed(double time);

    /// `dragged` gives the new time of the grip, which for a whole item is its start.
    void dragStarted(const tiltyard::controls::TrackHandle& grip);
    void dragged(double time);
    void dragFinished();
    void dragCancelled();

    /// On a track, away from any grip.
    void doubleClicked(std::size_t track, double time);

    void itemDoubleClicked(const tiltyard::controls::TrackHandle& grip);

    /// Add the entries for this place to the context menu. From the keyboard, the place is the playhead.
    void aboutToShowMenu(QMenu* menu, const std::optional<tiltyard::controls::TrackHandle>& grip, double time);

    void formatChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Gesture {
        enum class Kind : std::uint8_t { Scrub, Drag, Pan };

        Kind kind = Kind::Scrub;
        double startX = 0;
        double offset = 0; ///< From the pointer's time to the grip's.
        bool moved = false;
    };

    void makeButtons();
    void addViewEntries(QMenu& menu);
    void zoomAtPlayhead(double factor);
    void updateScrollBars();
    void highlight(const std::optional<TrackHandle>& grip);
    double timeOf(const TrackHandle& grip) const;
    double clamped(double time) const;

    TimelineContent content_;
    TimelineOptions options_ = TimelineOptions::load();
    double playhead_ = 0;
    double zoom_ = 1;
    std::optional<Gesture> gesture_;
    std::optional<TrackHandle> highlighted_;
    QToolButton* snapButton_ = nullptr;
    QToolButton* optionsButton_ = nullptr;
};

} // namespace tiltyard::controls
