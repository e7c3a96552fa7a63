#pragma once

#include "widgets/level/building/AddItems.h"

#include <QList>

#include <functional>

class QAction;
class QWidget;

namespace tiltyard::level {

struct BuildActions {
    QList<QAction*> draw;
    QList<QAction*> level;
    QList<QAction*> volumes;
    QList<QAction*> actors;
};

/// A row of buttons for each kind of thing, and the choice of what the drawing tools make.
QWidget* makeBuildPanel(const BuildActions& actions, const std::function<void(const OptionalPreset&)>& presetChosen);

} // namespace tiltyard::level
