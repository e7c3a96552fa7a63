#pragma once

#include <QStringList>

class QWidget;

// Each lists the faults in what a window shows now, in words.
namespace tiltyard::test {

/// Labels, buttons, choices and tabs whose text does not fit, and a window that a screen of 1366 by 768 cannot hold.
QStringList misfitsIn(const QWidget& window);

/// Controls that a screen reader could not name.
QStringList namelessIn(const QWidget& window);

/// Tab stops that look the same with the keyboard as without it. It moves the focus.
QStringList hiddenFocusIn(QWidget& area);

/// Controls of a dialog that Tab misses, and steps that lead neither down nor to the right. It moves the focus.
QStringList tabFaultsIn(QWidget& dialog);

} // namespace tiltyard::test
