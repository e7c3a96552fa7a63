#pragma once

#include <memory>

namespace tiltyard {

class Editor;
class Workspace;

/// Tables of attacks and guards, and the timing of each.
std::unique_ptr<Workspace> makeAttacksWorkspace(Editor& editor);

} // namespace tiltyard
