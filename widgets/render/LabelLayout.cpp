#include "widgets/render/LabelLayout.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::render {
namespace {

constexpr double labelGap = 2;

bool overlapsAny(const std::vector<QRectF>& areas, const QRectF& area) {
    return std::ranges::any_of(areas, [&area](const QRectF& other) { return other.intersects(area); });
}

/// The wanted place, the rows above and below it, and the four sides of the subject with their rows.
std::vector<QRectF> candidatePlaces(const QRectF& wanted, const QRectF& subject) {
    const double row = wanted.height() + labelGap;
    const QRectF above = wanted.translated(0, subject.top() - labelGap - wanted.bottom());
    const QRectF below = wanted.translated(0, subject.bottom() + labelGap - wanted.top());
    const QRectF left = wanted.translated(subject.left() - labelGap - wanted.right(), 0);
    const QRectF right = wanted.translated(subject.right() + labelGap - wanted.left(), 0);
    std::vector<QRectF> places{wanted, above, above.translated(0, -row), below, below.translated(0, row), left, right};
    for (const double rows : {-1.0, 1.0, -2.0, 2.0}) {
        for (const QRectF& column : {wanted, left, right}) {
            places.push_back(column.translated(0, rows * row));
        }
    }
    return places;
}

} // namespace

std::optional<QRectF> LabelLayout::place(const QRectF& wanted, const QRectF& subject) {
    std::optional<QRectF> best;
    double bestCost = 0;
    for (QRectF area : candidatePlaces(wanted, subject)) {
        area.moveTo(std::max(screen_.left(), std::min(area.left(), screen_.right() - area.width())),
                    std::max(screen_.top(), std::min(area.top(), screen_.bottom() - area.height())));
        // A move down costs a little more than one up, so that a label does not flicker between two equal places.
        const QPointF move = area.topLeft() - wanted.topLeft();
        const double distance = std::hypot(move.x(), move.y() * (move.y() > 0 ? 1.3 : 1));
        if ((best && distance >= bestCost) || area.intersects(subject) || overlapsAny(taken_, area)) {
            continue;
        }
        const double cost = distance + (overlapsAny(avoided_, area) ? 4 * area.height() : 0);
        if (!best || cost < bestCost) {
            best = area;
            bestCost = cost;
        }
    }
    if (best) {
        reserve(*best);
    }
    return best;
}

} // namespace tiltyard::render
