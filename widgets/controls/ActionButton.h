#pragma once

#include <QToolButton>

namespace tiltyard::controls {

/// A flat button for a panel's bar, which shows and triggers the action. Its object name is the action's and "Button".
QToolButton* toolButtonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace tiltyard::controls
