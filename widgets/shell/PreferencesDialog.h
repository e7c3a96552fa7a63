#pragma once

namespace tiltyard {

class Editor;

/// The theme changes at once, and the language at the next start.
void showPreferences(Editor& editor);

void editProjectNote(Editor& editor);

} // namespace tiltyard
