#pragma once

#include "widgets/devices/GamepadState.h"
#include "widgets/devices/SdlSubsystem.h"

#include <QStringList>

#include <memory>

namespace tiltyard::devices {

/// All connected gamepads, read as one. It has no timer and no thread, and holds the devices only while it lives.
/// Poll only one at a time, since SDL has one event queue.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();

    /// Reads the controls, and notices pads that were plugged in or out.
    GamepadState poll(const DeadZones& deadZones);

    /// As of the last poll.
    QStringList names() const;

private:
    struct Controllers;

    SdlSubsystem subsystem_{SdlSubsystem::Kind::Gamepads};
    std::unique_ptr<Controllers> controllers_;
    std::bitset<gamepadButtonCount> held_;
};

} // namespace tiltyard::devices
