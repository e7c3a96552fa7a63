#pragma once

#include <QWidget>

namespace tiltyard::viewport {
class Viewport;
} // namespace tiltyard::viewport

namespace tiltyard::shell {

/// The controls in `root` that Tab stops at, in reading order: across, then down, finishing each container in turn.
/// Qt's own order is that of creation, which is wrong for forms whose rows come and go.
QWidgetList tabStopsIn(QWidget& root);

/// The viewport draws in a window of its own. While that has the keyboard, Qt knows of no focus widget.
bool surfaceHasKeyboard(const viewport::Viewport& viewport);

/// Unlike `setFocus`, it does not take the keyboard away from the surface, which would end a drag.
void focusViewport(viewport::Viewport& viewport);

} // namespace tiltyard::shell
