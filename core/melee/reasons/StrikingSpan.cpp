#include "core/melee/reasons/StrikingSpan.h"

#include "core/melee/shaping/Stroke.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

bool isStrikingAt(const WeaponRef& weapon, const TimedWindow& window, double t) {
    constexpr double interval = 1.0 / 120;
    constexpr int windowSteps = 16;
    const ActiveAttack& swing = weapon.sampler->swing();
    const Rig& rig = weapon.sampler->moveSet()->rig();
    const WeaponAttachment held = weapon.hitbox
                                      ? WeaponAttachment{weapon.hitbox->joint}
                                      : rig.attachment(weapon.hand, swing.attack().mirror, weapon.collider().grip);
    const Vec3 tip = held.offset * bladeOf(weapon.collider()).to;
    const auto tipAt = [&](double clipTime) {
        const Layer pose{&swing.clip(), clipTime};
        return rig.joint({&pose, 1}, held.joint) * tip + swing.resolved->rootMotion.at(clipTime);
    };
    const auto velocityAt = [&](double clipTime) {
        return (tipAt(clipTime + interval / 2) - tipAt(clipTime - interval / 2)) / interval;
    };

    const double opens = swing.timing->clipTimeAt(window.opens);
    const double closes = swing.timing->clipTimeAt(window.closes);
    double topSpeed = 0;
    for (int step = 0; step <= windowSteps; ++step) {
        topSpeed = std::max(topSpeed, glm::length(velocityAt(opens + (closes - opens) * step / windowSteps)));
    }
    const double then = swing.clipTimeAt(t);
    if (glm::length(velocityAt(then)) > 1.1 * topSpeed) {
        return true;
    }
    const double edge = swing.elapsedAt(t) >= window.closes ? closes : opens;
    const int steps = static_cast<int>(std::ceil(std::abs(then - edge) / interval));
    Vec3 last = velocityAt(edge);
    for (int step = 1; step <= steps; ++step) {
        const Vec3 velocity = velocityAt(edge + (then - edge) * step / steps);
        if (glm::length(velocity) < topSpeed / 4 || glm::dot(velocity, last) < 0) {
            return false;
        }
        last = velocity;
    }
    return true;
}

} // namespace tiltyard::melee
