#include "widgets/shell/Workspaces.h"

#include "widgets/attacks/AttacksWorkspace.h"
#include "widgets/balance/BalanceWorkspace.h"
#include "widgets/level/LevelWorkspace.h"
#include "widgets/playtest/PlaytestWorkspace.h"
#include "widgets/weapons/WeaponsWorkspace.h"

namespace tiltyard::shell {

std::span<const WorkspaceFactory> workspaceFactories() {
    static constexpr WorkspaceFactory factories[] = {level::makeLevelWorkspace, weapons::makeWeaponsWorkspace,
                                                     attacks::makeAttacksWorkspace, playtest::makePlaytestWorkspace,
                                                     balance::makeBalanceWorkspace};
    return factories;
}

} // namespace tiltyard::shell
