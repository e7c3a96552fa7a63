#include "widgets/shell/ViewCameras.h"

namespace tiltyard::shell {

ViewCameras::ViewCameras() {
    for (std::size_t view = 1; view < count; ++view) {
        cameras_[view].holdsAxis = true;
    }
    cameras_[0].framed = [this](const Vec3& low, const Vec3& high) {
        for (std::size_t view = 1; view < count; ++view) {
            cameras_[view].frame(low, high);
        }
    };
}

ViewCameras::Viewpoints ViewCameras::viewpoints() const {
    Viewpoints viewpoints;
    for (std::size_t view = 0; view < count; ++view) {
        viewpoints[view] = aimed_[view] ? std::optional(cameras_[view].viewpoint()) : std::nullopt;
    }
    return viewpoints;
}

void ViewCameras::setViewpoints(const Viewpoints& viewpoints) {
    for (std::size_t view = 0; view < count; ++view) {
        aimed_[view] = view == 0 || viewpoints[view].has_value();
        cameras_[view].setViewpoint(viewpoints[view].value_or(tools::Viewpoint()));
    }
}

void ViewCameras::aimNewViews(std::size_t shown) {
    constexpr std::array sides{tools::AxisView::Top, tools::AxisView::Front, tools::AxisView::Right};
    for (std::size_t view = 1; view < shown; ++view) {
        if (!aimed_[view]) {
            aimed_[view] = true;
            const tools::Viewpoint& main = cameras_[0].viewpoint();
            cameras_[view].setViewpoint({.target = main.target, .distance = main.distance});
            cameras_[view].lookAlongAxis(sides[view - 1]);
        }
    }
}

QString ViewCameras::titleOf(std::size_t view) const {
    if (const std::optional<tools::AxisView> side = cameras_[view].axisView()) {
        const std::array titles{tr("Front"), tr("Back"), tr("Left"), tr("Right"), tr("Top"), tr("Bottom")};
        return titles[static_cast<std::size_t>(*side)];
    }
    return cameras_[view].viewpoint().orthographic ? tr("Orthographic") : tr("Perspective");
}

} // namespace tiltyard::shell
