#include "resources/armoury/Keyframes.h"

#include "resources/armoury/Anatomy.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::forge {
namespace {

/// Every number of a posture.
std::vector<double*> dialsOf(Posture& p) {
    std::vector<double*> dials{&p.bothHands, &p.handGap, &p.spin};
    for (Vec3* v : {&p.shift, &p.pelvis, &p.chest, &p.head, &p.right.position, &p.left.position, &p.rightFoot.at,
                    &p.leftFoot.at}) {
        dials.insert(dials.end(), {&v->x, &v->y, &v->z});
    }
    for (Quat* q : {&p.right.rotation, &p.left.rotation}) {
        dials.insert(dials.end(), {&q->x, &q->y, &q->z, &q->w});
    }
    dials.insert(dials.end(), {&p.rightFoot.yaw, &p.rightFoot.heel, &p.leftFoot.yaw, &p.leftFoot.heel});
    return dials;
}

/// A monotone cubic through the values: each slope is the harmonic mean of those on either side.
double curveAt(const std::vector<double>& times, const std::vector<double>& values, double time) {
    const auto rise = [&](std::size_t i) { return (values[i + 1] - values[i]) / (times[i + 1] - times[i]); };
    const auto slope = [&](std::size_t i) {
        const bool turns = i == 0 || i + 1 == times.size() || rise(i - 1) * rise(i) <= 0;
        return turns ? 0 : 2 * rise(i - 1) * rise(i) / (rise(i - 1) + rise(i));
    };
    std::size_t key = 0;
    while (key + 2 < times.size() && times[key + 1] <= time) {
        ++key;
    }
    const double span = times[key + 1] - times[key];
    const double s = std::clamp((time - times[key]) / span, 0.0, 1.0);
    return std::lerp(values[key], values[key + 1], s * s * (3 - 2 * s)) +
           span * s * (1 - s) * (slope(key) * (1 - s) - slope(key + 1) * s);
}

void keepOnSideOf(Quat& turn, const Quat& before) {
    turn = glm::dot(turn, before) < 0 ? -turn : turn;
}

} // namespace

Clip baked(const std::string& name, double duration, const std::function<Posture(double)>& postureAt) {
    constexpr double frameRate = 30;
    const long frames = std::lround(duration * frameRate);
    Clip clip{name, static_cast<double>(frames) / frameRate, std::vector<Track>(mannequinSkeleton().joints.size())};
    for (long frame = 0; frame <= frames; ++frame) {
        const double time = static_cast<double>(frame) / frameRate;
        Pose pose = solved(postureAt(time));
        clip.tracks[Hips].position.times.push_back(time);
        clip.tracks[Hips].position.values.push_back(pose[Hips].position);
        for (std::size_t joint = 0; joint < pose.size(); ++joint) {
            Channel<Quat>& keys = clip.tracks[joint].rotation;
            keepOnSideOf(pose[joint].rotation, keys.empty() ? noRotation : keys.values.back());
            keys.times.push_back(time);
            keys.values.push_back(pose[joint].rotation);
        }
    }
    for (std::size_t joint = 0; joint < clip.tracks.size(); ++joint) {
        Channel<Quat>& keys = clip.tracks[joint].rotation;
        const Quat& rest = mannequinSkeleton().joints[joint].rest.rotation;
        if (std::ranges::all_of(keys.values, [&](const Quat& key) { return key == rest || key == -rest; })) {
            keys = {};
        }
    }
    return clip;
}

Posture& Keyframes::at(double time, Posture from) {
    times_.push_back(time);
    return postures_.emplace_back(from);
}

Clip Keyframes::clip(const std::string& name) const {
    std::vector<std::vector<double>> curves;
    Posture before = postures_.front();
    for (Posture key : postures_) {
        keepOnSideOf(key.right.rotation, before.right.rotation);
        keepOnSideOf(key.left.rotation, before.left.rotation);
        const std::vector<double*> dials = dialsOf(key);
        curves.resize(dials.size());
        for (std::size_t dial = 0; dial < dials.size(); ++dial) {
            curves[dial].push_back(*dials[dial]);
        }
        before = key;
    }
    const auto between = [&](double time) {
        Posture posture;
        const std::vector<double*> dials = dialsOf(posture);
        for (std::size_t dial = 0; dial < dials.size(); ++dial) {
            *dials[dial] = curveAt(times_, curves[dial], time);
        }
        posture.right.rotation = glm::normalize(posture.right.rotation);
        posture.left.rotation = glm::normalize(posture.left.rotation);
        return posture;
    };
    return baked(name, times_.back(), [&](double time) {
        constexpr double moment = 0.001;
        Posture now = between(time);
        const Posture soon = between(time + moment);
        for (const auto foot : {&Posture::rightFoot, &Posture::leftFoot}) {
            const double speed = glm::length(horizontal((soon.*foot).at - (now.*foot).at)) / moment;
            (now.*foot).at.y += 0.07 * std::tanh(0.5 * speed);
        }
        return now;
    });
}

} // namespace tiltyard::forge
