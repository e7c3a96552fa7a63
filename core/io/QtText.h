#pragma once

#include "core/text/Result.h"

#include <QString>

// The core's strings are UTF-8.
namespace tiltyard {

QString toQt(std::string_view text);
std::string toStd(const QString& text);

/// In the language of the installed translators, with the decimal mark of the default `QLocale`.
QString translated(Text text);
QString translated(const Message& message);
QString translated(const Error& error);

} // namespace tiltyard
