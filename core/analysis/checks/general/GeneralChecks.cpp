#include "core/analysis/checks/general/GeneralChecks.h"

namespace tiltyard {

std::vector<Check> generalChecks() {
    return {{"dangling-name", Severity::Error, danglingNames},
            {missingModelCheck, Severity::Error, missingModels},
            {"unknown-key", Severity::Warning, unknownKeysIn}};
}

} // namespace tiltyard
