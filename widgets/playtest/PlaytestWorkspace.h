#pragma once

#include <memory>

namespace tiltyard {

class Editor;
class Workspace;

/// Play a fighter, rewind, ask why, and keep what happened as a test.
std::unique_ptr<Workspace> makePlaytestWorkspace(Editor& editor);

} // namespace tiltyard
