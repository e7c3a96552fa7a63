#include "resources/armoury/Keyframes.h"

#include "resources/armoury/MannequinSkeleton.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::armoury {
namespace {

/// Every scalar of a control pose.
std::vector<double*> scalarsOf(ControlPose& p) {
    std::vector<double*> scalars{&p.bothHands, &p.handSpacing, &p.tumble, &p.spin};
    for (Vec3* v : {&p.hipOffset, &p.pelvis, &p.chest, &p.head, &p.right.position, &p.left.position, &p.rightFoot.at,
                    &p.leftFoot.at}) {
        scalars.insert(scalars.end(), {&v->x, &v->y, &v->z});
    }
    for (Quat* q : {&p.right.rotation, &p.left.rotation}) {
        scalars.insert(scalars.end(), {&q->x, &q->y, &q->z, &q->w});
    }
    scalars.insert(scalars.end(), {&p.rightFoot.yaw, &p.rightFoot.heel, &p.leftFoot.yaw, &p.leftFoot.heel});
    return scalars;
}

/// A monotone cubic through the values: each slope is the harmonic mean of those on either side.
double curveAt(const std::vector<double>& times, const std::vector<double>& values, double time) {
    const auto rise = [&](std::size_t i) { return (values[i + 1] - values[i]) / (times[i + 1] - times[i]); };
    const auto slope = [&](std::size_t i) {
        const bool isExtremum = i == 0 || i + 1 == times.size() || rise(i - 1) * rise(i) <= 0;
        return isExtremum ? 0 : 2 * rise(i - 1) * rise(i) / (rise(i - 1) + rise(i));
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

void alignHemisphere(Quat& rotation, const Quat& before) {
    rotation = glm::dot(rotation, before) < 0 ? -rotation : rotation;
}

} // namespace

Clip bakeClip(const std::string& name, double duration, const std::function<ControlPose(double)>& controlsAt) {
    constexpr double frameRate = 30;
    const long frames = std::lround(duration * frameRate);
    Clip clip{name, static_cast<double>(frames) / frameRate, std::vector<Track>(mannequinSkeleton().joints.size())};
    for (long frame = 0; frame <= frames; ++frame) {
        const double time = static_cast<double>(frame) / frameRate;
        Pose pose = solvePose(controlsAt(time));
        clip.tracks[Hips].position.times.push_back(time);
        clip.tracks[Hips].position.values.push_back(pose[Hips].position);
        for (std::size_t joint = 0; joint < pose.size(); ++joint) {
            Channel<Quat>& keys = clip.tracks[joint].rotation;
            alignHemisphere(pose[joint].rotation, keys.empty() ? noRotation : keys.values.back());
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

ControlPose& Keyframes::at(double time, ControlPose from) {
    times_.push_back(time);
    return keys_.emplace_back(from);
}

Clip Keyframes::clip(const std::string& name) const {
    std::vector<std::vector<double>> curves;
    ControlPose before = keys_.front();
    for (ControlPose key : keys_) {
        alignHemisphere(key.right.rotation, before.right.rotation);
        alignHemisphere(key.left.rotation, before.left.rotation);
        const std::vector<double*> scalars = scalarsOf(key);
        curves.resize(scalars.size());
        for (std::size_t channel = 0; channel < scalars.size(); ++channel) {
            curves[channel].push_back(*scalars[channel]);
        }
        before = key;
    }
    const auto between = [&](double time) {
        ControlPose controls;
        const std::vector<double*> scalars = scalarsOf(controls);
        for (std::size_t channel = 0; channel < scalars.size(); ++channel) {
            *scalars[channel] = curveAt(times_, curves[channel], time);
        }
        controls.right.rotation = glm::normalize(controls.right.rotation);
        controls.left.rotation = glm::normalize(controls.left.rotation);
        return controls;
    };
    return bakeClip(name, times_.back(), [&](double time) {
        constexpr double dt = 0.001;
        ControlPose now = between(time);
        const ControlPose soon = between(time + dt);
        for (const auto foot : {&ControlPose::rightFoot, &ControlPose::leftFoot}) {
            const double speed = glm::length(horizontal((soon.*foot).at - (now.*foot).at)) / dt;
            (now.*foot).at.y += 0.07 * std::tanh(0.5 * speed);
        }
        return now;
    });
}

} // namespace tiltyard::armoury
