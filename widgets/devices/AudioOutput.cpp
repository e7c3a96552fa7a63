#include "widgets/devices/AudioOutput.h"

#include <SDL_audio.h>

#include <algorithm>

namespace tiltyard::devices {

Result<std::unique_ptr<AudioOutput>> AudioOutput::open() {
    std::unique_ptr<AudioOutput> output(new AudioOutput);
    const SDL_AudioSpec format{
        .freq = Sound::sampleRate,
        .format = AUDIO_F32SYS,
        .channels = Sound::channels,
        .samples = 512,
        .callback =
            [](void* self, Uint8* buffer, int bytes) {
                static_cast<AudioOutput*>(self)->mix(
                    {reinterpret_cast<float*>(buffer), static_cast<std::size_t>(bytes) / sizeof(float)});
            },
        .userdata = output.get()};
    if (output->audio_.running()) {
        output->device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    }
    if (output->device_ == 0) {
        return Error{{},
                     {},
                     say(TY_TEXT("Sound", "No audio device can be opened, so the editor is silent: %1"),
                         std::string(SDL_GetError()))};
    }
    SDL_PauseAudioDevice(output->device_, 0);
    return output;
}

AudioOutput::~AudioOutput() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(device_);
    }
}

void AudioOutput::play(std::shared_ptr<const Sound> sound, double gain) {
    constexpr std::size_t maxVoices = 32;
    const std::scoped_lock lock(mutex_);
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
    if (voices_.size() == maxVoices) {
        voices_.erase(voices_.begin());
    }
    voices_.push_back({std::move(sound), static_cast<float>(gain)});
}

bool AudioOutput::silent() const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::all_of(voices_, &Voice::finished);
}

void AudioOutput::mix(std::span<float> buffer) {
    std::ranges::fill(buffer, 0.0F);
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        for (std::size_t i = 0; i < buffer.size() && !voice.finished(); ++i) {
            buffer[i] += voice.gain * voice.sound->samples[voice.position++];
        }
    }
    for (float& sample : buffer) {
        sample = std::clamp(sample, -1.0F, 1.0F);
    }
}

} // namespace tiltyard::devices
