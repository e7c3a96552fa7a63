#include "tests/core/melee/oracle/ReferenceFighter.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::test {

ReferenceFighter::ReferenceFighter(const OracleCase& testCase, const OracleFighter& fighter)
    : case_(testCase), fighter_(fighter), rig_(testCase.subject->rig),
      locomotion_(rig_.clip(fighter.runs ? ClipRole::Run : ClipRole::Idle)) {
    for (const HurtZone& zone : testCase.subject->hurtZones) {
        zoneJoints_.push_back(rig_.skeleton().find(zone.joint));
    }
    if (fighter.guard) {
        clip_ = rig_.clip(fighter.guard->clip, {.mirror = fighter.guard->mirror});
    }
    if (!fighter.attack) {
        return;
    }
    const Attack& attack = *fighter.attack;
    clip_ = rig_.clip(attack.clip, {.mirror = attack.mirror, .inPlace = attack.rootMotion != RootMotion::Keep});
    shaped_ = melee::ShapedAttack::of(rig_, attack, *clip_);
    clip_ = shaped_ ? &shaped_->baked().clip : clip_;
    rootMotion_ = attack.rootMotion == RootMotion::Move ? rig_.clip(attack.clip, {.mirror = attack.mirror}) : nullptr;
    length_ = clip_->duration;
    double strikeFrom = length_;
    double strikeTo = attack.windows->empty() ? length_ : 0;
    for (const HitWindow& window : *attack.windows) {
        windows_.push_back(attack.reverse ? ReferenceWindow{length_ - window.to, length_ - window.from, window.hand}
                                          : ReferenceWindow{window.from, window.to, window.hand});
        strikeFrom = std::min(strikeFrom, windows_.back().opens);
        strikeTo = std::max(strikeTo, windows_.back().closes);
    }
    const double rate = attack.rate * fighter.stanceRate;
    phases_ = {{strikeFrom, rate * attack.windUpRate},
               {strikeTo - strikeFrom, rate * attack.strikeRate},
               {length_ - strikeTo, rate * attack.recoveryRate}};
    for (ReferenceWindow& window : windows_) {
        window = {timeOf(window.opens), timeOf(window.closes), window.hand};
    }
}

double ReferenceFighter::timeOf(double played) const {
    double t = fighter_.start;
    for (const Phase& phase : phases_) {
        t += std::clamp(played, 0.0, phase.length) / phase.rate;
        played -= phase.length;
    }
    return t;
}

double ReferenceFighter::clipTimeAt(double t) const {
    double played = 0;
    double left = t - fighter_.start;
    for (const Phase& phase : phases_) {
        played += std::clamp(left * phase.rate, 0.0, phase.length);
        left -= phase.length / phase.rate;
    }
    return fighter_.attack->reverse ? length_ - played : played;
}

Layer ReferenceFighter::actionAt(double t) const {
    const double elapsed = t - fighter_.start;
    if (!clip_ || elapsed < 0) {
        return {.weight = 0};
    }
    const double blend = fighter_.attack ? fighter_.attack->blend : fighter_.guard->blend;
    const double in = blend > 0 ? std::min(1.0, elapsed / blend) : 1;
    const int mask = fighter_.runs && !rootMotion_ ? rig_.upperBody() : noJoint;
    if (fighter_.guard) {
        return {clip_, std::min(elapsed, fighter_.guard->hold), in, mask};
    }
    return {clip_, clipTimeAt(t), in * std::clamp(1 - (t - swingEndsAt()) / fighter_.attack->blendOut, 0.0, 1.0), mask};
}

Transform ReferenceFighter::bodyAt(double t) const {
    Transform body = fighter_.motion.at(t);
    if (rootMotion_) {
        body.position += body.rotation * (rig_.rootMotionOf(*rootMotion_).at(clipTimeAt(t)) -
                                          rig_.rootMotionOf(*rootMotion_).at(clipTimeAt(0)));
    }
    return body;
}

ReferencePose ReferenceFighter::poseAt(double t) const {
    const std::array<Layer, 2> layers{
        {{locomotion_, locomotion_ && locomotion_->duration > 0 ? std::fmod(t, locomotion_->duration) : 0},
         actionAt(t)}};
    const Transform body = bodyAt(t);
    ReferencePose pose{body.position + worldUp * (fighter_.height / 2)};
    const bool mirrored = layers[1].weight > 0 && (fighter_.attack ? fighter_.attack->mirror : fighter_.guard->mirror);
    for (const Hand hand : fighter_.hands) {
        const Transform weapon = body *
                                 rig_.socket(layers, (hand == Hand::Left) != mirrored ? Hand::Left : Hand::Right) *
                                 transformOf(case_.weapon.grip);
        std::vector<Vec3>& bones = pose.weapons.emplace_back();
        for (const Bone& bone : case_.weapon.bones) {
            bones.push_back(weapon * (bone.position * case_.weapon.scale));
        }
    }
    if (!case_.hasHurtZones) {
        const double radius = fighter_.radius;
        pose.hurtboxes.push_back(
            {{body.position + worldUp * radius, body.position + worldUp * (fighter_.height - radius)}, radius});
        return pose;
    }
    for (std::size_t i = 0; i < zoneJoints_.size(); ++i) {
        const HurtZone& zone = case_.subject->hurtZones[i];
        const Transform joint = body * rig_.joint(layers, zoneJoints_[i]);
        pose.hurtboxes.push_back({{joint * zone.from, joint * zone.to}, zone.radius});
    }
    return pose;
}

double lastWindowClosesAt(const OracleCase& testCase) {
    double last = 0;
    for (const OracleFighter& fighter : testCase.fighters) {
        const ReferenceFighter reference(testCase, fighter);
        for (const ReferenceWindow& window : reference.windows()) {
            last = std::max(last, window.closes);
        }
    }
    return last;
}

} // namespace tiltyard::test
