#include "widgets/devices/Gamepads.h"

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <algorithm>
#include <array>
#include <vector>

namespace tiltyard::devices {
namespace {

/// In the order of `GamepadButton`, which ends with the two triggers.
constexpr std::array sdlButtons{
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};
constexpr std::array sdlTriggers{SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT};
static_assert(sdlButtons.size() + sdlTriggers.size() == gamepadButtonCount);

double axisOf(SDL_GameController* controller, SDL_GameControllerAxis axis) {
    return SDL_GameControllerGetAxis(controller, axis) / double{SDL_JOYSTICK_AXIS_MAX};
}

/// The dead zone is radial, and the rest of the travel is scaled to start from zero.
Vec2 stickOf(SDL_GameController* controller, SDL_GameControllerAxis x, SDL_GameControllerAxis y, double deadZone) {
    const Vec2 stick(axisOf(controller, x), -axisOf(controller, y));
    const double length = glm::length(stick);
    return length <= deadZone ? Vec2(0) : stick / length * std::min(1.0, (length - deadZone) / (1 - deadZone));
}

Vec2 longerOf(const Vec2& first, const Vec2& second) {
    return glm::length(second) > glm::length(first) ? second : first;
}

} // namespace

struct Gamepads::Controllers {
    Controllers() {
        for (int i = 0; i < SDL_NumJoysticks(); ++i) {
            if (SDL_GameController* controller = SDL_IsGameController(i) ? SDL_GameControllerOpen(i) : nullptr) {
                open.emplace_back(controller, SDL_GameControllerClose);
            }
        }
    }

    std::vector<std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>> open;
};

Gamepads::Gamepads() : controllers_(std::make_unique<Controllers>()) {}

Gamepads::~Gamepads() = default;

GamepadState Gamepads::poll(const DeadZones& deadZones) {
    GamepadState state;
    for (SDL_Event event; subsystem_.running() && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED) {
            controllers_ = std::make_unique<Controllers>();
        }
        for (std::size_t i = 0; event.type == SDL_CONTROLLERBUTTONDOWN && i < sdlButtons.size(); ++i) {
            state.pressed[i] = state.pressed[i] || event.cbutton.button == sdlButtons[i];
        }
    }
    for (const auto& open : controllers_->open) {
        SDL_GameController* pad = open.get();
        state.leftStick = longerOf(state.leftStick,
                                   stickOf(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, deadZones.stick));
        state.rightStick = longerOf(
            state.rightStick, stickOf(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, deadZones.stick));
        for (std::size_t i = 0; i < sdlButtons.size(); ++i) {
            state.held[i] = state.held[i] || SDL_GameControllerGetButton(pad, sdlButtons[i]) != 0;
        }
        for (std::size_t i = sdlButtons.size(); i < gamepadButtonCount; ++i) {
            // A trigger is released further out than it is pressed, so that an unsteady finger does not press it twice.
            const double threshold = deadZones.trigger * (held_[i] ? 0.7 : 1);
            state.held[i] = state.held[i] || axisOf(pad, sdlTriggers[i - sdlButtons.size()]) > threshold;
        }
    }
    state.pressed |= state.held & ~held_;
    held_ = state.held;
    return state;
}

QStringList Gamepads::names() const {
    QStringList names;
    for (const auto& open : controllers_->open) {
        names << QString::fromUtf8(SDL_GameControllerName(open.get()));
    }
    return names;
}

} // namespace tiltyard::devices
