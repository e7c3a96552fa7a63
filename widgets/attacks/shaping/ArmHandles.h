#pragma once

#include "core/model/Enums.h"
#include "widgets/tools/Handle.h"

#include <vector>

namespace tiltyard::attacks {

class AttacksViewModel;

/// A hand, or the tip of its weapon.
struct ArmPoint {
    Hand hand = Hand::Right;
    bool isTip = false;

    bool operator==(const ArmPoint&) const = default;
};

struct ArmHandle {
    ArmPoint point;
    double clipTime = 0;  ///< Of the key that a drag sets.
    tools::Handle handle; ///< Its `store` sets that key.
};

/// The fighter's hands and tips at the time shown. None outside the swing of the previewed attack.
std::vector<ArmHandle> armHandlesOf(const AttacksViewModel& viewModel);

} // namespace tiltyard::attacks
