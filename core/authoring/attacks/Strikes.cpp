#include "core/authoring/attacks/Strikes.h"

#include "core/melee/CombatAssets.h"
#include "core/melee/SwingPath.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

constexpr double samplesPerSecond = 120;
constexpr double minStrikeSpeed = 0.2; // Metres a second.
constexpr double strikeSpeedFraction = 0.25;
constexpr double minWindowSeconds = 0.1; // Seconds of clip.
constexpr double secondHandFraction = 0.6;
constexpr double furtherStrikeFraction = 0.5;

/// A thrust has no lever, so its tip is slower than that of a cut of the same effort by about this factor.
constexpr double thrustWeight = 3;

/// Two strikes are separate if the tip slows to this fraction of its speed between them.
constexpr double lullSpeedFraction = 0.33;

struct TipSample {
    double clipTime = 0;
    Vec3 position{0};
    Vec3 blade{0, 1, 0}; ///< The direction from the hand to the tip.
    Vec3 ahead{0, 0, 1};
    double speed = 0;
    double score = 0; ///< How much it looks like the height of a strike.
};

struct FoundStrike {
    HitWindow window;
    double score = 0;
};

/// The lowest joint that carries both hands.
int chestOf(const Rig& rig) {
    int joint = rig.socketJoint(Hand::Right);
    const int left = rig.socketJoint(Hand::Left);
    while (joint != noJoint && (left == noJoint || !rig.skeleton().isInSubtree(left, joint))) {
        joint = rig.skeleton()[joint].parent;
    }
    return joint;
}

/// Sets `ahead` to the way that the chest faces on average, within a second either side.
void followFacing(std::vector<TipSample>& samples, const Rig& rig, const Clip& clip) {
    constexpr auto span = static_cast<std::size_t>(samplesPerSecond);
    const int chest = chestOf(rig);
    const Vec3 forward = glm::conjugate(rig.joint({}, chest).rotation) * Vec3(0, 0, 1);
    std::vector<Vec3> sums{Vec3(0)};
    for (const TipSample& sample : samples) {
        const Layer layer{&clip, sample.clipTime};
        sums.push_back(sums.back() + horizontal(rig.joint({&layer, 1}, chest).rotation * forward));
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i].ahead =
            normalisedOr(sums[std::min(i + span, samples.size())] - sums[i - std::min(i, span)], samples[i].ahead);
    }
}

/// The path of the bone that travels furthest, in the order of play.
std::vector<TipSample> tipPathOf(const Rig& rig, const Attack& attack, const Weapon& weapon, Hand hand) {
    constexpr double maxSamples = 1200 * samplesPerSecond;
    const Clip* clip = rig.clip(attack.clip, {.mirror = attack.mirror, .inPlace = true});
    if (!clip) {
        return {};
    }
    const melee::AttackTiming timing({.trimFrom = attack.trimFrom, .trimTo = attack.trimTo, .reverse = attack.reverse},
                                     clip->duration, 1);
    const double steps = std::clamp(std::ceil(timing.duration() * samplesPerSecond), 1.0, maxSamples);
    std::vector<TipSample> samples;
    std::vector<Transform> transforms;
    for (int i = 0; i <= static_cast<int>(steps); ++i) {
        const Layer layer{clip, timing.clipTimeAt(timing.duration() * i / steps)};
        samples.push_back({layer.time});
        transforms.push_back(rig.weapon({&layer, 1}, hand, weapon, attack.mirror));
    }
    double longestTravel = -1;
    for (const Bone& bone : weapon.bones) {
        const Vec3 local = scaledPosition(weapon, bone);
        const Vec3 fromHand = normalisedOr(local - transformOf(weapon.grip).inverse().position, worldUp);
        double travel = 0;
        for (std::size_t i = 1; i < transforms.size(); ++i) {
            travel += glm::distance(transforms[i] * local, transforms[i - 1] * local);
        }
        for (std::size_t i = 0; travel > longestTravel && i < samples.size(); ++i) {
            samples[i].position = transforms[i] * local;
            samples[i].blade = transforms[i].rotation * fromHand;
        }
        longestTravel = std::max(longestTravel, travel);
    }
    if (timing.duration() > longestSingleMove) {
        followFacing(samples, rig, *clip);
    }
    return samples;
}

void scoreSamples(std::vector<TipSample>& samples) {
    // About 50 ms in all, which smooths the steps between the keys of a clip made at 24 frames a second.
    constexpr std::size_t span = 3;
    const auto elapsedAt = [&](const TipSample& sample) { return std::abs(sample.clipTime - samples[0].clipTime); };
    const double shortestWindUp = std::clamp(0.2 * elapsedAt(samples.back()), 1e-9, 0.4);
    double furthest = 0.1;
    for (const TipSample& sample : samples) {
        furthest = std::max(furthest, glm::dot(sample.position, sample.ahead));
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        TipSample& sample = samples[i];
        const TipSample& before = samples[i - std::min(i, span)];
        const TipSample& after = samples[std::min(i + span, samples.size() - 1)];
        const Vec3 velocity = (after.position - before.position) / std::max(elapsedAt(after) - elapsedAt(before), 1e-9);
        const double inFront = std::clamp(glm::dot(sample.position, sample.ahead) / furthest, 0.15, 1.0);
        const double drawnBack = std::max(0.0, -glm::dot(normalisedOr(velocity, Vec3(0)), sample.ahead));
        // What moves fast at the very start is the weapon coming on guard: a strike has a wind-up.
        const double woundUp = std::min(1.0, elapsedAt(sample) / shortestWindUp);
        const double pointFirst = std::max(0.0, glm::dot(normalisedOr(velocity, Vec3(0)), sample.blade));
        sample.speed = glm::length(velocity);
        sample.score = sample.speed * std::lerp(1.0, thrustWeight, std::pow(pointFirst, 4)) * inFront * woundUp *
                       (1 - 0.7 * drawnBack);
    }
}

/// The slowest sample from one to another.
std::size_t slowestSampleBetween(const std::vector<TipSample>& samples, std::size_t a, std::size_t b) {
    std::size_t lull = std::min(a, b);
    for (std::size_t i = lull; i <= std::max(a, b); ++i) {
        lull = samples[i].speed < samples[lull].speed ? i : lull;
    }
    return lull;
}

/// The height of each strike, in order.
std::vector<std::size_t> peaksOf(const std::vector<TipSample>& samples) {
    const double best = std::ranges::max(samples, {}, &TipSample::score).score;
    std::vector<std::size_t> peaks;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (samples[i].score < std::max(minStrikeSpeed, furtherStrikeFraction * best) ||
            samples[i].score < samples[std::min(i + 1, samples.size() - 1)].score ||
            samples[i].score < samples[i - std::min<std::size_t>(i, 1)].score) {
            continue;
        }
        if (peaks.empty() || samples[slowestSampleBetween(samples, peaks.back(), i)].speed <
                                 lullSpeedFraction * std::min(samples[peaks.back()].speed, samples[i].speed)) {
            peaks.push_back(i);
        } else if (samples[i].score > samples[peaks.back()].score) {
            peaks.back() = i;
        }
    }
    return peaks;
}

std::vector<FoundStrike> findStrikes(const Rig& rig, const Attack& attack, const Weapon& weapon, Hand hand) {
    std::vector<TipSample> samples = tipPathOf(rig, attack, weapon, hand);
    if (samples.empty()) {
        return {};
    }
    scoreSamples(samples);
    const std::vector<std::size_t> peaks = peaksOf(samples);
    const auto [start, end] = std::minmax(samples.front().clipTime, samples.back().clipTime);
    std::vector<FoundStrike> strikes;
    for (std::size_t i = 0; i < peaks.size(); ++i) {
        const std::size_t peak = peaks[i];
        const std::size_t earliest = i == 0 ? 0 : slowestSampleBetween(samples, peaks[i - 1], peak);
        const std::size_t latest =
            i + 1 == peaks.size() ? samples.size() - 1 : slowestSampleBetween(samples, peak, peaks[i + 1]);
        const double minSpeed = strikeSpeedFraction * samples[peak].speed;
        std::size_t first = peak;
        std::size_t last = peak;
        while (first > earliest && samples[first].speed >= minSpeed) {
            --first;
        }
        while (last < latest && samples[last].speed >= minSpeed) {
            ++last;
        }
        const auto [from, to] = std::minmax(samples[first].clipTime, samples[last].clipTime);
        const double margin = std::max(0.0, minWindowSeconds - (to - from)) / 2;
        strikes.push_back({{std::max(start, std::floor((from - margin) * 100) / 100),
                            std::min(end, std::ceil((to + margin) * 100) / 100), hand},
                           samples[peak].score});
    }
    std::ranges::sort(strikes, {}, [](const FoundStrike& strike) { return strike.window.from; });
    for (std::size_t i = 1; i < strikes.size(); ++i) {
        HitWindow& earlier = strikes[i - 1].window;
        earlier.to = std::max(earlier.from, std::min(earlier.to, (std::round(strikes[i].window.from * 100) - 1) / 100));
    }
    return strikes;
}

double hardestOf(const std::vector<FoundStrike>& strikes) {
    return strikes.empty() ? 0 : std::ranges::max(strikes, {}, &FoundStrike::score).score;
}

} // namespace

std::vector<HitWindow> suggestWindows(const ResolvedLoadout& loadout, const Attack& attack) {
    const std::vector<FoundStrike> right = findStrikes(loadout.rig, attack, loadout.weapon, Hand::Right);
    const std::vector<FoundStrike> left = loadout.offhand && !loadout.offhand->shield
                                              ? findStrikes(loadout.rig, attack, *loadout.offhand, Hand::Left)
                                              : std::vector<FoundStrike>{};
    const double hardest = std::max(hardestOf(right), hardestOf(left));
    std::vector<HitWindow> windows;
    for (const std::vector<FoundStrike>* strikes : {&right, &left}) {
        const bool strikesAtAll = hardestOf(*strikes) >= secondHandFraction * hardest;
        for (const FoundStrike& strike : *strikes) {
            if (strikesAtAll && strike.score >= furtherStrikeFraction * hardest) {
                windows.push_back(strike.window);
            }
        }
    }
    std::ranges::stable_sort(windows, {}, &HitWindow::from);
    return windows;
}

} // namespace tiltyard::authoring
