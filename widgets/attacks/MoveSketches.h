#pragma once

#include "core/geometry/Math.h"
#include "core/model/Fighting.h"

#include <QPolygonF>

#include <map>

class QPainter;

namespace tiltyard {

class Practice;

/// A move seen from behind the fighter's right shoulder, in body heights from its middle.
struct MoveSketch {
    std::vector<QLineF> body;
    QPointF head;
    std::vector<QLineF> blade; ///< Through the strike, in order. A guard has one.
};

/// The small pictures in the grid, each worked out once for as long as its move and the wielder stay the same.
class MoveSketches {
public:
    explicit MoveSketches(const Practice& practice) : practice_(practice) {}

    /// Of the attack or guard of that name. Null if there is none, or the wielder lacks its clip.
    const MoveSketch* of(const std::string& name);

private:
    template <class Move>
    using Known = std::map<std::string, std::pair<Move, std::optional<MoveSketch>>>;

    const Practice& practice_;
    int kitRevision_ = -1;
    Known<Attack> attacks_;
    Known<Guard> guards_;
};

void paintSketch(QPainter& painter, const QRectF& area, const MoveSketch& sketch, const QColor& ink,
                 const QColor& bodyInk);

} // namespace tiltyard
