#pragma once

#include "tests/journeys/monkey/Choices.h"

// Random input to any widget.
namespace tiltyard::test {

/// The widgets under `area` that take input now. Lists, tables and drawn widgets are in it several times.
QWidgetList controlsIn(const QWidget& area);

/// Types, clicks, drags, scrolls or asks for the context menu, as suits the control. Returns what it did.
/// What it types is never an absolute path, nor one that leads out of a folder.
QString useControl(QWidget& control, Choices& choices);

/// Chooses an entry of a menu, or a command in the search, and closes whatever else pops up.
void answerPopup(QWidget& popup, Choices& choices);

/// Without its namespace, and also for a class that has no meta-object.
QString classNameOf(const std::type_info& type);

} // namespace tiltyard::test
