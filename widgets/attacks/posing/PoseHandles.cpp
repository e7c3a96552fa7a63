#include "widgets/attacks/posing/PoseHandles.h"

#include "core/posing/MannequinSkeleton.h"
#include "core/retarget/body/MeasuredHumanoid.h"

namespace tiltyard::attacks {

using posing::Control;
using retarget::HumanBone;

PoseHandles::PoseHandles(const ResolvedLoadout& loadout)
    : loadout_(loadout), map_(retarget::mapHumanoid(loadout.rig.model(), loadout.rig.character().humanoid)) {}

void PoseHandles::setLoadout(const ResolvedLoadout& loadout) {
    if (loadout.rig.sharedModel() == loadout_.rig.sharedModel() &&
        loadout.rig.character() == loadout_.rig.character()) {
        loadout_ = loadout;
    } else {
        *this = PoseHandles(loadout);
    }
}

bool PoseHandles::has(Control control) const {
    return control != Control::LeftTip || (loadout_.offhand && !loadout_.offhand->shield);
}

Vec3 PoseHandles::bone(HumanBone which, const Layer& pose) const {
    return loadout_.rig.joint({&pose, 1}, map_[which]).position;
}

Vec3 PoseHandles::tip(Hand hand, const Layer& pose) const {
    const Weapon& weapon = hand == Hand::Left && loadout_.offhand ? *loadout_.offhand : loadout_.weapon;
    const Transform held = loadout_.rig.weapon({&pose, 1}, hand, weapon);
    const Vec3 socket = loadout_.rig.socket({&pose, 1}, hand).position;
    Vec3 farthest = socket;
    for (const Bone& each : weapon.bones) {
        const Vec3 point = held * scaledPosition(weapon, each);
        farthest = lengthSquared(point - socket) > lengthSquared(farthest - socket) ? point : farthest;
    }
    return farthest;
}

Vec3 PoseHandles::position(Control control, const Layer& pose) const {
    const Rig& rig = loadout_.rig;
    const auto hand = [&](Hand which, HumanBone wrist) {
        return rig.socketJoint(which) == noJoint ? bone(wrist, pose) : rig.socket({&pose, 1}, which).position;
    };
    switch (control) {
    case Control::Hips:
        return (bone(HumanBone::LeftUpperLeg, pose) + bone(HumanBone::RightUpperLeg, pose)) / 2.0;
    case Control::Chest:
        return glm::mix((bone(HumanBone::LeftUpperArm, pose) + bone(HumanBone::RightUpperArm, pose)) / 2.0,
                        position(Control::Hips, pose), 0.2);
    case Control::Head: {
        const int head = map_[HumanBone::Head];
        const Vec3 aboveJoint = glm::conjugate(rig.joint({}, head).rotation) * worldUp;
        return rig.joint({&pose, 1}, head) * (aboveJoint * (0.1 * rig.character().height));
    }
    case Control::RightHand:
        return hand(Hand::Right, HumanBone::RightHand);
    case Control::LeftHand:
        return hand(Hand::Left, HumanBone::LeftHand);
    case Control::RightFoot:
        return bone(HumanBone::RightFoot, pose);
    case Control::LeftFoot:
        return bone(HumanBone::LeftFoot, pose);
    case Control::RightTip:
    case Control::LeftTip:
        break;
    }
    return tip(control == Control::LeftTip ? Hand::Left : Hand::Right, pose);
}

double PoseHandles::scaleToMannequin(Control control) const {
    if (control == Control::Chest || control == Control::Head) {
        return 1.8 / loadout_.rig.character().height;
    }
    // Fitting scales a hand's reach by the arm's length, and the rest by the leg's.
    const bool isHand = control == Control::RightHand || control == Control::LeftHand;
    const retarget::Limb limb = (isHand ? retarget::armOf : retarget::legOf)(BodySide::Right);
    const double own = glm::distance(bone(limb.upper, {}), bone(limb.lower, {})) +
                       glm::distance(bone(limb.lower, {}), bone(limb.end, {}));
    const auto atRest = [](posing::Limb part) { return posing::restPosition(posing::jointOf(part, posing::Right)); };
    const double keyed = isHand ? glm::distance(atRest(posing::Limb::UpperArm), atRest(posing::Limb::Hand))
                                : glm::distance(atRest(posing::Limb::Thigh), atRest(posing::Limb::Foot));
    return own > 0 ? keyed / own : 1;
}

QString PoseHandles::nameOf(Control control) {
    const std::array names{tr("Hips"),       tr("Chest"),     tr("Head"), tr("Right hand"),       tr("Left hand"),
                           tr("Right foot"), tr("Left foot"), tr("Tip"),  tr("Left weapon's tip")};
    return names.at(static_cast<std::size_t>(control));
}

} // namespace tiltyard::attacks
