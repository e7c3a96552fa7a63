#pragma once

#include "widgets/tools/CameraControl.h"

#include <QCoreApplication>

#include <array>

namespace tiltyard::shell {

/// The cameras of a split viewport. The first is the main view's, and the others start as top, front and side views.
class ViewCameras {
    Q_DECLARE_TR_FUNCTIONS(ViewCameras)

public:
    static constexpr std::size_t count = 4;

    /// What a workspace remembers. A view that has not been shown yet has no viewpoint.
    using Viewpoints = std::array<std::optional<tools::Viewpoint>, count>;

    ViewCameras();
    ViewCameras(const ViewCameras&) = delete;
    ViewCameras& operator=(const ViewCameras&) = delete;

    tools::CameraControl& operator[](std::size_t view) { return cameras_[view]; }
    const tools::CameraControl& operator[](std::size_t view) const { return cameras_[view]; }

    Viewpoints viewpoints() const;
    void setViewpoints(const Viewpoints& viewpoints);

    /// Turns each of the first `shown` cameras that has no viewpoint yet to what the main one looks at.
    void aimNewViews(std::size_t shown);

    /// Such as "Top" or "Perspective".
    QString titleOf(std::size_t view) const;

private:
    std::array<tools::CameraControl, count> cameras_;
    std::array<bool, count> aimed_{true};
};

} // namespace tiltyard::shell
