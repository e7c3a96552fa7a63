#pragma once

#include "core/model/Combat.h"

#include <QCoreApplication>
#include <QPolygonF>
#include <QRectF>

class QPainter;

namespace tiltyard::attacks {

/// A ruler above a lane, both spanning a clip.
struct StripLayout {
    QRectF ruler;
    QRectF lane;
    double duration = 1;

    double xOf(double time) const { return lane.left() + lane.width() * time / duration; }
    double timeAt(double x) const { return duration * (x - lane.left()) / lane.width(); }
};

/// What the timeline draws.
struct ClipStrip {
    Q_DECLARE_TR_FUNCTIONS(ClipStrip)

public:
    double duration = 0;
    std::optional<Attack> attack;
    std::optional<Guard> guard;
    QPolygonF speed;     ///< Clip time and metres a second, of the right hand's tip.
    QPolygonF leftSpeed; ///< Likewise, if the left hand holds a weapon.

    void paint(QPainter& painter, const StripLayout& layout, std::optional<double> playhead) const;

private:
    void paintSpeeds(QPainter& painter, const StripLayout& layout) const;
    void paintAttack(QPainter& painter, const StripLayout& layout) const;
};

} // namespace tiltyard::attacks
