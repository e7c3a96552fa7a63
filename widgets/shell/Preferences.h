#pragma once

#include "widgets/controls/Theme.h"

#include <QStringList>

// What the editor remembers from one start to the next. None of it is in the project.
namespace tiltyard::preferences {

ThemeKind themeKind();
void setThemeKind(ThemeKind kind);

/// A language's code, such as "de". Empty follows the system.
QString language();
void setLanguage(const QString& code);

/// Newest first.
QStringList recentFiles();
void noteRecentFile(const QString& file);
void forgetRecentFiles();

bool flag(const QString& key, bool otherwise);
void setFlag(const QString& key, bool value);

QString recoveryFolder();

/// The lock by which editors tell each other that they have a project open.
QString lockFor(const QString& projectFile);

} // namespace tiltyard::preferences
