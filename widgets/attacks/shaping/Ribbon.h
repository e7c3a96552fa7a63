#pragma once

#include "core/previews/SwingTrace.h"

namespace tiltyard::render {
struct Camera;
struct RenderList;
} // namespace tiltyard::render

// The surface that a swing's blades sweep while they strike, and the path of each tip before and after.
namespace tiltyard::attacks {

void drawRibbon(render::RenderList& renderList, const previews::SwingTrace& trace, bool highlighted);

/// In outline, as the swing that was.
void drawGhostRibbon(render::RenderList& renderList, const previews::SwingTrace& trace);

/// Marks where it hits, or the gap by which it misses.
void drawSwingOutcome(render::RenderList& renderList, const Event& outcome);

struct RibbonPick {
    Vec3 point{0};
    double clipTime = 0;
};

std::optional<RibbonPick> pickRibbon(const previews::SwingTrace& trace, const Vec2& pixel,
                                     const render::Camera& camera);

/// Where the tip of that hand's weapon is at a clip time. Nothing if the weapon never strikes or that time never plays.
std::optional<Vec3> tipOnRibbon(const previews::SwingTrace& trace, Hand hand, double clipTime);

} // namespace tiltyard::attacks
