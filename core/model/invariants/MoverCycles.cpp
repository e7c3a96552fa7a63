#include "core/model/invariants/Invariants.h"

#include <unordered_map>

namespace tiltyard::inline model {

std::vector<Problem> moverCycles(const Project& project) {
    const std::size_t none = project.movers.size();
    std::unordered_map<std::string_view, std::size_t> byName;
    for (std::size_t i = 0; i < none; ++i) {
        byName.emplace(project.movers[i].name, i);
    }
    byName.erase("");

    std::vector<Problem> problems;
    std::vector<std::size_t> reachedFrom(none, none);
    for (std::size_t start = 0; start < none && problems.size() < maxProblemsPerCheck; ++start) {
        std::size_t at = start;
        while (at != none && reachedFrom[at] == none) {
            reachedFrom[at] = start;
            const auto parent = byName.find(project.movers[at].mover);
            at = parent == byName.end() ? none : parent->second;
        }
        if (at != none && reachedFrom[at] == start) {
            const Mover& mover = project.movers[at];
            problems.push_back(
                {Severity::Error,
                 say(TY_TEXT("Checks", "Movers form a cycle: \"%1\" is attached to \"%2\", which leads back to it."),
                     mover.name, mover.mover),
                 Path("movers") / at / "mover",
                 Fix{say(TY_TEXT("Checks", "Detach it from its mover")),
                     [at](Project& edited) { edited.movers.edit(at).mover.clear(); }}});
        }
    }
    return problems;
}

} // namespace tiltyard::inline model
