#include "core/model/soundness/Soundness.h"

#include "core/model/View.h"

namespace tiltyard {

std::vector<Problem> unsoundnessOf(const Project& project) {
    std::vector<Problem> problems;
    const auto add = [&](std::string_view check, std::vector<Problem> found) {
        for (Problem& problem : found) {
            problem.check = check;
            problems.push_back(std::move(problem));
        }
    };
    add("out-of-range", valuesOutOfRange(View(project)));
    add("bad-name", badNames(project));
    add("mover-cycle", moverCycles(project));
    add("broken-mesh", brokenMeshes(project));
    return problems;
}

bool isSound(const Project& project) {
    return unsoundnessOf(project).empty();
}

} // namespace tiltyard
