#include "widgets/controls/ActionButton.h"

#include <QAction>

namespace tiltyard::controls {

QToolButton* toolButtonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    return button;
}

} // namespace tiltyard::controls
