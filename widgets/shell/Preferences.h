#pragma once

#include "widgets/controls/Theme.h"

#include <QStringList>

// What the editor remembers from one start to the next. None of it is in the project.
namespace tiltyard::shell::preferences {

controls::ThemeKind themeKind();
void setThemeKind(controls::ThemeKind kind);

/// A language's code, such as "de". Empty follows the system.
QString language();
void setLanguage(const QString& code);

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString& file);
void clearRecentFiles();

bool flag(const QString& key, bool fallback);
void setFlag(const QString& key, bool value);

QString recoveryFolder();

/// The lock by which editors tell each other that they have a project open.
QString lockFor(const QString& projectFile);

} // namespace tiltyard::shell::preferences
