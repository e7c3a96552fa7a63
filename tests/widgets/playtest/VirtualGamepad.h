#pragma once

#include "widgets/devices/SdlSubsystem.h"

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

namespace tiltyard::test {

/// One of SDL's virtual joysticks, plugged in for as long as it lives.
class VirtualGamepad {
public:
    VirtualGamepad() {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                                  .name = "Test pad"};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        setTrigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
        setTrigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    }

    ~VirtualGamepad() {
        for (int i = 0; i < SDL_NumJoysticks(); ++i) {
            if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(i);
            }
        }
        SDL_JoystickClose(joystick_);
    }

    /// From -1 to 1, to the right and down.
    void setAxis(SDL_GameControllerAxis axis, double value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickUpdate();
    }

    /// From 0 to 1.
    void setTrigger(SDL_GameControllerAxis axis, double value) { setAxis(axis, 2 * value - 1); }

    void setButton(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }

    void tap(SDL_GameControllerButton button) {
        setButton(button, true);
        setButton(button, false);
    }

    /// Whether anything else has it open.
    bool inUse() const { return SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(joystick_)) != nullptr; }

private:
    devices::SdlSubsystem subsystem_{devices::SdlSubsystem::Kind::Gamepads};
    SDL_Joystick* joystick_ = nullptr;
};

} // namespace tiltyard::test
