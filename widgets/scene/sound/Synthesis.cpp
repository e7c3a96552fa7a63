#include "widgets/scene/sound/Synthesis.h"

#include "core/geometry/Random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace tiltyard::scene {
namespace {

constexpr double radiansPerHertz = 2 * std::numbers::pi / soundSampleRate;

/// Sounds laid over each other. Times are in seconds, and a `decay` is the time in which a sound falls to 1/e.
class SoundMix {
public:
    explicit SoundMix(std::uint64_t seed) : random_(seed) {}

    void addNoise(double loudness, double brightness, double decay) {
        const double smoothing = 1 - std::exp(-brightness * radiansPerHertz);
        double level = 0;
        add(0, loudness / std::sqrt(smoothing), decay,
            [&](double) { return level += smoothing * (random_.between(-1, 1) - level); });
    }

    /// The pitch changes by `glide` of itself each second.
    void addTone(double loudness, double hertz, double decay, double glide = 0, double start = 0) {
        double phase = 0;
        add(start, loudness, decay,
            [&](double t) { return std::sin(phase += hertz * std::exp(glide * t) * radiansPerHertz); });
    }

    /// The partials of a struck bar.
    void addRing(double loudness, double hertz, double decay) {
        for (const double partial : {1.0, 1.51, 2.76, 4.07}) {
            addTone(loudness / partial, hertz * partial, decay / std::sqrt(partial));
        }
    }

    void addBubbles(int count, double within) {
        for (int i = 0; i < count; ++i) {
            const double hertz = random_.between(450, 1500);
            addTone(0.22, hertz, 0.016, 9, random_.between(0, within));
        }
    }

    std::vector<float> normalised() {
        const float peak = std::abs(std::ranges::max(samples_, {}, [](float sample) { return std::abs(sample); }));
        for (float& sample : samples_) {
            sample *= 0.9F / peak;
        }
        return std::move(samples_);
    }

private:
    void add(double start, double loudness, double decay, auto wave) {
        constexpr double attack = 0.002;
        const auto first = static_cast<std::size_t>(start * soundSampleRate);
        const auto count = static_cast<std::size_t>(7 * decay * soundSampleRate);
        samples_.resize(std::max(samples_.size(), first + count));
        for (std::size_t i = 0; i < count; ++i) {
            const double t = static_cast<double>(i) / soundSampleRate;
            samples_[first + i] +=
                static_cast<float>(loudness * std::min(t / attack, 1.0) * std::exp(-t / decay) * wave(t));
        }
    }

    Random random_;
    std::vector<float> samples_;
};

void addImpact(SoundMix& mix, Surface surface, double hardness) {
    struct Timbre {
        double brightness;
        double noiseDecay;
        double pitch; ///< 0 if it does not ring.
        double ringDecay;
    };
    static constexpr std::array<Timbre, 11> timbres{{{900, 0.018, 0, 0},
                                                     {2200, 0.014, 0, 0},
                                                     {500, 0.035, 0, 0},
                                                     {2500, 0.01, 620, 0.07},
                                                     {800, 0.012, 210, 0.03},
                                                     {4000, 0.05, 0, 0},
                                                     {300, 0.03, 0, 0},
                                                     {5000, 0.01, 1500, 0.012},
                                                     {1400, 0.06, 0, 0},
                                                     {3000, 0.06, 0, 0},
                                                     {6000, 0.008, 2100, 0.04}}};
    const Timbre& timbre = timbres[static_cast<std::size_t>(surface)];
    mix.addNoise(0.5, timbre.brightness * hardness, timbre.noiseDecay * hardness);
    mix.addTone(0.6, 95, 0.025, -6);
    if (timbre.pitch > 0) {
        mix.addRing(0.3 * hardness, timbre.pitch, timbre.ringDecay * hardness);
    }
}

} // namespace

std::vector<float> synthesise(SoundKind kind, Surface surface) {
    SoundMix mix(static_cast<std::uint64_t>(kind));
    switch (kind) {
    case SoundKind::Footstep:
        addImpact(mix, surface, 1);
        break;
    case SoundKind::Wall:
        addImpact(mix, surface, 2);
        break;
    case SoundKind::WetFootstep:
    case SoundKind::OtherWetFootstep:
        mix.addNoise(0.4, kind == SoundKind::WetFootstep ? 3200 : 2100, 0.055);
        mix.addBubbles(6, 0.16);
        break;
    case SoundKind::Splash:
        mix.addTone(0.6, 130, 0.06, 4);
        mix.addNoise(0.5, 3000, 0.15);
        mix.addBubbles(24, 0.55);
        break;
    case SoundKind::Hit:
        mix.addTone(1, 150, 0.05, -9);
        mix.addNoise(0.5, 1300, 0.03);
        break;
    case SoundKind::Block:
        mix.addNoise(0.6, 7000, 0.008);
        mix.addRing(0.6, 1180, 0.14);
        break;
    case SoundKind::Blast:
        mix.addTone(1, 80, 0.14, -3);
        mix.addNoise(0.6, 420, 0.2);
        break;
    }
    return mix.normalised();
}

} // namespace tiltyard::scene
