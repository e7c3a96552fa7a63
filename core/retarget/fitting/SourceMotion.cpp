#include "core/animation/Pose.h"
#include "core/animation/RootMotionTrack.h"
#include "core/retarget/body/Frames.h"
#include "core/retarget/fitting/Fitting.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::retarget {
namespace {

constexpr double maxFrames = 20000;

/// With more keys than this a clip is a capture, whose slow parts need fewer.
constexpr std::size_t keysOfALongTake = 400;

std::vector<double> keyTimesOf(const Clip& clip, double shortestGap) {
    std::vector<double> all;
    const std::vector<double>* last = nullptr;
    for (const Track& track : clip.tracks) {
        for (const std::vector<double>* times : {&track.position.times, &track.rotation.times}) {
            if (times->size() > 1 && (!last || *times != *last)) {
                all.insert(all.end(), times->begin(), times->end());
                last = times;
            }
        }
    }
    std::ranges::sort(all);
    std::vector<double> kept{0};
    for (const double time : all) {
        if (time >= kept.back() + shortestGap && time <= clip.duration - shortestGap) {
            kept.push_back(time);
        }
    }
    if (clip.duration > 0) {
        kept.push_back(clip.duration);
    }
    return kept;
}

/// Two skeletons take different ways from one key to the next, which stay close only while the turn is small.
void sampleFrames(SourceMotion& motion, const MeasuredHumanoid& source, const Clip& clip) {
    constexpr double turnPerFrame = 12;
    constexpr double longestGap = 0.04;
    const double shortestGap = std::max(0.002, clip.duration / maxFrames);
    std::vector<double> keys = keyTimesOf(clip, shortestGap);
    if (keys.size() > keysOfALongTake) {
        keys = keyTimesOf(clip, std::max(shortestGap, 0.8 * longestGap));
    }
    const std::vector<PosedBody> atKeys = posesOf(source, clip, keys);
    std::vector<double> between;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const double turn = widestTurn(atKeys[i - 1], atKeys[i]);
        const double gap = keys[i] - keys[i - 1];
        const auto parts =
            static_cast<int>(std::min(std::ceil(std::max(gap / longestGap, turn / turnPerFrame)), gap / shortestGap));
        for (int part = 1; part < parts; ++part) {
            between.push_back(keys[i - 1] + gap * part / parts);
        }
    }
    const std::vector<PosedBody> atOthers = posesOf(source, clip, between);
    for (std::size_t key = 0, other = 0; key < keys.size();) {
        const bool isKey = other == between.size() || keys[key] < between[other];
        motion.times.push_back(isKey ? keys[key] : between[other]);
        motion.poses.push_back(isKey ? atKeys[key++] : atOthers[other++]);
    }
}

/// A capture starts anywhere in its studio, on a floor of any height. Any file without a mesh may stand a little higher
/// in its clips than at rest.
Vec3 originOf(const SourceMotion& motion) {
    const MeasuredHumanoid& body = motion.body();
    const double leg = body.legLength();
    std::vector<double> soles;
    for (const PosedBody& pose : motion.poses) {
        soles.push_back(std::min(pose.soleHeight(BodySide::Left), pose.soleHeight(BodySide::Right)));
    }
    std::ranges::sort(soles);
    const double usual = soles[soles.size() / 3];
    if (std::abs(body.position(HumanBone::LeftFoot).y - body.feet.left.ankleHeight) >= 0.15 * leg) {
        return horizontal(motion.poses.front().pelvis()) + worldUp * usual;
    }
    const bool hovers =
        body.model->meshes.empty() && std::abs(usual) < 2 * plantedHeight && usual - soles[soles.size() / 10] < 0.005;
    return (glm::length(horizontal(body.pelvis())) > 0.3 * leg ? horizontal(body.pelvis()) : Vec3(0)) +
           worldUp * (hovers ? usual : 0);
}

double closenessToGrip(const PosedBody& pose) {
    const double arm = pose.body().length(armOf(BodySide::Left));
    const Vec3 offHand = pose.socket(BodySide::Right).inverse() * pose.socket(BodySide::Left).position / arm;
    return (1 - glm::smoothstep(0.2, 0.35, glm::length(horizontal(offHand)))) *
           (1 - glm::smoothstep(1.3, 1.6, std::abs(offHand.y)));
}

/// A free hand that only passes the weapon does not hold it, so a hold must last.
std::vector<double> twoHandedWeights(const SourceMotion& motion) {
    constexpr double halfHold = 0.08;
    std::vector<double> weights;
    std::ranges::transform(motion.poses, std::back_inserter(weights), closenessToGrip);
    for (const double sign : {-1, 1}) {
        const std::vector<double> before = weights;
        for (std::size_t i = 0, first = 0; i < weights.size(); ++i) {
            while (motion.times[first] < motion.times[i] - halfHold) {
                ++first;
            }
            for (std::size_t k = first; k < weights.size() && motion.times[k] <= motion.times[i] + halfHold; ++k) {
                weights[i] = sign * std::max(sign * weights[i], sign * before[k]);
            }
        }
    }
    return weights;
}

} // namespace

SourceMotion sampleSource(const MeasuredHumanoid& source, const Clip& clip) {
    SourceMotion motion;
    sampleFrames(motion, source, clip);

    const Skeleton& skeleton = source.model->skeleton;
    const Clip inPlace = withoutRootMotion(skeleton, clip);
    for (const double time : motion.times) {
        const auto hipsIn = [&](const Clip& played) {
            const Layer layer{&played, time};
            return modelMatrix(skeleton, {&layer, 1}, source.map[HumanBone::Hips])[3];
        };
        motion.rootMotion.push_back(horizontal(source.modelToActor * (hipsIn(clip) - hipsIn(inPlace))));
    }
    motion.origin = originOf(motion);
    for (PosedBody& pose : motion.poses) {
        pose.transform({-motion.origin});
    }
    motion.twoHanded = twoHandedWeights(motion);
    motion.loops = widestTurn(motion.poses.front(), motion.poses.back()) < 3;
    return motion;
}

} // namespace tiltyard::retarget
