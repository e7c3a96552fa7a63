#include "core/checks/moves/MoveChecks.h"
#include "core/model/MoveGraph.h"
#include "core/model/Names.h"

namespace tiltyard::checks {

// A project with no table yet is still collecting its moves.
std::vector<Problem> findUnreachableMoves(const Project& project, const ModelSet& /*models*/) {
    std::set<std::string> reached;
    for (const AttackTable& table : project.tables) {
        reached.merge(reachableAttacks(project, table));
    }
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.attacks.size() && !project.tables.empty(); ++index) {
        if (const std::string& name = project.attacks[index].name; !reached.contains(name)) {
            const Path path = Path("attacks") / index;
            problems.push_back({
                .message = say(TY_TEXT("Moves", "Nothing reaches the move %1, so it never plays. Put it in a cell, or "
                                                "link to it from a move that plays."),
                               name),
                .path = path,
                .fix =
                    Fix{say(TY_TEXT("Moves", "Remove the move")), [path](Project& fixed) { removeItem(fixed, path); }},
            });
        }
    }
    return problems;
}

} // namespace tiltyard::checks
