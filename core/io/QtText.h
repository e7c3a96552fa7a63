#pragma once

#include "core/text/Result.h"

#include <QString>

// The core's strings are UTF-8.
namespace tiltyard::io {

QString toQt(std::string_view text);
std::string toStd(const QString& text);

/// That of the installed translators, with the decimal mark of the default `QLocale`.
Language installedLanguage();

/// In the installed language.
QString translated(Text text);
QString translated(const Message& message);
QString translated(const Error& error);

} // namespace tiltyard::io
