#pragma once

#include <memory>
#include <span>

namespace tiltyard {

class Editor;
class Workspace;

using WorkspaceFactory = std::unique_ptr<Workspace> (*)(Editor&);

/// In the order of their tabs.
std::span<const WorkspaceFactory> workspaceFactories();

} // namespace tiltyard
