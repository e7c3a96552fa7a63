#include "widgets/tools/Nudge.h"

#include <cmath>

namespace tiltyard::tools {

std::optional<Vec3> nudgeOf(const render::Input& input, const render::Camera& camera, const Snap& snap,
                            const Vec3& position) {
    if (input.with(Qt::ControlModifier) || input.with(Qt::AltModifier)) {
        return std::nullopt;
    }
    const Vec3 right = glm::round(glm::cross(facing(90 * std::round(camera.yaw / 90)), worldUp));
    const Vec3 ahead = camera.sideViewAxis() ? worldUp : glm::cross(worldUp, right) * (camera.pitch > 60 ? -1.0 : 1.0);
    const double coarse = snap.on ? snap.grid : std::pow(10, std::ceil(std::log10(camera.metresPerPixel(position))));
    const double step = input.with(Qt::ShiftModifier) ? coarse / 10 : coarse;
    switch (input.key) {
    case Qt::Key_Left:
        return -right * step;
    case Qt::Key_Right:
        return right * step;
    case Qt::Key_Up:
        return ahead * step;
    case Qt::Key_Down:
        return -ahead * step;
    case Qt::Key_PageUp:
        return worldUp * step;
    case Qt::Key_PageDown:
        return -worldUp * step;
    default:
        return std::nullopt;
    }
}

} // namespace tiltyard::tools
