#pragma once

#include <QStringList>

namespace tiltyard {

class Editor;

/// Adds the export and import commands, and runs the export targets that ask for it after each save.
void addTransferCommands(Editor& editor);

/// If a dropped file is a table or a T3D map, previews its import and returns true.
bool takeTransferFile(Editor& editor, const QString& file);

/// The same for several, as one import.
bool takeTransferFiles(Editor& editor, const QStringList& files);

/// The same for pasted text.
bool takeTransferText(Editor& editor, const QString& text);

} // namespace tiltyard
