#include "widgets/devices/SdlSubsystem.h"

#include <SDL.h>

namespace tiltyard::devices {

SdlSubsystem::SdlSubsystem(Kind kind) : flag_(kind == Kind::Audio ? SDL_INIT_AUDIO : SDL_INIT_GAMECONTROLLER) {
    // The signals and the window are Qt's.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Tiltyard");
    running_ = SDL_InitSubSystem(flag_) == 0;
}

SdlSubsystem::~SdlSubsystem() {
    if (running_) {
        SDL_QuitSubSystem(flag_);
    }
}

} // namespace tiltyard::devices
