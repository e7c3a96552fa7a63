#pragma once

#include "core/text/Result.h"

#include <QString>

#include <span>
#include <vector>

namespace tiltyard::devices {

/// Samples as the audio output takes them: from -1 to 1, left and right in turn.
struct Sound {
    static constexpr int sampleRate = 48000;
    static constexpr int channels = 2;

    std::vector<float> samples;
};

/// Resamples interleaved samples, and mixes their channels to stereo.
Result<Sound> convertSound(std::span<const float> samples, int channels, int sampleRate);

/// Decodes a WAV or Ogg file of up to a minute.
Result<Sound> readSoundFile(const QString& path);

} // namespace tiltyard::devices
