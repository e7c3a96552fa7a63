#pragma once

#include "core/model/Path.h"
#include "widgets/attacks/ClipMarkers.h"
#include "widgets/attacks/ClipStrip.h"
#include "widgets/document/Transaction.h"

#include <QWidget>

namespace tiltyard::attacks {

class AttacksViewModel;

/// The clip of the move that is played, to scrub, with its windows, trim or hold to drag.
class ClipTimeline : public QWidget {
    Q_OBJECT

public:
    explicit ClipTimeline(AttacksViewModel& viewModel, QWidget* parent = nullptr);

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
    struct Grab {
        ClipMarker marker;
        double offset = 0; ///< From the pointer's time to the marker's.
        Path move;
    };

    void refresh();
    StripLayout stripLayout() const;
    std::optional<ClipMarker> markerAt(const QPointF& position) const;
    void editAttack(const QString& name, const std::function<void(Attack&)>& change);

    AttacksViewModel& viewModel_;
    ClipStrip strip_;
    std::optional<Attack> speedsAttack_; ///< The attack that the speed curves were computed for.
    int loadoutRevision_ = -1;
    std::optional<Grab> grab_;
    document::Transaction drag_;
};

} // namespace tiltyard::attacks
