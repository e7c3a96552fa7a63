#include "core/posing/Capture.h"

#include "core/model/ClipFitter.h"
#include "core/model/Defaults.h"
#include "core/model/KeyedSources.h"
#include "core/posing/Controls.h"
#include "core/posing/KeyPoses.h"
#include "core/posing/MannequinSkeleton.h"
#include "core/retarget/HumanoidMap.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace tiltyard::posing {
namespace {

/// A clip as the imported mannequin plays it.
class MannequinMotion {
public:
    MannequinMotion(SharedModel body, Clip clip) : body_(std::move(body)), clip_(std::move(clip)) {}

    /// Angles are taken as near as they can be to those of `before`.
    ControlPose controlsAt(double time, const ControlPose& before) const {
        ControlPose controls;
        controls.travel = joint(Root, time).position;
        readWholeBody(controls, before, time);
        const Transform intoBody = bodyTransformOf(controls).inverse();
        const auto local = [&](int index) { return intoBody * joint(index, time); };
        controls.pelvis = nearestDegrees(local(Pelvis).rotation, before.pelvis);
        controls.chest = nearestDegrees(local(Chest).rotation, before.chest);
        controls.head = nearestDegrees(headControlFor(local(Head).rotation, local(Chest).rotation), before.head);
        for (const Side side : {Left, Right}) {
            Transform& hand = side == Left ? controls.left : controls.right;
            hand = Transform{-controls.hipOffset} * local(jointOf(Limb::Socket, side));
            const Transform ankle = local(jointOf(Limb::Foot, side));
            const FootControl& last = side == Left ? before.leftFoot : before.rightFoot;
            const Vec3 degrees = nearestDegrees(ankle.rotation, {last.heel, last.yaw, 0});
            FootControl& foot = side == Left ? controls.leftFoot : controls.rightFoot;
            foot.yaw = degrees.y;
            foot.heel = degrees.x;
            foot.at = ankle.position - ankleOf(foot);
        }
        const Transform offHand = controls.right.inverse() * controls.left;
        if (glm::length(horizontal(offHand.position)) < 0.01 && std::abs(offHand.rotation.w) > 0.98) {
            controls.bothHands = 1;
            controls.handSpacing = -offHand.position.y;
        }
        return controls;
    }

private:
    Transform joint(int index, double time) const {
        const Layer layer{&clip_, time};
        return modelTransform(body_->skeleton, {&layer, 1}, body_->skeleton.find(mannequinSkeleton()[index].name));
    }

    /// The knees bend as they would upright, so a body that turns over needs a tumble.
    void readWholeBody(ControlPose& controls, const ControlPose& before, double time) const {
        const Vec3 degrees =
            nearestDegrees(joint(Pelvis, time).rotation, before.pelvis + Vec3(before.tumble, before.spin, 0));
        // The mannequin's own clips turn its hips only in a tumble, and lie down without one.
        const auto hips = static_cast<std::size_t>(body_->skeleton.find(mannequinSkeleton()[Hips].name));
        const double share = clip_.tracks[hips].rotation.empty() ? 0 : glm::smoothstep(45.0, 90.0, std::abs(degrees.x));
        controls.tumble = share * degrees.x;
        controls.spin = share * degrees.y;
        const Vec3 unmoved = bodyTransformOf(controls) * restPosition(Hips);
        controls.hipOffset = yawRotation(-controls.spin) * (joint(Hips, time).position - unmoved);
    }

    SharedModel body_;
    Clip clip_;
};

std::optional<MannequinMotion> motionOf(const Rig& rig, const ModelSet& models, std::string_view clip) {
    const ClipOrigin origin = rig.originOf(clip);
    const SharedModel body = models.find(keyedSkeletonSource);
    if (!origin.clip || !body || !models.fitter()) {
        return std::nullopt;
    }
    if (origin.model == body) {
        return MannequinMotion(body, *origin.clip);
    }
    if (const auto fitted = models.fitter()->fitted(mannequin(), body, origin.model, *origin.clip)) {
        return MannequinMotion(body, *fitted);
    }
    if (retarget::mapHumanoid(*origin.model).isComplete()) {
        return MannequinMotion(body, retargeted(*origin.clip, origin.model->skeleton, body->skeleton));
    }
    return std::nullopt;
}

using Landmarks = std::array<Vec3, 11>;

/// The points by which two poses are compared.
Landmarks landmarksOf(const ControlPose& controls) {
    const Pose pose = solvePose(controls);
    const Transform right = mannequinJoint(pose, jointOf(Limb::Socket, Right));
    const Transform left = mannequinJoint(pose, jointOf(Limb::Socket, Left));
    const Transform rightFoot = mannequinJoint(pose, jointOf(Limb::Foot, Right));
    const Transform leftFoot = mannequinJoint(pose, jointOf(Limb::Foot, Left));
    return {right.position,
            right * Vec3(0, 0.9, 0),
            right * Vec3(-0.1, 0, 0),
            left.position,
            left * Vec3(0, 0.3, 0),
            rightFoot.position,
            rightFoot * Vec3(0, 0, 0.17),
            leftFoot.position,
            leftFoot * Vec3(0, 0, 0.17),
            mannequinJoint(pose, Head) * Vec3(0, 0.1, 0.1),
            mannequinJoint(pose, Hips).position};
}

double widestGap(const Landmarks& a, const Landmarks& b) {
    double gap = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        gap = std::max(gap, glm::distance(a[i], b[i]));
    }
    return gap;
}

/// Starts with the first and last frames, and keys the worst frame between each two keys until none is far off.
Keyframes reduced(const std::vector<Keyframes::Key>& frames) {
    std::vector<Landmarks> wanted;
    wanted.reserve(frames.size());
    for (const Keyframes::Key& frame : frames) {
        wanted.push_back(landmarksOf(frame.controls));
    }
    std::set<std::size_t> keyed{0, frames.size() - 1};
    while (true) {
        std::vector<Keyframes::Key> keys;
        keys.reserve(keyed.size());
        for (const std::size_t frame : keyed) {
            keys.push_back(frames[frame]);
        }
        Keyframes keyframes(std::move(keys));
        const ControlCurves curves = keyframes.curves();
        const std::vector<std::size_t> before(keyed.begin(), keyed.end());
        for (std::size_t i = 1; i < before.size(); ++i) {
            std::size_t worst = 0;
            double worstGap = captureTolerance;
            for (std::size_t frame = before[i - 1] + 1; frame < before[i]; ++frame) {
                if (const double gap = widestGap(landmarksOf(curves(frames[frame].time)), wanted[frame]);
                    gap > worstGap) {
                    worst = frame;
                    worstGap = gap;
                }
            }
            keyed.insert(worst);
        }
        if (keyed.size() == before.size()) {
            return keyframes;
        }
    }
}

} // namespace

std::optional<KeyPose> capturePose(const Rig& rig, const ModelSet& models, std::string_view clip, double time) {
    const std::optional<MannequinMotion> motion = motionOf(rig, models, clip);
    if (!motion) {
        return std::nullopt;
    }
    ControlPose controls = motion->controlsAt(time, {});
    controls.travel = Vec3(0);
    KeyPose key;
    storeControls(key, controls);
    return key;
}

std::optional<KeyedClip> captureClip(const Rig& rig, const ModelSet& models, std::string_view clip, double from,
                                     double to) {
    const std::optional<MannequinMotion> motion = motionOf(rig, models, clip);
    if (!motion) {
        return std::nullopt;
    }
    std::vector<Keyframes::Key> frames;
    const long first = std::lround(std::floor(storedKeyTime(from) * bakedFrameRate + 1e-2));
    const long last = std::max(first, std::lround(std::ceil(storedKeyTime(to) * bakedFrameRate - 1e-2)));
    for (long frame = first; frame <= last; ++frame) {
        const double time = static_cast<double>(frame) / bakedFrameRate;
        frames.push_back({time, motion->controlsAt(time, frames.empty() ? ControlPose{} : frames.back().controls)});
    }
    KeyedClip captured = keyedClipOf(reduced(frames), std::string(clip));
    captured.liftFeet = false;
    return captured;
}

} // namespace tiltyard::posing
