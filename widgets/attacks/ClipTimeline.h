#pragma once

#include "core/model/Path.h"
#include "widgets/attacks/ClipMarks.h"
#include "widgets/attacks/ClipStrip.h"
#include "widgets/document/Transaction.h"

#include <QWidget>

namespace tiltyard {

class Practice;

/// The clip of the move that is played, to scrub, with its windows, trim or hold to drag.
class ClipTimeline : public QWidget {
    Q_OBJECT

public:
    explicit ClipTimeline(Practice& practice, QWidget* parent = nullptr);

    /// Where a clip time lies on the windows' lane.
    QPoint pointAt(double clipTime) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Hold {
        ClipMark mark;
        double offset = 0; ///< From the pointer's time to the mark's.
        Path move;
    };

    void refresh();
    StripLayout layOut() const;
    std::optional<ClipMark> markAt(const QPointF& position) const;
    void editAttack(const QString& name, const std::function<void(Attack&)>& change);

    Practice& practice_;
    ClipStrip strip_;
    std::optional<Attack> traced_; ///< What the speeds were worked out for.
    int kitRevision_ = -1;
    std::optional<Hold> hold_;
    Transaction drag_;
};

} // namespace tiltyard
