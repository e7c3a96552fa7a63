#include "core/authoring/attacks/TableSummary.h"

#include "core/model/GaitSlots.h"

#include <algorithm>
#include <map>
#include <set>

namespace tiltyard::authoring {

TableSummary summaryOf(const AttackTable& table, const Items<Stance>& stances, RuleKind kind, const std::string& button,
                       bool withDiagonals) {
    TableSummary summary;
    std::map<std::string, int, std::less<>> uses;
    std::vector<Cell> cells;
    for (const Cell& basic : cellsOf(stances, kind)) {
        for (const Movement movement : allValues<Movement>()) {
            if (basic.movement == Movement::Still && (withDiagonals || !isDiagonal(movement))) {
                cells.push_back({basic.stance, basic.physics, movement, button});
            }
        }
    }
    for (const Cell& cell : cells) {
        ++summary.cells;
        const std::string name(kind == RuleKind::Attack ? attackIn(table, cell) : guardIn(table, cell));
        if (!name.empty()) {
            ++summary.filled;
            if (uses[name]++ == 0) {
                summary.played.push_back(name);
            }
        }
    }
    std::ranges::stable_sort(summary.played, std::greater(), [&](const std::string& name) { return uses.at(name); });
    return summary;
}

std::vector<std::string> unusedClips(const Project& project, const Rig& rig) {
    std::set<const Clip*> used;
    for (const Attack& attack : project.attacks) {
        used.insert(rig.originOf(attack.clip).clip);
    }
    for (const Guard& guard : project.guards) {
        used.insert(rig.originOf(guard.clip).clip);
    }
    for (const ClipRole role : allValues<ClipRole>()) {
        used.insert(rig.originOf(keyOf(role)).clip);
    }
    for (const GaitSlot& slot : gaitSlots) {
        used.insert(rig.originOf(slot.in(rig.character().gaits)).clip);
    }
    std::vector<std::string> names = rig.clipNames();
    std::erase_if(names, [&](const std::string& name) { return used.contains(rig.originOf(name).clip); });
    return names;
}

} // namespace tiltyard::authoring
