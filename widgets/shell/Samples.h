#pragma once

#include "widgets/tools/CameraControl.h"
#include "widgets/workspace/WorkspaceId.h"

#include <QString>

#include <optional>
#include <vector>

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::shell {

struct Sample {
    QString id; ///< Its file's name in `resources/samples`, without the extension.
    QString title;
    QString help;
    workspace::WorkspaceId workspace{}; ///< The one that shows it best.
    /// A roofed sample opens from here, with the cutaway on.
    std::optional<tools::Viewpoint> indoorView;
};

/// The first is what the editor starts with.
std::vector<Sample> samples();

/// What File > New gives: ground to stand on and an empty scenario.
Project newProject();

} // namespace tiltyard::shell
