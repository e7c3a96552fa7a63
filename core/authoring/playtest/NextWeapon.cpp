#include "core/authoring/playtest/NextWeapon.h"

#include "core/model/tables/Loadout.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

std::vector<std::string> attackClipsOf(const Project& project, const Weapon& weapon) {
    std::vector<std::string> clips;
    if (const AttackTable* table = project.tables.find(weapon.table)) {
        for (const AttackRule& rule : table->attacks) {
            if (const Attack* attack = project.attacks.find(rule.attack)) {
                clips.push_back(attack->clip);
            }
        }
    }
    return clips;
}

} // namespace

WeaponSwitch nextWeapon(const Project& project, const ModelSet& models, const std::string& character,
                        const std::string& current) {
    const Rig rig(characterOf(project, Loadout{.character = character}), models);
    const auto lacks = [&](const std::string& clip) { return rig.clip(clip) == nullptr; };
    const Items<Weapon>& weapons = project.weapons;
    const std::size_t at = weapons.indexOf(current).value_or(weapons.size() - 1);
    WeaponSwitch result;
    for (std::size_t i = 1; i <= weapons.size() && result.weapon.empty(); ++i) {
        const Weapon& weapon = weapons[(at + i) % weapons.size()];
        if (weapon.name == current || weapon.shield) {
            continue;
        }
        const std::vector<std::string> clips = attackClipsOf(project, weapon);
        if (!clips.empty() && std::ranges::all_of(clips, lacks)) {
            result.warning = say(TY_TEXT("NextWeapon", "Skipped \"%1\": \"%2\" has none of the clips of its attacks."),
                                 weapon.name, rig.character().name);
            continue;
        }
        result.weapon = weapon.name;
        if (const auto missing = std::ranges::find_if(clips, lacks); missing != clips.end()) {
            result.warning =
                say(TY_TEXT("NextWeapon", "\"%1\" has no clip named \"%2\", so some attacks of \"%3\" will not play."),
                    rig.character().name, *missing, weapon.name);
        }
    }
    return result;
}

} // namespace tiltyard::authoring
