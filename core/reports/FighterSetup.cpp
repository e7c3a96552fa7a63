#include "core/reports/FighterSetup.h"

#include "core/melee/CombatAssets.h"
#include "core/melee/SwingPath.h"
#include "core/model/Cells.h"
#include "core/model/MoveGraph.h"
#include "core/previews/Sparring.h"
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

const AttackTable* tableOfLoadout(const Project& project, const ReportLoadout& loadout) {
    const Character* character = loadout.unarmed ? project.characters.find(loadout.character) : nullptr;
    return character ? project.tables.find(character->table) : tableOfWeapon(project, loadout.weapon);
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
    const AttackTable* weaponTable = tableOfLoadout(source, setup.loadout);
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

/// `path` has the times to sample, and gains the window's hitbox as its trace.
melee::SwingPath withHitboxTrace(melee::SwingPath path, const Rig& rig, const melee::ResolvedAttack& attack,
                                 const melee::TimedWindow& window) {
    const melee::ResolvedHitbox& hitbox = *attack.hitbox(window.index);
    for (melee::SwingSample& sample : path.samples) {
        const Layer layers[] = {{attack.clip, sample.clipTime}};
        Transform joint = rig.joint(layers, hitbox.joint);
        joint.position += attack.rootMotion.at(sample.clipTime) - attack.rootMotion.at(path.timing.clipTimeAt(0));
        const Segment line = joint * hitbox.collider.traces.front();
        sample.traces = {line};
        sample.bones = {line.from, line.to};
        sample.striking = sample.elapsed > window.opens - 1e-9 && sample.elapsed < window.closes + 1e-9;
        for (const Vec3& end : sample.bones) {
            path.reach =
                std::max(path.reach, sample.striking ? glm::length(horizontal(end)) + hitbox.weapon->traceRadius : 0);
        }
    }
    return path;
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
    for (const Character& character : project.characters) {
        if (project.tables.find(character.table)) {
            loadouts.push_back({character.name, character.name, {}, true});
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
            } else if (actor.kind == ActorKind::Fighter && actor.weapon.empty() && actor.offhand.empty() &&
                       tableOfLoadout(project, {.character = actor.character, .unarmed = true})) {
                wanted.insert(actor.character);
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

std::vector<FighterSetup> movesIn(const Project& project, const ReportLoadout& loadout, const std::string& stance) {
    const AttackTable& table = *tableOfLoadout(project, loadout);
    AttackTable winning;
    for (const std::string& button : buttonsOf(project)) {
        for (const MovementMode physics : allValues<MovementMode>()) {
            for (const Movement movement : allValues<Movement>()) {
                winning.attacks.push_back(
                    {.attack = std::string(attackIn(table, {stance, physics, movement, button}))});
            }
        }
    }
    // With no meters or reactions, only the moves that a fighter chooses are reached.
    const std::set<std::string> used = reachableAttacks({.attacks = project.attacks}, winning);
    std::vector<FighterSetup> setups;
    for (const Attack& attack : project.attacks) {
        if (used.contains(attack.name)) {
            setups.push_back({loadout, stance, attack.name});
        }
    }
    return setups;
}

bool isMeantToStrike(const Project& project, const FighterSetup& setup) {
    const Attack& attack = *project.attacks.find(setup.attack);
    return previews::hasWindow(attack, WindowKind::Strike) ||
           (attack.windows->empty() && attack.links.empty() &&
            std::ranges::any_of(tableOfLoadout(project, setup.loadout)->attacks, [&](const AttackRule& rule) {
                return rule.attack == attack.name && rule.button == attackButton;
            }));
}

std::vector<FighterSetup> attackersIn(const Project& project, const ReportLoadout& loadout, const std::string& stance) {
    std::vector<FighterSetup> setups = movesIn(project, loadout, stance);
    std::erase_if(setups, [&](const FighterSetup& setup) { return !isMeantToStrike(project, setup); });
    return setups;
}

std::pair<double, double> defenceSecondsOf(const melee::AttackTiming& timing) {
    double opens = timing.duration();
    std::optional<double> closes;
    for (const WindowKind kind : {WindowKind::Parry, WindowKind::Invulnerable}) {
        for (const melee::TimedWindow& window : timing.windowsOf(kind)) {
            opens = std::min(opens, window.opens);
            closes = std::max(closes.value_or(0), window.closes);
        }
    }
    return {opens, closes.value_or(opens)};
}

std::vector<FighterSetup> distinctMoves(const Project& project, const ReportOptions& options) {
    std::vector<FighterSetup> setups;
    for (const ReportLoadout& loadout : chosenLoadouts(project, options)) {
        std::set<std::string> seen;
        for (const std::string& stance : mediumFirst(chosenStances(project, options))) {
            std::ranges::copy_if(movesIn(project, loadout, stance), std::back_inserter(setups),
                                 [&](const FighterSetup& setup) { return seen.insert(setup.attack).second; });
        }
    }
    return setups;
}

std::vector<FighterSetup> distinctAttackers(const Project& project, const ReportOptions& options) {
    std::vector<FighterSetup> setups = distinctMoves(project, options);
    std::erase_if(setups, [&](const FighterSetup& setup) { return !isMeantToStrike(project, setup); });
    return setups;
}

std::vector<FighterSetup> distinctDefenders(const Project& project, const ReportOptions& options) {
    std::vector<FighterSetup> setups;
    for (const ReportLoadout& loadout : chosenLoadouts(project, options)) {
        std::set<std::string> seen;
        for (const std::string& stance : mediumFirst(chosenStances(project, options))) {
            for (const Movement movement : allValues<Movement>()) {
                const Guard* guard = project.guards.find(
                    guardIn(*tableOfLoadout(project, loadout), {.stance = stance, .movement = movement}));
                if (guard && seen.insert(guard->name).second) {
                    setups.push_back({loadout, stance, {}, guard->name});
                }
            }
        }
    }
    return setups;
}

Project makeArena(const Project& source, std::span<const FighterSetup> setups) {
    Project arena = previews::onBareGround({.settings = source.settings,
                                            .defaultVolume = source.defaultVolume,
                                            .locomotion = source.locomotion,
                                            .meters = source.meters,
                                            .reactions = source.reactions});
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
        for (const std::string& name : reachableAttacks(source, table)) {
            copyItem(arena.attacks, source.attacks, name);
        }
        for (const GuardRule& rule : table.guards) {
            copyItem(arena.guards, source.guards, rule.guard);
        }
        // Each setup's weapon is a copy with its own table, and the copies are in the order of the setups.
        const Weapon* held = setup.loadout.unarmed ? nullptr : source.weapons.find(setup.loadout.weapon);
        Weapon& weapon = arena.weapons.add(held ? *held : Weapon{});
        weapon.name = weapon.table = arena.tables.add(std::move(table)).name;
        weapon.note.clear();
    }
    for (const FighterSetup& setup : setups) {
        copyItem(arena.weapons, source.weapons, setup.loadout.offhand);
    }
    for (std::size_t i = 0; i < arena.characters.size(); ++i) {
        arena.characters.edit(i).table.clear();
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

std::vector<melee::SwingPath> swingPathsOf(const Project& arena, const melee::MoveSet& moveSet, const Actor& fighter,
                                           const FighterSetup& setup) {
    const Rig& rig = moveSet.rig();
    const Attack* attack = arena.attacks.find(setup.attack);
    const Stance* stance = arena.stances.find(setup.stance);
    const Weapon* main = arena.weapons.find(fighter.weapon);
    std::vector<melee::SwingPath> paths;
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const Weapon* weapon = hand == Hand::Right ? main
                               : main->twoHanded   ? nullptr
                                                   : arena.weapons.find(fighter.offhand);
        if (attack && weapon && !weapon->shield && melee::sourceClipOf(rig, *attack)) {
            paths.push_back(
                melee::swingPathOf(rig, *attack, *weapon, {.stanceRate = stance ? stance->rate : 1, .hand = hand}));
        }
    }
    if (const melee::ResolvedAttack* resolved = moveSet.attack(setup.attack)) {
        for (const melee::TimedWindow& window : moveSet.timing(*resolved, setup.stance).windows()) {
            if (resolved->hitbox(window.index)) {
                paths.push_back(
                    withHitboxTrace(melee::swingPathOf(rig, *attack, {}, {.stanceRate = stance ? stance->rate : 1}),
                                    rig, *resolved, window));
            }
        }
    }
    return paths;
}

} // namespace tiltyard::reports
