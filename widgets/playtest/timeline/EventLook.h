#pragma once

#include "core/events/Event.h"

#include <QPointF>
#include <QString>

class QPainter;

namespace tiltyard {

struct ScriptStep;

/// Paints an event's mark. Each kind has a shape of its own as well as a colour.
void paintEventMark(QPainter& painter, const Event& event, const QPointF& centre);

/// Whether it has a mark. A swing is a bar, which its end only ends.
bool hasMark(const Event& event);

/// Such as "2.31 s, red: hit on post".
QString headlineOf(const Event& event);

/// What a step does, such as "Move forward, Attack".
QString summaryOf(const ScriptStep& step);

} // namespace tiltyard
