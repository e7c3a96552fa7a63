#pragma once

#include <QWidget>

namespace tiltyard::shell {

/// The controls in `root` that Tab stops at, in reading order: across, then down, finishing each container in turn.
/// Qt's own order is that of creation, which is wrong for forms whose rows come and go.
QWidgetList tabStopsIn(QWidget& root);

} // namespace tiltyard::shell
