#include "core/model/tables/Loadout.h"

#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard::inline model {
namespace {

Weapon withFallbackBlade(const Weapon* named) {
    Weapon weapon = named ? *named : Weapon{.name = "blade"};
    if (tracesOf(weapon).empty()) {
        weapon.bones = {{"base", Vec3(0, 0.15, 0) / weapon.scale}, {"tip", Vec3(0, 0.9, 0) / weapon.scale}};
        weapon.traces.reset();
    }
    return weapon;
}

std::ptrdiff_t countPlayableRules(const Project& project, const Rig& rig, const AttackTable& table) {
    return std::ranges::count_if(table.attacks, [&](const AttackRule& rule) {
        const Attack* attack = project.attacks.find(rule.attack);
        return attack && rig.originOf(attack->clip).clip;
    });
}

} // namespace

std::vector<Loadout> loadoutsUsing(const Project& project, const AttackTable& table) {
    std::vector<Loadout> loadouts;
    for (const Scenario& scenario : project.scenarios) {
        for (const Actor& actor : scenario.actors) {
            const auto consider = [&](const std::string& held) {
                const Weapon* weapon = held.empty() ? nullptr : project.weapons.find(held);
                const Loadout loadout{actor.character, held, actor.offhand};
                const Character* unarmed =
                    held.empty() && actor.offhand.empty() ? project.characters.find(actor.character) : nullptr;
                const bool usesTable = weapon ? weapon->table == table.name : unarmed && unarmed->table == table.name;
                if (usesTable && std::ranges::find(loadouts, loadout) == loadouts.end()) {
                    loadouts.push_back(loadout);
                }
            };
            if (actor.kind == ActorKind::Fighter) {
                consider(actor.weapon);
                for (const ScriptStep& step : actor.script) {
                    if (!step.weapon.empty()) {
                        consider(step.weapon);
                    }
                }
            }
        }
    }
    return loadouts;
}

Loadout bestLoadoutFor(const Project& project, const ModelSet& models, const AttackTable& table) {
    std::vector<Loadout> candidates = loadoutsUsing(project, table);
    const auto user =
        std::ranges::find_if(project.weapons, [&](const Weapon& it) { return it.table == table.name && !it.shield; });
    const auto fallback = std::ranges::find(project.weapons, false, &Weapon::shield);
    const auto weapon = user != project.weapons.end() ? user : fallback;
    const std::string held = weapon != project.weapons.end() ? weapon->name : "";
    for (const Character& character : project.characters) {
        candidates.push_back({character.name, held});
    }
    candidates.push_back({"", held});

    Loadout best;
    std::ptrdiff_t maxPlayable = -1;
    for (const Loadout& candidate : candidates) {
        const std::ptrdiff_t playable =
            countPlayableRules(project, Rig(characterOf(project, candidate), models), table);
        if (playable > maxPlayable) {
            best = candidate;
            maxPlayable = playable;
        }
    }
    return best;
}

ResolvedLoadout::ResolvedLoadout(const Project& project, const ModelSet& models, const Loadout& loadout)
    : rig(characterOf(project, loadout), models), weapon(withFallbackBlade(project.weapons.find(loadout.weapon))) {
    if (const Weapon* left = project.weapons.find(loadout.offhand)) {
        offhand = withFallbackBlade(left);
    }
}

const Character& characterOf(const Project& project, const Loadout& loadout) {
    const Character* named = project.characters.find(loadout.character);
    return named ? *named : mannequin();
}

} // namespace tiltyard::inline model
