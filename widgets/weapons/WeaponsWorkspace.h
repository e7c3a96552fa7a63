#pragma once

#include <memory>

namespace tiltyard::workspace {
class Editor;
class Workspace;
} // namespace tiltyard::workspace

namespace tiltyard::weapons {

std::unique_ptr<workspace::Workspace> makeWeaponsWorkspace(workspace::Editor& editor);

} // namespace tiltyard::weapons
