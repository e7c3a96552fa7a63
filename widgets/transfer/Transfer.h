#pragma once

#include <QStringList>

namespace tiltyard {

class Editor;

/// Adds the export and import commands, and runs the export targets that ask for it after each save.
void addTransferCommands(Editor& editor);

/// If any of the dropped files are tables or T3D maps, previews them as one import and returns true.
bool takeTransferFiles(Editor& editor, const QStringList& files);

/// The same for pasted text.
bool takeTransferText(Editor& editor, const QString& text);

} // namespace tiltyard
