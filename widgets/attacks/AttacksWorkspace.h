#pragma once

#include <memory>

namespace tiltyard::workspace {
class Editor;
class Workspace;
} // namespace tiltyard::workspace

namespace tiltyard::attacks {

/// Tables of attacks and guards, and the timing of each.
std::unique_ptr<workspace::Workspace> makeAttacksWorkspace(workspace::Editor& editor);

} // namespace tiltyard::attacks
