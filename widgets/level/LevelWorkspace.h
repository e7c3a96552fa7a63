#pragma once

#include <memory>

namespace tiltyard {

class Editor;
class Workspace;

/// Where solids, volumes, movers and actors are built, and where the winner among volumes is seen.
std::unique_ptr<Workspace> makeLevelWorkspace(Editor& editor);

} // namespace tiltyard
