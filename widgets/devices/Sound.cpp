#include "widgets/devices/Sound.h"

#include <QFile>

#include <SDL_audio.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

namespace tiltyard::devices {

Result<Sound> convertSound(std::span<const float> samples, int channels, int sampleRate) {
    const std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> stream(
        SDL_NewAudioStream(AUDIO_F32SYS, static_cast<Uint8>(std::min(channels, 255)), sampleRate, AUDIO_F32SYS,
                           Sound::channels, Sound::sampleRate),
        SDL_FreeAudioStream);
    const auto put = [&stream](std::span<const float> some) {
        return SDL_AudioStreamPut(stream.get(), some.data(), static_cast<int>(some.size_bytes())) == 0;
    };
    // SDL's resampler keeps back its last 512 frames or more even when flushed, so silence pushes them out.
    constexpr std::size_t silentFrames = 8192;
    if (!stream || !put(samples) || !put(std::vector<float>(silentFrames * static_cast<std::size_t>(channels))) ||
        SDL_AudioStreamFlush(stream.get()) != 0) {
        return Error{{}, {}, say(TY_TEXT("Sound", "The sound cannot be converted: %1"), std::string(SDL_GetError()))};
    }
    const int bytes = SDL_AudioStreamAvailable(stream.get());
    Sound sound{std::vector<float>(static_cast<std::size_t>(bytes) / sizeof(float))};
    SDL_AudioStreamGet(stream.get(), sound.samples.data(), bytes);
    const std::int64_t frames = std::ssize(samples) / channels * Sound::sampleRate / sampleRate;
    sound.samples.resize(static_cast<std::size_t>(frames * Sound::channels));
    return sound;
}

Result<Sound> readSoundFile(const QString& path) {
    const auto failure = [&path](const Message& cause) { return Error{path.toStdString(), {}, cause}; };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(say(TY_TEXT("Sound", "The sound cannot be opened: %1"), file.errorString().toStdString()));
    }
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> decoder(sf_open_fd(file.handle(), SFM_READ, &info, SF_FALSE),
                                                                sf_close);
    if (!decoder) {
        return failure(say(TY_TEXT("Sound", "It cannot be read as WAV or Ogg: %1"), std::string(sf_strerror(nullptr))));
    }
    if (info.samplerate < 4000 || info.samplerate > 384000 || info.channels > 8) {
        return failure(say(TY_TEXT("Sound", "A sound needs a sample rate from 4 to 384 kHz and at most 8 channels.")));
    }
    // The header's length is not trusted: a streamed or cut file has a wrong one.
    const std::size_t second = static_cast<std::size_t>(info.samplerate) * static_cast<std::size_t>(info.channels);
    std::vector<float> block(second);
    std::vector<float> samples;
    while (const sf_count_t frames = sf_readf_float(decoder.get(), block.data(), info.samplerate)) {
        samples.insert(samples.end(), block.begin(), block.begin() + frames * info.channels);
        if (samples.size() > 60 * second) {
            return failure(say(TY_TEXT("Sound", "The sound is longer than a minute.")));
        }
    }
    if (samples.empty()) {
        return failure(say(TY_TEXT("Sound", "The sound has no samples.")));
    }
    // One such sample would spread through the resampler, and through the mix of every other sound.
    if (!std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 1e12F; })) {
        return failure(say(TY_TEXT("Sound", "A sample is not finite or is far too large. Export the sound again.")));
    }
    Result<Sound> sound = convertSound(samples, info.channels, info.samplerate);
    if (!sound) {
        return failure(sound.error().cause);
    }
    return sound;
}

} // namespace tiltyard::devices
