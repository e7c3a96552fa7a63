#pragma once

#include <cstdint>

namespace tiltyard::devices {

/// Keeps one of SDL's subsystems running for as long as it lives. SDL counts its users.
class SdlSubsystem {
public:
    enum class Kind : std::uint8_t { Audio, Gamepads };

    explicit SdlSubsystem(Kind kind);
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;
    ~SdlSubsystem();

    /// If not, `SDL_GetError` says why.
    bool running() const { return running_; }

private:
    std::uint32_t flag_;
    bool running_ = false;
};

} // namespace tiltyard::devices
