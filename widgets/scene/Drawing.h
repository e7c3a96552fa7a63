#pragma once

#include "core/model/Path.h"
#include "widgets/scene/Moment.h"
#include "widgets/scene/Overlays.h"

#include <QColor>

// Set the picture's camera and inks before calling any of these.
namespace tiltyard {

class Document;
class Preview;
struct Picture;

/// All of the preview: its level, bodies and effects, with the document's selection marked and its note shown.
/// Most workspaces need nothing else.
void drawPreview(Picture& picture, const Preview& preview, const Overlays& overlays, const Document& document);

/// Solids, volumes, fluid surfaces and movers. What `selection` names is marked.
void drawLevel(Picture& picture, const Moment& moment, const Overlays& overlays, std::span<const Path> selection = {});

/// The bodies with their weapons, shadows, names and ribbons.
void drawBodies(Picture& picture, const Moment& moment, const Overlays& overlays);

/// What recent events leave to be seen: sparks, splashes, footprints, contact points and damage numbers.
void drawEffects(Picture& picture, const Moment& moment, const Overlays& overlays);

/// The geometry behind a decision, in front of everything, and its sentence as a caption.
void drawReason(Picture& picture, const Reason& reason);

} // namespace tiltyard
