#include "widgets/balance/BalanceWorkspace.h"

#include "widgets/workspace/Workspace.h"

namespace tiltyard {

std::unique_ptr<Workspace> makeBalanceWorkspace(Editor&) {
    return nullptr;
}

} // namespace tiltyard
