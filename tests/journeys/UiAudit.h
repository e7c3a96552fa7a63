#pragma once

#include <QStringList>

class QWidget;

// Each returns descriptions of the faults in what a window currently shows.
namespace tiltyard::test {

/// Labels, buttons, choices and tabs whose text does not fit, and a window that a screen of 1366 by 768 cannot hold.
QStringList layoutFaultsIn(const QWidget& window);

/// Controls that a layout has put over each other, cut off where no scrolling reaches them, or made too low to read.
QStringList overlapsIn(const QWidget& window);

/// Controls that a screen reader could not name.
QStringList unnamedControlsIn(const QWidget& window);

/// Tab stops that look the same with and without keyboard focus. It moves the focus.
QStringList invisibleFocusIn(QWidget& area);

/// Controls of a dialog that Tab misses, and steps that lead neither down nor to the right. It moves the focus.
QStringList tabOrderFaultsIn(QWidget& dialog);

} // namespace tiltyard::test
