#include "widgets/scene/Particles.h"

#include <cmath>

namespace tiltyard {

void drawBurst(Sketch& sketch, const Burst& burst, const Vec3& origin, double age, Random random) {
    for (int i = 0; i < burst.count && age < burst.life; ++i) {
        const double rise = random.between(-1, 1);
        const Vec3 anyWay = facing(random.between(0, 360)) * std::sqrt(1 - rise * rise) + worldUp * rise;
        const Vec3 velocity = directionOr(anyWay + burst.aim, worldUp) * burst.speed * random.between(0.35, 1);
        const double life = burst.life * random.between(0.55, 1);
        const double size = burst.size * random.between(0.55, 1.2);
        const auto placeAt = [&](double t) { return origin + velocity * t - worldUp * (burst.gravity * t * t / 2); };
        const Vec3 place = placeAt(age);
        if (age >= life || (burst.lands && place.y < origin.y)) {
            continue;
        }
        const double spent = age / life;
        const QColor color = faded(burst.color, 1 - spent * spent * spent);
        switch (burst.form) {
        case Burst::Form::Drop:
            sketch.sprites.push_back({place, color, size});
            break;
        case Burst::Form::Streak:
            sketch.line(placeAt(std::max(age - 0.035, 0.0)), place, mixed(color, QColor(255, 96, 16, 0), spent), 2);
            break;
        case Burst::Form::Puff:
            sketch.sprites.push_back({place, faded(burst.color, 1 - spent), size * (1 + 3 * spent), Glyph::Glow});
            break;
        case Burst::Form::Chip:
            sketch.sprites.push_back({place, color, size, i % 2 == 0 ? Glyph::Square : Glyph::Diamond});
            break;
        }
    }
}

void drawRipples(Sketch& sketch, const Vec3& centre, double radius, int rings, double age, const QColor& color) {
    for (int ring = 0; ring < rings; ++ring) {
        const double spent = (age - 0.2 * ring) / (0.8 + 0.4 * radius);
        if (spent > 0 && spent < 1) {
            const double spread = 1 - (1 - spent) * (1 - spent);
            sketch.sprites.push_back({centre, faded(color, 1 - spent),
                                      radius * (0.12 + 0.88 * spread) * (1 - 0.18 * ring), Glyph::Ring, worldUp});
        }
    }
}

void drawFlash(Sketch& sketch, const Vec3& centre, double radius, double age, const QColor& color) {
    const double spent = age / 0.18;
    if (spent < 1) {
        sketch.sprites.push_back({centre, faded(color, 1 - spent), radius * (0.6 + 0.6 * spent), Glyph::Glow});
    }
}

} // namespace tiltyard
