#pragma once

#include <memory>

namespace tiltyard::workspace {
class Editor;
class Workspace;
} // namespace tiltyard::workspace

namespace tiltyard::balance {

std::unique_ptr<workspace::Workspace> makeBalanceWorkspace(workspace::Editor& editor);

} // namespace tiltyard::balance
