#pragma once

#include <memory>
#include <span>

namespace tiltyard::workspace {
class Editor;
class Workspace;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

using WorkspaceFactory = std::unique_ptr<workspace::Workspace> (*)(workspace::Editor&);

/// In the order of their tabs.
std::span<const WorkspaceFactory> workspaceFactories();

} // namespace tiltyard::shell
