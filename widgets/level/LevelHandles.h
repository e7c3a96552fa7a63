#pragma once

#include "widgets/tools/Handle.h"

#include <vector>

namespace tiltyard {

class Document;
struct Moment;
struct Overlays;
struct Picture;

/// All that can be picked and moved in a level, with what rides on a mover where it is at this moment.
/// An actor is moved by its start, and can also be picked where its body has got to.
std::vector<Handle> levelHandles(const Document& document, const Moment& moment, const Overlays& overlays);

/// Draws the handles that the scene itself does not show: starts, goals, routes, pivots and blasts.
void drawLevelMarkers(Picture& picture, const Document& document, const Moment& moment, const Overlays& overlays);

} // namespace tiltyard
