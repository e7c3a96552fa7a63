#include "widgets/transfer/Transfer.h"

namespace tiltyard {

void addTransferCommands(Editor& /*editor*/) {}

bool takeTransferFile(Editor& /*editor*/, const QString& /*file*/) {
    return false;
}

bool takeTransferText(Editor& /*editor*/, const QString& /*text*/) {
    return false;
}

} // namespace tiltyard
