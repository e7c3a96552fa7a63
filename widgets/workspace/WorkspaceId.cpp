#include "widgets/workspace/WorkspaceId.h"

namespace tiltyard::workspace {

QString keyOf(WorkspaceId id) {
    switch (id) {
    case WorkspaceId::Level:
        return QStringLiteral("level");
    case WorkspaceId::Weapons:
        return QStringLiteral("weapons");
    case WorkspaceId::Attacks:
        return QStringLiteral("attacks");
    case WorkspaceId::Playtest:
        return QStringLiteral("playtest");
    case WorkspaceId::Balance:
        return QStringLiteral("balance");
    }
    return {};
}

} // namespace tiltyard::workspace
