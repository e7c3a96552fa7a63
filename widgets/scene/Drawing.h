#pragma once

#include "core/model/Path.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/SceneSnapshot.h"

#include <QColor>

// Set the render list's camera and palette before calling any of these.
namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::scene {

class Preview;

/// All of the preview: its level, bodies and effects, with the document's selection marked and its note shown.
/// Most workspaces need nothing else.
void drawPreview(render::RenderList& renderList, const Preview& preview, const Overlays& overlays,
                 const document::Document& document);

/// Solids, volumes, fluid surfaces and movers. What `selection` names is marked.
void drawLevel(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays,
               std::span<const Path> selection = {});

/// The bodies with their weapons, shadows, names and ribbons.
void drawBodies(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays);

/// The effects of recent events: sparks, splashes, footprints, contact points and damage numbers.
void drawEffects(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays);

/// The geometry behind a decision, in front of everything, and its sentence as a caption.
void drawReason(render::RenderList& renderList, const Reason& reason);

} // namespace tiltyard::scene
