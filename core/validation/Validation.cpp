#include "core/validation/Validation.h"

namespace tiltyard::validation {

std::vector<Check> errorChecks() {
    return {
        {.id = "dangling-name", .run = findDanglingNames, .needsValidProject = false},
        {.id = missingModelCheck, .run = findMissingModels, .needsValidProject = false},
        {"socket-joint", findSocketsWithoutJoints},
        {"missing-model-part", findMissingModelParts},
        {"missing-clip", findMissingClips},
        {"backward-window", findBackwardWindows},
    };
}

std::vector<Problem> errorsIn(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems = runChecks(errorChecks(), project, models);
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return problems;
}

} // namespace tiltyard::validation
