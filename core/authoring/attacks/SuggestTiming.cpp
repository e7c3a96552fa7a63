#include "core/authoring/attacks/SuggestTiming.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

std::vector<Vec3> heldBones(const ResolvedLoadout& loadout, const Clip* clip, double time) {
    const std::array layers{Layer{clip, time}};
    std::vector<Vec3> bones;
    const auto add = [&](Hand hand, const Weapon& weapon) {
        const Transform transform = loadout.rig.weapon(layers, hand, weapon);
        for (const Bone& bone : weapon.bones) {
            bones.push_back(transform * scaledPosition(weapon, bone));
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
