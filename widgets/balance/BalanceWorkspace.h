#pragma once

#include <memory>

namespace tiltyard {

class Editor;
class Workspace;

std::unique_ptr<Workspace> makeBalanceWorkspace(Editor& editor);

} // namespace tiltyard
