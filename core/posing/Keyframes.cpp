#include "core/posing/Keyframes.h"

#include "core/geometry/Elementary.h"
#include "core/posing/MannequinSkeleton.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::posing {
namespace {

/// Every scalar of a control pose.
std::vector<double*> scalarsOf(ControlPose& p) {
    std::vector<double*> scalars{&p.bothHands, &p.handSpacing, &p.tumble, &p.spin};
    for (Vec3* v : {&p.hipOffset, &p.pelvis, &p.chest, &p.head, &p.right.position, &p.left.position, &p.rightFoot.at,
                    &p.leftFoot.at, &p.travel}) {
        scalars.insert(scalars.end(), {&v->x, &v->y, &v->z});
    }
    for (Quat* q : {&p.right.rotation, &p.left.rotation}) {
        scalars.insert(scalars.end(), {&q->x, &q->y, &q->z, &q->w});
    }
    scalars.insert(scalars.end(), {&p.rightFoot.yaw, &p.rightFoot.heel, &p.leftFoot.yaw, &p.leftFoot.heel});
    return scalars;
}

/// The values from `key` to the next, at the fraction `s` of the way. `Auto` is a monotone cubic, in which each slope
/// is the harmonic mean of those on either side.
double curveAt(const std::vector<double>& times, const std::vector<double>& values, std::size_t key, double s,
               Easing easing) {
    const auto rise = [&](std::size_t i) { return (values[i + 1] - values[i]) / (times[i + 1] - times[i]); };
    const auto slope = [&](std::size_t i) {
        const bool isExtremum = i == 0 || i + 1 == times.size() || rise(i - 1) * rise(i) <= 0;
        return isExtremum ? 0 : 2 * rise(i - 1) * rise(i) / (rise(i - 1) + rise(i));
    };
    const auto mixed = [&](double share) { return elementary::lerp(values[key], values[key + 1], share); };
    switch (easing) {
    case Easing::Linear:
        return mixed(s);
    case Easing::EaseIn:
        return mixed(s * s);
    case Easing::EaseOut:
        return mixed(s * (2 - s));
    case Easing::EaseInOut:
        return mixed(s * s * (3 - 2 * s));
    case Easing::Auto:
        break;
    }
    const double span = times[key + 1] - times[key];
    return mixed(s * s * (3 - 2 * s)) + span * s * (1 - s) * (slope(key) * (1 - s) - slope(key + 1) * s);
}

void alignHemisphere(Quat& rotation, const Quat& before) {
    rotation = glm::dot(rotation, before) < 0 ? -rotation : rotation;
}

} // namespace

Clip bakeClip(const std::string& name, double duration, const ControlCurves& controlsAt) {
    const long frames = std::lround(duration * bakedFrameRate);
    Clip clip{name, static_cast<double>(frames) / bakedFrameRate,
              std::vector<Track>(mannequinSkeleton().joints.size())};
    for (long frame = 0; frame <= frames; ++frame) {
        const double time = static_cast<double>(frame) / bakedFrameRate;
        Pose pose = solvePose(controlsAt(time));
        for (const Trunk joint : {Root, Hips}) {
            clip.tracks[joint].position.times.push_back(time);
            clip.tracks[joint].position.values.push_back(pose[joint].position);
        }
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
    if (std::ranges::all_of(clip.tracks[Root].position.values, [](const Vec3& key) { return key == Vec3(0); })) {
        clip.tracks[Root].position = {};
    }
    return clip;
}

ControlPose& Keyframes::at(double time, ControlPose from) {
    keys_.push_back({time, from});
    return keys_.back().controls;
}

ControlCurves Keyframes::curves() const {
    ControlPose before = keys_.front().controls;
    if (keys_.size() == 1) {
        return [before](double) { return before; };
    }
    std::vector<double> times;
    std::vector<Easing> easings;
    std::vector<std::vector<double>> channels;
    for (Key key : keys_) {
        alignHemisphere(key.controls.right.rotation, before.right.rotation);
        alignHemisphere(key.controls.left.rotation, before.left.rotation);
        const std::vector<double*> scalars = scalarsOf(key.controls);
        channels.resize(scalars.size());
        for (std::size_t channel = 0; channel < scalars.size(); ++channel) {
            channels[channel].push_back(*scalars[channel]);
        }
        times.push_back(key.time);
        easings.push_back(key.easing);
        before = key.controls;
    }
    return [times, easings, channels](double time) {
        const auto key =
            static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin()) - 1;
        const double s = std::clamp((time - times[key]) / (times[key + 1] - times[key]), 0.0, 1.0);
        ControlPose controls;
        const std::vector<double*> scalars = scalarsOf(controls);
        for (std::size_t channel = 0; channel < scalars.size(); ++channel) {
            *scalars[channel] = curveAt(times, channels[channel], key, s, easings[key]);
        }
        controls.right.rotation = glm::normalize(controls.right.rotation);
        controls.left.rotation = glm::normalize(controls.left.rotation);
        return controls;
    };
}

Clip Keyframes::clip(const std::string& name, bool liftFeet) const {
    const ControlCurves between = curves();
    if (!liftFeet) {
        return bakeClip(name, keys_.back().time, between);
    }
    return bakeClip(name, keys_.back().time, [&](double time) {
        constexpr double dt = 0.001;
        ControlPose now = between(time);
        const ControlPose soon = between(time + dt);
        for (const auto foot : {&ControlPose::rightFoot, &ControlPose::leftFoot}) {
            const double speed = glm::length(horizontal((soon.*foot).at - (now.*foot).at)) / dt;
            (now.*foot).at.y += 0.07 * elementary::tanh(0.5 * speed);
        }
        return now;
    });
}

} // namespace tiltyard::posing
