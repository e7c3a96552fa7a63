#include "core/reports/FighterSetup.h"

#include "core/melee/SwingPath.h"
#include "core/model/Cells.h"
#include "core/reports/ReportPlan.h"

#include <algorithm>
#include <set>

namespace tiltyard::reports {

namespace {

const Scenario* chosenScenario(const Project& project, const ReportOptions& options) {
    const Scenario* named = project.scenarios.find(options.scenario);
    return named || project.scenarios.empty() ? named : &project.scenarios[0];
}

const AttackTable* tableOfWeapon(const Project& project, std::string_view name) {
    const Weapon* weapon = project.weapons.find(name);
    return weapon ? project.tables.find(weapon->table) : nullptr;
}

/// A weapon that no fighter carries is dual-wielded if one of its attacks has a window for the left hand only.
bool isDualWielded(const Project& project, const AttackTable& table) {
    return std::ranges::any_of(table.attacks, [&](const AttackRule& rule) {
        const Attack* attack = project.attacks.find(rule.attack);
        return attack && attack->windows &&
               std::ranges::find(*attack->windows, Hand::Left, &HitWindow::hand) != attack->windows->end();
    });
}

/// The fighters of the chosen scenario, and then those of all.
std::vector<const Actor*> fightersFor(const Project& project, const ReportOptions& options) {
    std::vector<const Actor*> fighters;
    const auto addFrom = [&](const Scenario& scenario) {
        for (const Actor& actor : scenario.actors) {
            if (actor.kind == ActorKind::Fighter) {
                fighters.push_back(&actor);
            }
        }
    };
    if (const Scenario* chosen = chosenScenario(project, options)) {
        addFrom(*chosen);
    }
    std::ranges::for_each(project.scenarios, addFrom);
    return fighters;
}

template <class Item>
void copyItem(Items<Item>& to, const Items<Item>& from, std::string_view name) {
    if (const Item* item = from.find(name); item && !to.find(name)) {
        to.add(*item).note.clear();
    }
}

std::vector<std::string> mediumFirst(std::vector<std::string> stances) {
    std::ranges::stable_partition(stances, [](const std::string& name) { return name == "medium"; });
    return stances;
}

AttackTable tableForSetup(const Project& source, const FighterSetup& setup) {
    const AttackTable* weaponTable = tableOfWeapon(source, setup.loadout.weapon);
    AttackTable table;
    if (!setup.attack.empty() || !setup.guard.empty() || !weaponTable) {
        table.attacks = {{.attack = setup.attack}};
        table.guards = {{.guard = setup.guard}};
        return table;
    }
    const auto applies = [&](const auto& rule) { return rule.stance.empty() || rule.stance == setup.stance; };
    std::ranges::copy_if(weaponTable->attacks, std::back_inserter(table.attacks), applies);
    std::ranges::copy_if(weaponTable->guards, std::back_inserter(table.guards), applies);
    return table;
}

} // namespace

std::string FighterSetup::key() const {
    return jobKey({loadout.character, loadout.weapon, loadout.offhand, stance, attack, guard});
}

std::vector<ReportLoadout> allLoadouts(const Project& project, const ReportOptions& options) {
    const std::vector<const Actor*> fighters = fightersFor(project, options);
    const std::string defaultCharacter = !fighters.empty()            ? fighters.front()->character
                                         : project.characters.empty() ? std::string()
                                                                      : project.characters[0].name;
    std::vector<ReportLoadout> loadouts;
    for (const Weapon& weapon : project.weapons) {
        const AttackTable* table = project.tables.find(weapon.table);
        const auto carrier = std::ranges::find(fighters, weapon.name, &Actor::weapon);
        if (table && carrier != fighters.end()) {
            loadouts.push_back({(*carrier)->character, weapon.name, (*carrier)->offhand});
        } else if (table && !weapon.shield) {
            loadouts.push_back(
                {defaultCharacter, weapon.name, isDualWielded(project, *table) ? weapon.name : std::string()});
        }
    }
    return loadouts;
}

std::vector<ReportLoadout> chosenLoadouts(const Project& project, const ReportOptions& options) {
    std::set<std::string> wanted(options.weapons.begin(), options.weapons.end());
    if (const Scenario* scenario = chosenScenario(project, options); scenario && wanted.empty()) {
        for (const Actor& actor : scenario->actors) {
            if (actor.kind == ActorKind::Fighter && tableOfWeapon(project, actor.weapon)) {
                wanted.insert(actor.weapon);
            }
        }
    }
    std::vector<ReportLoadout> loadouts = allLoadouts(project, options);
    std::erase_if(loadouts,
                  [&](const ReportLoadout& each) { return !wanted.empty() && !wanted.contains(each.weapon); });
    return loadouts;
}

std::vector<std::string> chosenStances(const Project& project, const ReportOptions& options) {
    std::vector<std::string> names;
    for (const Stance& stance : project.stances) {
        if (options.stances.empty() || std::ranges::find(options.stances, stance.name) != options.stances.end()) {
            names.push_back(stance.name);
        }
    }
    return project.stances.empty() ? std::vector<std::string>(1) : names;
}

std::vector<FighterSetup> attackersIn(const Project& project, const ReportLoadout& loadout, const std::string& stance) {
    std::set<std::string_view> used;
    for (const Cell& cell : attackCells({Stance{stance}})) {
        used.insert(attackIn(*tableOfWeapon(project, loadout.weapon), cell));
    }
    std::vector<FighterSetup> setups;
    for (const Attack& attack : project.attacks) {
        if (used.contains(attack.name)) {
            setups.push_back({loadout, stance, attack.name});
        }
    }
    return setups;
}

std::vector<FighterSetup> distinctAttackers(const Project& project, const ReportOptions& options) {
    std::vector<FighterSetup> setups;
    for (const ReportLoadout& loadout : chosenLoadouts(project, options)) {
        std::set<std::string> seen;
        for (const std::string& stance : mediumFirst(chosenStances(project, options))) {
            std::ranges::copy_if(attackersIn(project, loadout, stance), std::back_inserter(setups),
                                 [&](const FighterSetup& setup) { return seen.insert(setup.attack).second; });
        }
    }
    return setups;
}

std::vector<FighterSetup> distinctDefenders(const Project& project, const ReportOptions& options) {
    std::vector<FighterSetup> setups;
    for (const ReportLoadout& loadout : chosenLoadouts(project, options)) {
        std::set<std::string> seen;
        for (const std::string& stance : mediumFirst(chosenStances(project, options))) {
            for (const Cell& cell : guardCells({Stance{stance}})) {
                const Guard* guard = project.guards.find(guardIn(*tableOfWeapon(project, loadout.weapon), cell));
                if (guard && seen.insert(guard->name).second) {
                    setups.push_back({loadout, stance, {}, guard->name});
                }
            }
        }
    }
    return setups;
}

Project makeArena(const Project& source, std::span<const FighterSetup> setups) {
    static const Items<Solid> ground{{.name = "ground", .shape = BoxShape{{120, 1, 120}}, .position = {0, -0.5, 0}}};
    Project arena{.settings = source.settings, .defaultVolume = source.defaultVolume, .locomotion = source.locomotion};
    arena.solids = ground;
    arena.stances = {};
    for (const FighterSetup& setup : setups) {
        copyItem(arena.characters, source.characters, setup.loadout.character);
        copyItem(arena.stances, source.stances, setup.stance);
        AttackTable table = tableForSetup(source, setup);
        table.name = setup.loadout.weapon;
        table.name += arena.tables.find(table.name) ? " 2" : "";
        for (const AttackRule& rule : table.attacks) {
            copyItem(arena.attacks, source.attacks, rule.attack);
        }
        for (const GuardRule& rule : table.guards) {
            copyItem(arena.guards, source.guards, rule.guard);
        }
        // Each setup's weapon is a copy with its own table, and the copies are in the order of the setups.
        const Weapon* held = source.weapons.find(setup.loadout.weapon);
        Weapon& weapon = arena.weapons.add(held ? *held : Weapon{});
        weapon.name = weapon.table = arena.tables.add(std::move(table)).name;
        weapon.note.clear();
    }
    for (const FighterSetup& setup : setups) {
        copyItem(arena.weapons, source.weapons, setup.loadout.offhand);
    }
    return arena;
}

Actor makeFighter(const Project& arena, std::span<const FighterSetup> setups, std::size_t index, std::string name) {
    const FighterSetup& setup = setups[index];
    return {.name = std::move(name),
            .character = setup.loadout.character,
            .weapon = arena.weapons[index].name,
            .offhand = setup.loadout.offhand,
            .stance = setup.stance};
}

std::vector<melee::SwingPath> swingPathsOf(const Project& arena, const Rig& rig, const Actor& fighter,
                                           const FighterSetup& setup) {
    const Attack* attack = arena.attacks.find(setup.attack);
    const Stance* stance = arena.stances.find(setup.stance);
    const Weapon* main = arena.weapons.find(fighter.weapon);
    std::vector<melee::SwingPath> paths;
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const Weapon* weapon = hand == Hand::Right ? main
                               : main->twoHanded   ? nullptr
                                                   : arena.weapons.find(fighter.offhand);
        if (attack && weapon && !weapon->shield && melee::clipOf(rig, *attack)) {
            paths.push_back(
                melee::swingPathOf(rig, *attack, *weapon, {.stanceRate = stance ? stance->rate : 1, .hand = hand}));
        }
    }
    return paths;
}

} // namespace tiltyard::reports
