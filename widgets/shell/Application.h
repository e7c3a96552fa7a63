#pragma once

#include <QString>

namespace tiltyard::shell {

/// Gives the running `QApplication` its name, icon, language and theme. Call it before making a window.
void setUpApplication();

/// Translates what is made from now on, and sets the decimal mark. An empty code follows the system.
void useLanguage(const QString& code);

} // namespace tiltyard::shell
