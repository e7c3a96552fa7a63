#include "core/validation/MoveUsers.h"

#include "core/model/Defaults.h"
#include "core/model/MoveGraph.h"

#include <algorithm>

namespace tiltyard::validation {

MoveUsers::MoveUsers(const Project& project, const ModelSet& models) {
    rigs_.emplace("", Rig(mannequin(), models));
    for (const Character& character : project.characters) {
        rigs_.emplace(character.name, Rig(character, models));
        const auto loaded = [&](const std::string& source) { return source.empty() || models.find(source) != nullptr; };
        allModelsLoaded_ =
            allModelsLoaded_ && loaded(character.source) && std::ranges::all_of(character.clipSources, loaded);
    }
    for (const AttackTable& table : project.tables) {
        std::vector<Loadout> loadouts = loadoutsUsing(project, table);
        std::erase_if(loadouts, [this](const Loadout& loadout) { return !rigs_.contains(loadout.character); });
        const auto add = [&](RuleKind kind, const std::string& move) {
            std::vector<Loadout>& known = loadouts_[{kind, move}];
            for (const Loadout& loadout : loadouts) {
                if (std::ranges::find(known, loadout) == known.end()) {
                    known.push_back(loadout);
                }
            }
        };
        for (const std::string& attack : reachableAttacks(project, table)) {
            add(RuleKind::Attack, attack);
        }
        for (const GuardRule& rule : table.guards) {
            add(RuleKind::Guard, rule.guard);
        }
    }
}

std::vector<Loadout> MoveUsers::loadoutsFor(RuleKind kind, const std::string& move) const {
    const auto found = loadouts_.find({kind, move});
    return found == loadouts_.end() ? std::vector<Loadout>() : found->second;
}

const Clip* MoveUsers::shortestClip(RuleKind kind, const std::string& move, const std::string& clip) const {
    const std::vector<Loadout> loadouts = loadoutsFor(kind, move);
    const Clip* shortest = nullptr;
    for (const auto& [character, rig] : rigs_) {
        const bool plays =
            loadouts.empty() || std::ranges::find(loadouts, character, &Loadout::character) != loadouts.end();
        const Clip* candidate = plays ? rig.clip(clip) : nullptr;
        if (candidate && (!shortest || candidate->duration < shortest->duration)) {
            shortest = candidate;
        }
    }
    return shortest;
}

} // namespace tiltyard::validation
