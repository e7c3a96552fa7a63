#include "core/analysis/checks/tables/Performers.h"

#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard {

Performers::Performers(const Project& project, const ModelSet& models) {
    rigs_.emplace("", Rig(mannequin(), models));
    for (const Character& character : project.characters) {
        rigs_.emplace(character.name, Rig(character, models));
        const auto loaded = [&](const std::string& source) { return models.find(source) != nullptr; };
        complete_ = complete_ && loaded(character.source) && std::ranges::all_of(character.clipSources, loaded);
    }
    for (const Table& table : project.tables) {
        std::vector<Wielder> wielders = wieldersOf(project, table);
        std::erase_if(wielders, [this](const Wielder& wielder) { return !rigs_.contains(wielder.character); });
        for (const RuleKind kind : {RuleKind::Attack, RuleKind::Guard}) {
            for (const AttackRule& rule : rulesOf(table, kind)) {
                std::vector<Wielder>& known = wielders_[{kind, rule.attack}];
                for (const Wielder& wielder : wielders) {
                    if (std::ranges::find(known, wielder) == known.end()) {
                        known.push_back(wielder);
                    }
                }
            }
        }
    }
}

std::vector<Wielder> Performers::of(RuleKind kind, const std::string& move) const {
    const auto found = wielders_.find({kind, move});
    return found == wielders_.end() ? std::vector<Wielder>() : found->second;
}

const Clip* Performers::shortestClip(RuleKind kind, const std::string& move, const std::string& clip) const {
    const std::vector<Wielder> wielders = of(kind, move);
    const Clip* shortest = nullptr;
    for (const auto& [character, rig] : rigs_) {
        const bool plays =
            wielders.empty() || std::ranges::find(wielders, character, &Wielder::character) != wielders.end();
        const Clip* own = plays ? rig.clip(clip) : nullptr;
        if (own && (!shortest || own->duration < shortest->duration)) {
            shortest = own;
        }
    }
    return shortest;
}

} // namespace tiltyard
