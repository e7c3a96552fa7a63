#include "widgets/level/LevelWorkspace.h"

#include "widgets/workspace/Workspace.h"

namespace tiltyard {

std::unique_ptr<Workspace> makeLevelWorkspace(Editor& /*editor*/) {
    return nullptr;
}

} // namespace tiltyard
