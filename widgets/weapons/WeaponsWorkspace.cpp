#include "widgets/weapons/WeaponsWorkspace.h"

#include "widgets/workspace/Workspace.h"

namespace tiltyard {

std::unique_ptr<Workspace> makeWeaponsWorkspace(Editor&) {
    return nullptr;
}

} // namespace tiltyard
