#include "core/analysis/reports/Corner.h"

#include "core/analysis/reports/Study.h"
#include "core/melee/SwingPath.h"
#include "core/model/Cells.h"

#include <algorithm>
#include <set>

namespace tiltyard {

namespace {

const Scenario* chosenScenario(const Project& project, const ReportOptions& options) {
    const Scenario* named = project.scenarios.find(options.scenario);
    return named || project.scenarios.empty() ? named : &project.scenarios[0];
}

const Table* tableOfWeapon(const Project& project, std::string_view name) {
    const Weapon* weapon = project.weapons.find(name);
    return weapon ? project.tables.find(weapon->table) : nullptr;
}

/// A weapon that nobody carries goes into both hands if one of its attacks is for the left alone.
bool comesInPairs(const Project& project, const Table& table) {
    return std::ranges::any_of(table.attacks, [&](const AttackRule& rule) {
        const Attack* attack = project.attacks.find(rule.attack);
        return attack && attack->windows &&
               std::ranges::find(*attack->windows, Hand::Left, &Window::hand) != attack->windows->end();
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
void bringAlong(Items<Item>& to, const Items<Item>& from, std::string_view name) {
    if (const Item* item = from.find(name); item && !to.find(name)) {
        to.add(*item).note.clear();
    }
}

std::vector<std::string> mediumFirst(std::vector<std::string> stances) {
    std::ranges::stable_partition(stances, [](const std::string& name) { return name == "medium"; });
    return stances;
}

Table tableForCorner(const Project& source, const Corner& corner) {
    const Table* own = tableOfWeapon(source, corner.loadout.weapon);
    Table table;
    if (!corner.attack.empty() || !corner.guard.empty() || !own) {
        table.attacks = {{.attack = corner.attack}};
        table.guards = {{.guard = corner.guard}};
        return table;
    }
    const auto applies = [&](const auto& rule) { return rule.stance.empty() || rule.stance == corner.stance; };
    std::ranges::copy_if(own->attacks, std::back_inserter(table.attacks), applies);
    std::ranges::copy_if(own->guards, std::back_inserter(table.guards), applies);
    return table;
}

} // namespace

std::string Corner::key() const {
    return trialName({loadout.character, loadout.weapon, loadout.offhand, stance, attack, guard});
}

std::vector<Loadout> allLoadouts(const Project& project, const ReportOptions& options) {
    const std::vector<const Actor*> fighters = fightersFor(project, options);
    const std::string anyone = !fighters.empty()            ? fighters.front()->character
                               : project.characters.empty() ? std::string()
                                                            : project.characters[0].name;
    std::vector<Loadout> loadouts;
    for (const Weapon& weapon : project.weapons) {
        const Table* table = project.tables.find(weapon.table);
        const auto carrier = std::ranges::find(fighters, weapon.name, &Actor::weapon);
        if (table && carrier != fighters.end()) {
            loadouts.push_back({(*carrier)->character, weapon.name, (*carrier)->offhand});
        } else if (table && !weapon.shield) {
            loadouts.push_back({anyone, weapon.name, comesInPairs(project, *table) ? weapon.name : std::string()});
        }
    }
    return loadouts;
}

std::vector<Loadout> chosenLoadouts(const Project& project, const ReportOptions& options) {
    std::set<std::string> wanted(options.weapons.begin(), options.weapons.end());
    if (const Scenario* scenario = chosenScenario(project, options); scenario && wanted.empty()) {
        for (const Actor& actor : scenario->actors) {
            if (actor.kind == ActorKind::Fighter && tableOfWeapon(project, actor.weapon)) {
                wanted.insert(actor.weapon);
            }
        }
    }
    std::vector<Loadout> loadouts = allLoadouts(project, options);
    std::erase_if(loadouts, [&](const Loadout& each) { return !wanted.empty() && !wanted.contains(each.weapon); });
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

std::vector<Corner> attackersIn(const Project& project, const Loadout& loadout, const std::string& stance) {
    std::set<std::string_view> used;
    for (const Cell& cell : attackCells({Stance{stance}})) {
        used.insert(attackIn(*tableOfWeapon(project, loadout.weapon), cell));
    }
    std::vector<Corner> corners;
    for (const Attack& attack : project.attacks) {
        if (used.contains(attack.name)) {
            corners.push_back({loadout, stance, attack.name});
        }
    }
    return corners;
}

std::vector<Corner> distinctAttackers(const Project& project, const ReportOptions& options) {
    std::vector<Corner> corners;
    for (const Loadout& loadout : chosenLoadouts(project, options)) {
        std::set<std::string> seen;
        for (const std::string& stance : mediumFirst(chosenStances(project, options))) {
            std::ranges::copy_if(attackersIn(project, loadout, stance), std::back_inserter(corners),
                                 [&](const Corner& corner) { return seen.insert(corner.attack).second; });
        }
    }
    return corners;
}

std::vector<Corner> distinctDefenders(const Project& project, const ReportOptions& options) {
    std::vector<Corner> corners;
    for (const Loadout& loadout : chosenLoadouts(project, options)) {
        std::set<std::string> seen;
        for (const std::string& stance : mediumFirst(chosenStances(project, options))) {
            for (const Cell& cell : guardCells({Stance{stance}})) {
                const Guard* guard = project.guards.find(guardIn(*tableOfWeapon(project, loadout.weapon), cell));
                if (guard && seen.insert(guard->name).second) {
                    corners.push_back({loadout, stance, {}, guard->name});
                }
            }
        }
    }
    return corners;
}

Project arenaFor(const Project& source, std::span<const Corner> corners) {
    static const Items<Solid> ground{{.name = "ground", .shape = BoxShape{{120, 1, 120}}, .position = {0, -0.5, 0}}};
    Project arena{.settings = source.settings, .defaultVolume = source.defaultVolume, .locomotion = source.locomotion};
    arena.solids = ground;
    arena.stances = {};
    for (const Corner& corner : corners) {
        bringAlong(arena.characters, source.characters, corner.loadout.character);
        bringAlong(arena.stances, source.stances, corner.stance);
        Table table = tableForCorner(source, corner);
        table.name = corner.loadout.weapon;
        table.name += arena.tables.find(table.name) ? " 2" : "";
        for (const AttackRule& rule : table.attacks) {
            bringAlong(arena.attacks, source.attacks, rule.attack);
        }
        for (const GuardRule& rule : table.guards) {
            bringAlong(arena.guards, source.guards, rule.guard);
        }
        // Each corner's weapon is a copy with a table of its own, and the copies are in the corners' order.
        const Weapon* held = source.weapons.find(corner.loadout.weapon);
        Weapon& weapon = arena.weapons.add(held ? *held : Weapon{});
        weapon.name = weapon.table = arena.tables.add(std::move(table)).name;
        weapon.note.clear();
    }
    for (const Corner& corner : corners) {
        bringAlong(arena.weapons, source.weapons, corner.loadout.offhand);
    }
    return arena;
}

Actor fighterIn(const Project& arena, std::span<const Corner> corners, std::size_t index, std::string name) {
    const Corner& corner = corners[index];
    return {.name = std::move(name),
            .character = corner.loadout.character,
            .weapon = arena.weapons[index].name,
            .offhand = corner.loadout.offhand,
            .stance = corner.stance};
}

std::vector<SwingPath> pathsOf(const Project& arena, const Rig& rig, const Actor& fighter, const Corner& corner) {
    const Attack* attack = arena.attacks.find(corner.attack);
    const Stance* stance = arena.stances.find(corner.stance);
    const Weapon* main = arena.weapons.find(fighter.weapon);
    std::vector<SwingPath> paths;
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const Weapon* weapon = hand == Hand::Right ? main
                               : main->twoHanded   ? nullptr
                                                   : arena.weapons.find(fighter.offhand);
        if (attack && weapon && !weapon->shield && clipOf(rig, *attack)) {
            paths.push_back(
                swingPathOf(rig, *attack, *weapon, {.stanceRate = stance ? stance->rate : 1, .hand = hand}));
        }
    }
    return paths;
}

} // namespace tiltyard
