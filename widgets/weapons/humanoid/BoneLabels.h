#pragma once

#include "core/authoring/humanoid/MapEdits.h"

#include <QCoreApplication>

namespace tiltyard::weapons {

/// The words for a humanoid map.
class BoneLabels {
    Q_DECLARE_TR_FUNCTIONS(BoneLabels)

public:
    static QString of(retarget::HumanBone bone);
    static QString of(authoring::BoneStatus status);

    /// Whether clips can be fitted, and if not, which bones have no joint.
    static QString summaryOf(const retarget::HumanoidMap& map);
};

} // namespace tiltyard::weapons
