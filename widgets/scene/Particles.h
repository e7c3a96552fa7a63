#pragma once

#include "core/geometry/Random.h"
#include "widgets/render/RenderList.h"

// Each particle is a formula of its age and a seed, so any frame can be drawn without the ones before it.
namespace tiltyard::scene {

/// Things that fly out from one point at one time.
struct Burst {
    enum class Style : std::uint8_t { Drop, Streak, Puff, Chip };

    Style style = Style::Drop;
    QColor color;
    int count = 12;
    double speed = 3;     ///< Of the fastest, in metres a second.
    double life = 0.5;    ///< Of the longest lived, in seconds.
    double size = 0.03;   ///< Metres.
    Vec3 aim{0};          ///< Added to each random direction: the longer, the narrower the burst.
    double gravity = 9.8; ///< Downwards.
    bool lands = false;   ///< Whether they end at the height where they began, as drops on water do.
};

void drawBurst(render::ShapeList& shapes, const Burst& burst, const Vec3& origin, double age, Random random);

/// Rings that spread over level water, one after another, up to `radius`.
void drawRipples(render::ShapeList& shapes, const Vec3& centre, double radius, int rings, double age,
                 const QColor& color);

/// A glow that swells and is gone within a fifth of a second.
void drawFlash(render::ShapeList& shapes, const Vec3& centre, double radius, double age, const QColor& color);

} // namespace tiltyard::scene
