#pragma once

#include "core/events/Event.h"

#include <QPointF>
#include <QString>

class QPainter;

namespace tiltyard::inline model {
struct ScriptStep;
} // namespace tiltyard::inline model

namespace tiltyard::playtest {

/// Paints an event's marker. Each kind has a shape of its own as well as a colour.
void paintEventMarker(QPainter& painter, const Event& event, const QPointF& centre);

/// Whether the event has a marker. A swing and its end are drawn as one bar instead.
bool hasMarker(const Event& event);

/// Such as "2.31 s, red: hit on post".
QString headlineOf(const Event& event);

/// What a step does, such as "Move forward, Attack".
QString summaryOf(const ScriptStep& step);

} // namespace tiltyard::playtest
