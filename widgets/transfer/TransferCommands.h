#pragma once

#include <QStringList>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::transfer {

/// Adds the export and import commands, and runs the export targets that ask for it after each save.
void addTransferCommands(workspace::Editor& editor);

/// If any of the dropped files are tables or T3D maps, previews them as one import and returns true.
bool tryImportFiles(workspace::Editor& editor, const QStringList& files);

/// The same for pasted text.
bool tryImportText(workspace::Editor& editor, const QString& text);

} // namespace tiltyard::transfer
