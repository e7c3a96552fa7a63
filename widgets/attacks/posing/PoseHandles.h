#pragma once

#include "core/model/tables/Loadout.h"
#include "core/posing/Controls.h"
#include "core/retarget/HumanoidMap.h"

#include <QCoreApplication>

namespace tiltyard::attacks {

/// Where the controls are on the character that tries a move, in actor space.
class PoseHandles {
    Q_DECLARE_TR_FUNCTIONS(PoseHandles)

public:
    explicit PoseHandles(const ResolvedLoadout& loadout);

    /// Takes another loadout. The humanoid map is guessed again only for another character.
    void setLoadout(const ResolvedLoadout& loadout);

    /// An empty left hand has no tip.
    bool has(posing::Control control) const;
    Vec3 position(posing::Control control, const Layer& pose) const;

    /// The mannequin's metres for one of this character's, for that control.
    double scaleToMannequin(posing::Control control) const;

    static QString nameOf(posing::Control control);

private:
    Vec3 bone(retarget::HumanBone which, const Layer& pose) const;
    Vec3 tip(Hand hand, const Layer& pose) const;

    ResolvedLoadout loadout_;
    retarget::HumanoidMap map_;
};

} // namespace tiltyard::attacks
