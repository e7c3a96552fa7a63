#include "core/analysis/Problem.h"

#include "core/analysis/checks/flyers/FlyerChecks.h"
#include "core/analysis/checks/general/GeneralChecks.h"
#include "core/analysis/checks/level/LevelChecks.h"
#include "core/analysis/checks/tables/TableChecks.h"
#include "core/analysis/checks/weapons/WeaponChecks.h"

#include <algorithm>

namespace tiltyard {
namespace {

std::vector<Check> checksOfSoundProjects() {
    std::vector<Check> checks;
    for (const std::vector<Check>& part : {levelChecks(), weaponChecks(), tableChecks(), flyerChecks()}) {
        checks.insert(checks.end(), part.begin(), part.end());
    }
    return checks;
}

std::vector<Problem> problemsOfAtLeast(Severity least, const Project& project, const ModelSet& models,
                                       const Cancelled& cancelled) {
    std::vector<Problem> problems = unsoundnessOf(project);
    const bool sound = problems.empty();
    const auto runAll = [&](const std::vector<Check>& checks) {
        for (const Check& check : checks) {
            if (check.worst < least || isCancelled(cancelled)) {
                continue;
            }
            for (Problem& problem : check.run(project, models)) {
                problem.check = check.id;
                if (problem.severity >= least) {
                    problems.push_back(std::move(problem));
                }
            }
        }
    };
    runAll(generalChecks());
    if (sound) {
        runAll(checksOfSoundProjects());
    }
    std::ranges::stable_sort(problems, std::ranges::greater(), &Problem::severity);
    return problems;
}

} // namespace

std::vector<Problem> checkProject(const Project& project, const ModelSet& models, const Cancelled& cancelled) {
    return problemsOfAtLeast(Severity::Warning, project, models, cancelled);
}

std::vector<Problem> errorsIn(const Project& project, const ModelSet& models) {
    return problemsOfAtLeast(Severity::Error, project, models, {});
}

bool hasErrors(std::span<const Problem> problems) {
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
}

} // namespace tiltyard
