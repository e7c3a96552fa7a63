#pragma once

#include "widgets/devices/SdlSubsystem.h"
#include "widgets/devices/Sound.h"

#include <memory>
#include <mutex>

namespace tiltyard::devices {

/// The system's default audio device, which mixes sounds on a thread of its own for as long as it is open.
class AudioOutput {
public:
    static Result<std::unique_ptr<AudioOutput>> open();
    ~AudioOutput();

    /// Starts the sound. With 32 already playing, it replaces the oldest.
    void play(std::shared_ptr<const Sound> sound, double gain);

    bool silent() const;

private:
    struct Voice {
        std::shared_ptr<const Sound> sound;
        float gain = 1;
        std::size_t position = 0; ///< In samples.

        bool finished() const { return position == sound->samples.size(); }
    };

    AudioOutput() = default;
    void mix(std::span<float> buffer);

    SdlSubsystem audio_{SdlSubsystem::Kind::Audio};
    std::uint32_t device_ = 0;
    mutable std::mutex mutex_;
    std::vector<Voice> voices_;
};

} // namespace tiltyard::devices
