#pragma once

#include <memory>

namespace tiltyard {

class Editor;
class Workspace;

std::unique_ptr<Workspace> makeWeaponsWorkspace(Editor& editor);

} // namespace tiltyard
