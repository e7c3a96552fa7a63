#include "core/authoring/playtest/Sparring.h"

#include "core/authoring/import/GuessGaits.h"
#include "core/authoring/playtest/PlaytestSetup.h"
#include "core/io/Armoury.h"
#include "core/model/Defaults.h"
#include "core/model/Rig.h"
#include "core/retarget/HumanoidMap.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

/// A bot takes the usual 100 in six seconds, which leaves no time to look at the moves.
constexpr double sparringHealth = 1000;

bool canWield(const Project& project, const Rig& rig, const Weapon& weapon) {
    const AttackTable* table = project.tables.find(weapon.table);
    return table && !weapon.shield && !table->attacks.empty() &&
           std::ranges::all_of(table->attacks, [&](const AttackRule& rule) {
               const Attack* attack = project.attacks.find(rule.attack);
               return !attack || rig.originOf(attack->clip).clip != nullptr;
           });
}

/// Empty if there is none.
std::string wieldableWeapon(const Project& project, const Rig& rig, const std::string& preferred) {
    std::string found;
    for (const Weapon& weapon : project.weapons) {
        if ((found.empty() || weapon.name == preferred) && canWield(project, rig, weapon)) {
            found = weapon.name;
        }
    }
    return found;
}

} // namespace

bool canSpar(const Project& project, const ModelSet& models, const Character& character) {
    const Rig rig(character, models);
    return rig.hasModel() && (!wieldableWeapon(project, rig, {}).empty() ||
                              retarget::mapHumanoid(rig.model(), character.humanoid).isComplete());
}

bool hasBuiltInClips(const Character& character) {
    return character.source == mannequin().source || std::ranges::count(character.clipSources, mannequin().source) > 0;
}

void addBuiltInClips(Character& character, const Model& model) {
    if (!hasBuiltInClips(character)) {
        character.clipSources.push_back(mannequin().source);
        guessGaits(character, model);
    }
}

std::size_t setUpSparring(Project& project, const ModelSet& models, std::size_t character,
                          const std::string& preferredWeapon, std::size_t startFrom) {
    const auto findWeapon = [&] {
        return wieldableWeapon(project, Rig(project.characters[character], models), preferredWeapon);
    };
    if (findWeapon().empty()) {
        addBuiltInClips(project.characters.edit(character), *models.find(project.characters[character].source));
    }
    Actor player{.name = "player",
                 .character = project.characters[character].name,
                 .weapon = findWeapon(),
                 .player = true,
                 .health = sparringHealth};
    if (player.weapon.empty()) {
        player.weapon = io::addArmouryWeapon(project, "sword");
    }
    const std::string name = player.character + " sparring";
    if (const auto known = project.scenarios.indexOf(name)) {
        Items<Actor>& actors = project.scenarios.edit(*known).actors;
        const auto index = actors.indexOf(player.name);
        Actor& kept = index ? actors.edit(*index) : actors.add(player);
        kept.character = player.character;
        kept.weapon = player.weapon;
        return *known;
    }
    if (const Actor* start = startFrom < project.scenarios.size() ? playerOf(project.scenarios[startFrom]) : nullptr) {
        player.position = start->position;
        player.yaw = start->yaw;
    }
    if (project.solids.empty()) {
        project.solids.add({.name = "ground", .shape = BoxShape{{40, 1, 40}}, .position = {0, -0.5, 0}});
    }
    project.scenarios.add({.name = name, .duration = 10, .actors = {player}});
    addOpponent(project, project.scenarios.size() - 1, OpponentKind::Bot);
    return project.scenarios.size() - 1;
}

} // namespace tiltyard::authoring
