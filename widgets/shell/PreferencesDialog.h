#pragma once

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

/// The theme changes at once, and the language at the next start.
void showPreferences(workspace::Editor& editor);

void editProjectNote(workspace::Editor& editor);

} // namespace tiltyard::shell
