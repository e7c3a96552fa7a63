#pragma once

#include <memory>

namespace tiltyard::workspace {
class Editor;
class Workspace;
} // namespace tiltyard::workspace

namespace tiltyard::level {

/// Where solids, volumes, movers and actors are built, and where the winner among volumes is seen.
std::unique_ptr<workspace::Workspace> makeLevelWorkspace(workspace::Editor& editor);

} // namespace tiltyard::level
