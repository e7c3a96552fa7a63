#include "core/validation/Check.h"

#include "core/tasks/SlowTask.h"

#include <algorithm>

namespace tiltyard::validation {

std::vector<Problem> runChecks(std::span<const Check> checks, const Project& project, const ModelSet& models,
                               const io::CancelCheck& cancelled) {
    std::vector<Problem> problems = checkInvariants(project);
    const bool valid = problems.empty();
    std::size_t total = 0;
    for (const Check& check : checks) {
        total += check.weight;
    }
    tasks::SlowTask task(total);
    for (const Check& check : checks) {
        task.step(check.weight);
        if ((check.needsValidProject && !valid) || io::isCancelled(cancelled)) {
            continue;
        }
        for (Problem& problem : check.run(project, models)) {
            problem.check = check.id;
            problems.push_back(std::move(problem));
        }
    }
    std::ranges::stable_sort(problems, std::ranges::greater(), &Problem::severity);
    return problems;
}

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
}

} // namespace tiltyard::validation
