#pragma once

#include "core/analysis/flyers/FlightTrack.h"
#include "core/analysis/flyers/ReachMap.h"
#include "widgets/picture/Picture.h"

namespace tiltyard {

struct Body;

/// The track between two times, coloured by speed, with a dot each second and a tag at each event.
void drawPredictedPath(Picture& picture, const FlightTrack& track, double from, double to);

/// A track to compare with: dashed, in one colour, with its name at its end.
void drawComparedPath(Picture& picture, const FlightTrack& track, double from, double to, const QString& name,
                      const QColor& color);

/// What the flyer's last think saw and did, about its centre as it is now.
void drawThink(Picture& picture, const Body& flyer, const Vec3& centre);

/// A mark at each start, and a line from the start under the pointer to where it ends.
void drawReachMap(Picture& picture, const ReachMap& map, std::optional<std::size_t> marked);

/// How the viewport and the panel both show the end of a trial. `share` is of the slowest arrival's time.
QColor colorOf(const Inks& inks, TrialEnd end, double share = 0);
Glyph glyphOf(TrialEnd end);

/// Such as "Arrives after 3.2 s".
QString describe(const TrialResult& result);

} // namespace tiltyard
