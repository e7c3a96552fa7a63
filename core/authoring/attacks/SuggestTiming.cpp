#include "core/authoring/attacks/SuggestTiming.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

constexpr double strikeSpeedFraction = 0.25;
constexpr double minWindowSeconds = 0.1; // Seconds of clip.
constexpr double secondHandFraction = 0.6;

struct FoundStrike {
    HitWindow window;
    double score = 0;
};

/// The bone that travels furthest.
std::size_t findTipBone(const std::vector<melee::SwingSample>& samples) {
    std::vector<double> travel(samples.front().bones.size());
    for (std::size_t i = 1; i < samples.size(); ++i) {
        for (std::size_t bone = 0; bone < travel.size(); ++bone) {
            travel[bone] += glm::distance(samples[i].bones[bone], samples[i - 1].bones[bone]);
        }
    }
    return static_cast<std::size_t>(std::ranges::max_element(travel) - travel.begin());
}

/// Averaged over about 50 ms, which smooths the steps between the keys of a clip made at 24 frames a second.
std::vector<Vec3> velocitiesOf(const std::vector<melee::SwingSample>& samples, std::size_t bone) {
    constexpr std::size_t span = 3;
    std::vector<Vec3> velocities;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const melee::SwingSample& before = samples[i - std::min(i, span)];
        const melee::SwingSample& after = samples[std::min(i + span, samples.size() - 1)];
        velocities.push_back((after.bones[bone] - before.bones[bone]) / std::max(after.elapsed - before.elapsed, 1e-9));
    }
    return velocities;
}

std::optional<FoundStrike> findStrike(const ResolvedLoadout& loadout, const Attack& attack, Hand hand) {
    const Attack played{.clip = attack.clip,
                        .rootMotion = RootMotion::Strip,
                        .trimFrom = attack.trimFrom,
                        .trimTo = attack.trimTo,
                        .mirror = attack.mirror,
                        .reverse = attack.reverse};
    const Weapon& weapon = hand == Hand::Left ? *loadout.offhand : loadout.weapon;
    const std::vector<melee::SwingSample> samples =
        melee::swingPathOf(loadout.rig, played, weapon, {.hand = hand}).samples;
    if (samples.size() < 2 || samples.front().bones.empty()) {
        return std::nullopt;
    }
    const std::size_t tip = findTipBone(samples);
    const std::vector<Vec3> velocities = velocitiesOf(samples, tip);
    double furthest = 0.1;
    for (const melee::SwingSample& sample : samples) {
        furthest = std::max(furthest, sample.bones[tip].z);
    }

    std::size_t peak = 0;
    double score = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double inFront = std::clamp(samples[i].bones[tip].z / furthest, 0.15, 1.0);
        const double drawnBack = std::max(0.0, -normalisedOr(velocities[i], Vec3(0)).z);
        // What moves fast at the very start is the weapon coming on guard: a strike has a wind-up.
        const double woundUp = std::min(1.0, samples[i].elapsed / (0.2 * samples.back().elapsed));
        const double sampleScore = glm::length(velocities[i]) * inFront * woundUp * (1 - 0.7 * drawnBack);
        if (sampleScore > score) {
            peak = i;
            score = sampleScore;
        }
    }
    if (score < 0.01) {
        return std::nullopt;
    }

    const auto strikes = [&](std::size_t i) {
        return glm::length(velocities[i]) >= strikeSpeedFraction * glm::length(velocities[peak]);
    };
    std::size_t first = peak;
    std::size_t last = peak;
    while (first > 0 && strikes(first)) {
        --first;
    }
    while (last + 1 < samples.size() && strikes(last)) {
        ++last;
    }
    const auto [from, to] = std::minmax(samples[first].clipTime, samples[last].clipTime);
    const auto [start, end] = std::minmax(samples.front().clipTime, samples.back().clipTime);
    const double margin = std::max(0.0, minWindowSeconds - (to - from)) / 2;
    const HitWindow window{std::max(start, std::floor((from - margin) * 100) / 100),
                           std::min(end, std::ceil((to + margin) * 100) / 100), hand};
    return FoundStrike{window, score};
}

std::vector<Vec3> heldBones(const ResolvedLoadout& loadout, const Clip* clip, double time) {
    const std::array layers{Layer{clip, time}};
    std::vector<Vec3> bones;
    const auto add = [&](Hand hand, const Weapon& weapon) {
        const Transform transform = loadout.rig.weapon(layers, hand, weapon);
        for (const Bone& bone : weapon.bones) {
            bones.push_back(transform * (weapon.scale * bone.position));
        }
    };
    add(Hand::Right, loadout.weapon);
    if (loadout.offhand) {
        add(Hand::Left, *loadout.offhand);
    }
    return bones;
}

double totalDistance(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
    double total = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        total += glm::distance(a[i], b[i]);
    }
    return total;
}

} // namespace

melee::SwingPath wholeClipPath(const ResolvedLoadout& loadout, const Attack& attack, Hand hand) {
    const Attack whole{.clip = attack.clip, .rootMotion = attack.rootMotion, .mirror = attack.mirror};
    return melee::swingPathOf(
        loadout.rig, whole, hand == Hand::Left && loadout.offhand ? *loadout.offhand : loadout.weapon, {.hand = hand});
}

std::vector<HitWindow> suggestWindows(const ResolvedLoadout& loadout, const Attack& attack) {
    std::vector<FoundStrike> strikes;
    double maxScore = 0;
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const bool armed = hand == Hand::Right || (loadout.offhand && !loadout.offhand->shield);
        if (const auto strike = armed ? findStrike(loadout, attack, hand) : std::nullopt) {
            strikes.push_back(*strike);
            maxScore = std::max(maxScore, strike->score);
        }
    }
    std::vector<HitWindow> windows;
    for (const FoundStrike& strike : strikes) {
        if (strike.score >= secondHandFraction * maxScore) {
            windows.push_back(strike.window);
        }
    }
    std::ranges::stable_sort(windows, {}, &HitWindow::from);
    return windows;
}

double suggestHold(const ResolvedLoadout& loadout, const Guard& guard) {
    const Clip* clip = loadout.rig.clip(guard.clip); // Its mirror image comes to rest at the same time.
    if (clip == nullptr) {
        return 0;
    }
    const Clip* idle = loadout.rig.clip(ClipRole::Idle);
    const std::vector<Vec3> rest = heldBones(loadout, idle ? idle : clip, 0);
    // Steps of 10 ms, over at most the first 60 s of the clip.
    const int steps = static_cast<int>(std::min(clip->duration, 60.0) * 100 + 1e-6);
    std::vector<double> scores;
    for (int i = 0; i <= steps; ++i) {
        const double time = i / 100.0;
        const std::vector<Vec3> bones = heldBones(loadout, clip, time);
        scores.push_back(totalDistance(bones, rest) - totalDistance(bones, heldBones(loadout, clip, time + 0.1)));
    }
    // Take the earliest time that scores close to the best, so that the guard is up as soon as possible.
    const double best = *std::ranges::max_element(scores);
    const double tolerance = 0.04 * static_cast<double>(rest.size()); // Metres, for each bone.
    const auto earliest = std::ranges::find_if(scores, [&](double score) { return score >= best - tolerance; });
    return static_cast<double>(earliest - scores.begin()) / 100;
}

} // namespace tiltyard::authoring
