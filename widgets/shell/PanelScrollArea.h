#pragma once

#include <QScrollArea>

namespace tiltyard::shell {

/// Holds a panel, and scrolls it only where there is less room than it needs, so that its controls never overlap.
class PanelScrollArea : public QScrollArea {
public:
    explicit PanelScrollArea(QWidget* panel);
};

} // namespace tiltyard::shell
