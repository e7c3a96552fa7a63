#pragma once

#include "widgets/controls/Theme.h"

#include <QIcon>

namespace tiltyard::controls {

/// The icon `resources/icons/<name>.svg`, in the text colour of whichever theme is in use when it is painted.
QIcon icon(const QString& name);

/// The same in one of the theme's other colours, such as `&Theme::warning`.
QIcon icon(const QString& name, QColor Theme::*colour);

} // namespace tiltyard::controls
