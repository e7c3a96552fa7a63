#pragma once

#include "widgets/scene/Moment.h"
#include "widgets/scene/Overlays.h"

class QColor;

namespace tiltyard {

struct HeldWeapon;
struct Picture;

/// Its model or, without one, its traces as rods. While it strikes, also its bones and the block distance.
void drawHeldWeapon(Picture& picture, const Stage& stage, const HeldWeapon& held, const QColor& team,
                    const Overlays& overlays);

/// What each trace has lately swept, fading with age.
void drawRibbons(Picture& picture, const Moment& moment);

} // namespace tiltyard
