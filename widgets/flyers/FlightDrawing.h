#pragma once

#include "core/previews/FlightTrack.h"
#include "core/previews/ReachMap.h"
#include "widgets/render/RenderList.h"

namespace tiltyard::sim {
struct Body;
} // namespace tiltyard::sim

namespace tiltyard::flyers {

/// The track between two times, coloured by speed, with a dot each second and a tag at each event.
void drawPredictedPath(render::RenderList& renderList, const previews::FlightTrack& track, double from, double to);

/// A track to compare with: dashed, in one colour, with its name at its end.
void drawComparedPath(render::RenderList& renderList, const previews::FlightTrack& track, double from, double to,
                      const QString& name, const QColor& color);

/// Draws the inputs and results of the flyer's last think, relative to its current centre.
void drawThink(render::RenderList& renderList, const sim::Body& flyer, const Vec3& centre);

/// A marker at each start, and a line from the highlighted start to where its flight ends.
void drawReachMap(render::RenderList& renderList, const previews::ReachMap& map,
                  std::optional<std::size_t> highlighted);

/// The colour of a trial's outcome in the viewport and the panel. `fraction` is its time over the slowest arrival's.
QColor colorOf(const render::ViewportPalette& palette, previews::TrialOutcome outcome, double fraction = 0);
render::MarkerShape markerShapeOf(previews::TrialOutcome outcome);

/// Such as "Arrives after 3.2 s".
QString describe(const previews::TrialResult& result);

} // namespace tiltyard::flyers
