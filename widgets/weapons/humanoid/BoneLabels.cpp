#include "widgets/weapons/humanoid/BoneLabels.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace tiltyard::weapons {

QString BoneLabels::of(retarget::HumanBone bone) {
    const std::array parts{tr("Hips"),     tr("Spine"),     tr("Chest"),     tr("Upper chest"), tr("Neck"), tr("Head"),
                           tr("Jaw"),      tr("Eye"),       tr("Upper leg"), tr("Lower leg"),   tr("Foot"), tr("Toes"),
                           tr("Shoulder"), tr("Upper arm"), tr("Lower arm"), tr("Hand")};
    const std::array fingers{tr("Thumb %1"), tr("Index finger %1"), tr("Middle finger %1"), tr("Ring finger %1"),
                             tr("Little finger %1")};
    constexpr std::size_t perFinger = retarget::bonesPerFinger;
    const auto index = static_cast<std::size_t>(retarget::onSide(bone, BodySide::Left));
    const QString part = index < parts.size()
                             ? parts[index]
                             : fingers[(index - parts.size()) / perFinger].arg((index - parts.size()) % perFinger + 1);
    const BodySide side = retarget::sideOfBone(bone);
    return side == BodySide::Middle ? part : (side == BodySide::Left ? tr("%1 (left)") : tr("%1 (right)")).arg(part);
}

QString BoneLabels::of(authoring::BoneStatus status) {
    switch (status) {
    case authoring::BoneStatus::Guessed:
        return tr("Guessed");
    case authoring::BoneStatus::Overridden:
        return tr("Overridden");
    case authoring::BoneStatus::Absent:
        return tr("Optional");
    case authoring::BoneStatus::Cleared:
        return tr("Cleared");
    case authoring::BoneStatus::Missing:
        break;
    }
    return tr("Missing");
}

QString BoneLabels::summaryOf(const retarget::HumanoidMap& map) {
    QStringList missing;
    for (const retarget::HumanBone bone : map.missing()) {
        missing << of(bone);
    }
    if (missing.size() == std::ranges::count_if(retarget::allHumanBones(), retarget::isRequired)) {
        return tr("No humanoid bones were found.");
    }
    if (!missing.empty()) {
        return tr("No joint for: %1.").arg(missing.join(", "));
    }
    return tr("Humanoid: %1 of %2 bones are mapped, with all the required ones.")
        .arg(std::ranges::count_if(retarget::allHumanBones(), [&](retarget::HumanBone bone) { return map.has(bone); }))
        .arg(retarget::humanBoneCount);
}

} // namespace tiltyard::weapons
