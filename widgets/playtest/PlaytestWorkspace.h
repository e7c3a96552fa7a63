#pragma once

#include <memory>

namespace tiltyard::workspace {
class Editor;
class Workspace;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// The workspace for playing a fighter, rewinding, reading the reasons for events and saving a run as a test.
std::unique_ptr<workspace::Workspace> makePlaytestWorkspace(workspace::Editor& editor);

} // namespace tiltyard::playtest
