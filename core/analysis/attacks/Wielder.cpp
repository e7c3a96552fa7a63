#include "core/analysis/attacks/Wielder.h"

#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard {
namespace {

Weapon withSomeBlade(const Weapon* named) {
    Weapon weapon = named ? *named : Weapon{.name = "blade"};
    if (tracesOf(weapon).empty()) {
        weapon.bones = {{"base", Vec3(0, 0.15, 0) / weapon.scale}, {"tip", Vec3(0, 0.9, 0) / weapon.scale}};
        weapon.traces.reset();
    }
    return weapon;
}

std::ptrdiff_t playableRules(const Project& project, const Rig& rig, const Table& table) {
    return std::ranges::count_if(table.attacks, [&](const AttackRule& rule) {
        const Attack* attack = project.attacks.find(rule.attack);
        return attack && rig.clip(attack->clip);
    });
}

} // namespace

std::vector<Wielder> wieldersOf(const Project& project, const Table& table) {
    std::vector<Wielder> wielders;
    for (const Scenario& scenario : project.scenarios) {
        for (const Actor& actor : scenario.actors) {
            const auto consider = [&](const std::string& held) {
                const Weapon* weapon = held.empty() ? nullptr : project.weapons.find(held);
                const Wielder wielder{actor.character, held, actor.offhand};
                if (weapon && weapon->table == table.name && std::ranges::find(wielders, wielder) == wielders.end()) {
                    wielders.push_back(wielder);
                }
            };
            if (actor.kind == ActorKind::Fighter) {
                consider(actor.weapon);
                for (const ScriptStep& step : actor.script) {
                    consider(step.weapon);
                }
            }
        }
    }
    return wielders;
}

Wielder likeliestWielder(const Project& project, const ModelSet& models, const Table& table) {
    std::vector<Wielder> candidates = wieldersOf(project, table);
    const auto user = std::ranges::find(project.weapons, table.name, &Weapon::table);
    const auto fallback = std::ranges::find(project.weapons, false, &Weapon::shield);
    const auto weapon = user != project.weapons.end() ? user : fallback;
    const std::string held = weapon != project.weapons.end() ? weapon->name : "";
    for (const Character& character : project.characters) {
        candidates.push_back({character.name, held});
    }
    candidates.push_back({"", held});

    Wielder best;
    std::ptrdiff_t most = -1;
    for (const Wielder& candidate : candidates) {
        const std::ptrdiff_t playable = playableRules(project, Rig(characterOf(project, candidate), models), table);
        if (playable > most) {
            best = candidate;
            most = playable;
        }
    }
    return best;
}

Kit::Kit(const Project& project, const ModelSet& models, const Wielder& wielder)
    : rig(characterOf(project, wielder), models), weapon(withSomeBlade(project.weapons.find(wielder.weapon))) {
    if (const Weapon* left = project.weapons.find(wielder.offhand)) {
        offhand = withSomeBlade(left);
    }
}

const Character& characterOf(const Project& project, const Wielder& wielder) {
    const Character* named = project.characters.find(wielder.character);
    return named ? *named : mannequin();
}

} // namespace tiltyard
