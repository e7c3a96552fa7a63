#pragma once

#include "widgets/scene/Overlays.h"
#include "widgets/scene/SceneSnapshot.h"

class QColor;

namespace tiltyard::melee {
struct HeldWeapon;
} // namespace tiltyard::melee

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::scene {

/// Its model or, without one, its traces as rods. While it strikes, also its bones and the block distance.
void drawHeldWeapon(render::RenderList& renderList, const sim::WorldDef& worldDef, const melee::HeldWeapon& held,
                    const QColor& team, const Overlays& overlays);

/// What each trace has lately swept, fading with age.
void drawRibbons(render::RenderList& renderList, const SceneSnapshot& snapshot);

} // namespace tiltyard::scene
