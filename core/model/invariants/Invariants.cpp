#include "core/model/invariants/Invariants.h"

#include "core/model/ConstValueRef.h"

namespace tiltyard::inline model {

std::vector<Problem> checkInvariants(const Project& project) {
    std::vector<Problem> problems;
    const auto add = [&](std::string_view check, std::vector<Problem> found) {
        for (Problem& problem : found) {
            problem.check = check;
            problems.push_back(std::move(problem));
        }
    };
    add("out-of-range", valuesOutOfRange(ConstValueRef(project)));
    add("bad-name", badNames(project));
    add("mover-cycle", moverCycles(project));
    add("broken-mesh", brokenMeshes(project));
    return problems;
}

bool isValid(const Project& project) {
    return checkInvariants(project).empty();
}

} // namespace tiltyard::inline model
