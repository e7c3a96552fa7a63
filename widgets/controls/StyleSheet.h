#pragma once

#include <QString>

namespace tiltyard::controls {

struct Theme;

/// The application's one style sheet, in the theme's colours.
QString styleSheetFor(const Theme& colours);

} // namespace tiltyard::controls
