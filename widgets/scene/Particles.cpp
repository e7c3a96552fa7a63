#include "widgets/scene/Particles.h"

#include <cmath>

namespace tiltyard::scene {

void drawBurst(render::ShapeList& shapes, const Burst& burst, const Vec3& origin, double age, Random random) {
    for (int i = 0; i < burst.count && age < burst.life; ++i) {
        const double rise = random.between(-1, 1);
        const Vec3 randomDirection = facing(random.between(0, 360)) * std::sqrt(1 - rise * rise) + worldUp * rise;
        const Vec3 velocity =
            normalisedOr(randomDirection + burst.aim, worldUp) * burst.speed * random.between(0.35, 1);
        const double life = burst.life * random.between(0.55, 1);
        const double size = burst.size * random.between(0.55, 1.2);
        const auto positionAt = [&](double t) { return origin + velocity * t - worldUp * (burst.gravity * t * t / 2); };
        const Vec3 position = positionAt(age);
        if (age >= life || (burst.lands && position.y < origin.y)) {
            continue;
        }
        const double progress = age / life;
        const QColor color = render::faded(burst.color, 1 - progress * progress * progress);
        switch (burst.style) {
        case Burst::Style::Drop:
            shapes.sprites.push_back({position, color, size});
            break;
        case Burst::Style::Streak:
            shapes.line(positionAt(std::max(age - 0.035, 0.0)), position,
                        render::mixed(color, QColor(255, 96, 16, 0), progress), 2);
            break;
        case Burst::Style::Puff:
            shapes.sprites.push_back({position, render::faded(burst.color, 1 - progress), size * (1 + 3 * progress),
                                      render::MarkerShape::Glow});
            break;
        case Burst::Style::Chip:
            shapes.sprites.push_back(
                {position, color, size, i % 2 == 0 ? render::MarkerShape::Square : render::MarkerShape::Diamond});
            break;
        }
    }
}

void drawRipples(render::ShapeList& shapes, const Vec3& centre, double radius, int rings, double age,
                 const QColor& color) {
    for (int ring = 0; ring < rings; ++ring) {
        const double progress = (age - 0.2 * ring) / (0.8 + 0.4 * radius);
        if (progress > 0 && progress < 1) {
            const double spread = 1 - (1 - progress) * (1 - progress);
            shapes.sprites.push_back({centre, render::faded(color, 1 - progress),
                                      radius * (0.12 + 0.88 * spread) * (1 - 0.18 * ring), render::MarkerShape::Ring,
                                      worldUp});
        }
    }
}

void drawFlash(render::ShapeList& shapes, const Vec3& centre, double radius, double age, const QColor& color) {
    const double progress = age / 0.18;
    if (progress < 1) {
        shapes.sprites.push_back(
            {centre, render::faded(color, 1 - progress), radius * (0.6 + 0.6 * progress), render::MarkerShape::Glow});
    }
}

} // namespace tiltyard::scene
