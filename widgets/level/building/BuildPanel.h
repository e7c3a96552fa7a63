#pragma once

#include "widgets/level/building/Additions.h"

#include <QList>

#include <functional>

class QAction;
class QWidget;

namespace tiltyard {

struct BuildActions {
    QList<QAction*> draw;
    QList<QAction*> level;
    QList<QAction*> volumes;
    QList<QAction*> actors;
};

/// A row of buttons for each kind of thing, and the choice of what the drawing tools make.
QWidget* makeBuildPanel(const BuildActions& actions, const std::function<void(const Substance&)>& substanceChosen);

} // namespace tiltyard
