#include "widgets/shell/Workspaces.h"

#include "widgets/attacks/AttacksWorkspace.h"
#include "widgets/balance/BalanceWorkspace.h"
#include "widgets/level/LevelWorkspace.h"
#include "widgets/playtest/PlaytestWorkspace.h"
#include "widgets/weapons/WeaponsWorkspace.h"

namespace tiltyard {

std::span<const WorkspaceFactory> workspaceFactories() {
    static constexpr WorkspaceFactory factories[] = {makeLevelWorkspace, makeWeaponsWorkspace, makeAttacksWorkspace,
                                                     makePlaytestWorkspace, makeBalanceWorkspace};
    return factories;
}

} // namespace tiltyard
