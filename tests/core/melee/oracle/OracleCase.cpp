#include "tests/core/melee/oracle/OracleCase.h"

#include "core/melee/Armament.h"
#include "core/melee/Ring.h"
#include "core/solids/SolidSet.h"
#include "tests/core/melee/oracle/BruteForce.h"

#include <algorithm>
#include <array>

namespace tiltyard::test {

namespace {

Vec3 anyLevelOffset(Random& random, double most) {
    return facing(random.between(0, 360)) * random.between(0, most);
}

OracleFighter anyFighter(Random& random, const OracleCast& cast, const std::string& clip) {
    OracleFighter fighter;
    fighter.motion.yaw = random.between(-180, 180);
    fighter.motion.velocity = random.chance(0.5) ? anyLevelOffset(random, 9) : Vec3(0);
    fighter.motion.turn = random.chance(0.4) ? random.between(-540, 540) : 0;
    fighter.runs = random.chance(0.25);
    fighter.start = random.between(0.01, 0.3);
    fighter.attack.clip = clip;
    fighter.attack.rate = random.chance(0.5) ? 1 : random.between(0.7, 3);
    fighter.attack.blend = random.chance(0.3) ? 0 : random.between(0.03, 0.4);
    fighter.attack.mirror = random.chance(0.15) && cast.rig.skeleton().size() > 2;
    fighter.attack.reverse = random.chance(0.15);
    fighter.attack.hitStun = 0;
    return fighter;
}

} // namespace

double OracleCase::opens() const {
    const Attack& attack = attacker.attack;
    const Window& window = attack.windows->front();
    const double duration = cast->rig.clip(attack.clip)->duration;
    return attacker.start + (attack.reverse ? duration - window.to : window.from) / attack.rate;
}

double OracleCase::closes() const {
    const Window& window = attacker.attack.windows->front();
    return opens() + (window.to - window.from) / attacker.attack.rate;
}

OracleCase makeOracleCase(const OracleCast& cast, const std::string& clip, std::uint64_t seed) {
    Random random(seed, clip);
    OracleCase trial{.cast = &cast, .weapon = cast.weapon, .blockDistance = random.between(0.04, 0.2)};
    trial.weapon.traceRadius = random.between(0.015, 0.05);
    if (random.chance(0.3)) {
        const Vec3 tip = trial.weapon.bones.back().position;
        trial.weapon.bones.push_back({"barb", tip * 0.8 + Vec3(0.25, 0, 0) / trial.weapon.scale});
    }
    trial.attacker = anyFighter(random, cast, clip);
    const double duration = cast.rig.clip(clip)->duration;
    const double length = std::min(duration * 0.6, random.between(0.1, 0.35));
    const double from = random.between(0, std::min(duration - length, duration * 0.6));
    trial.attacker.attack.windows = {{{from, from + length}}};

    trial.defender = anyFighter(random, cast, cast.attackClips[random.below(cast.attackClips.size())]);
    trial.defender.attack.windows.emplace();
    trial.defenderArmed = random.chance(0.5);
    trial.targetRadius = random.chance(0.4) ? 0.02 : random.between(0.2, 0.4);
    trial.targetHeight = random.between(1, 2);

    // The target, or its weapon, and the wall are put near where the tip passes, so that most cases are close ones.
    const auto nearTheTip = [&](double t, double spread) {
        return horizontal(bonesInWorld(trial, trial.attacker, t).back()) + anyLevelOffset(random, spread);
    };
    const double meeting = random.between(trial.opens(), trial.closes());
    const Vec3 aimedAt = trial.defenderArmed && random.chance(0.7) ? bonesInWorld(trial, trial.defender, meeting).back()
                                                                   : trial.defender.motion.at(meeting).position;
    trial.defender.motion.position = nearTheTip(meeting, 0.5) - horizontal(aimedAt);
    if (random.chance(0.4)) {
        trial.wall = Solid{.name = "wall",
                           .shape = BoxShape{{random.between(0.02, 2), 40, random.chance(0.5) ? 0.02 : 0.4}},
                           .position = nearTheTip(random.between(trial.opens(), trial.closes()), 0.7),
                           .rotation = {0, random.between(0, 180), 0}};
        if (attackerNearsWall(trial)) {
            trial.wall.reset();
        }
    }
    return trial;
}

Project projectOf(const OracleCase& trial) {
    Project project;
    project.settings.blockDistance = trial.blockDistance;
    project.stances = {{"attacker"}, {"defender"}};
    project.characters.add(trial.cast->character);
    project.weapons.add(trial.weapon).table = "table";
    project.attacks.add(trial.attacker.attack).name = "strike";
    project.attacks.add(trial.defender.attack).name = "feint";
    project.tables.add(
        {.name = "table",
         .attacks = {{.stance = "attacker", .attack = "strike"}, {.stance = "defender", .attack = "feint"}}});
    if (trial.wall) {
        project.solids.add(*trial.wall);
    }
    return project;
}

std::vector<Event> playCase(const OracleCase& trial, const Project& project, double tickRate, bool explains) {
    const std::string& character = trial.cast->character.name;
    Scenario scenario;
    scenario.actors = {{.name = "attacker", .character = character, .weapon = trial.weapon.name, .stance = "attacker"},
                       {.name = "defender", .kind = ActorKind::Dummy}};
    if (trial.defenderArmed) {
        scenario.actors.edit(1) = {
            .name = "defender", .character = character, .weapon = trial.weapon.name, .stance = "defender"};
    }
    // Mirrored clips are costly to make, and the last case's rig already has them.
    static std::optional<Armament> last;
    const Armament armament(project, trial.cast->models, scenario, last ? &*last : nullptr);
    last.emplace(armament);
    const SolidSet solids(project, trial.cast->models);

    const std::array fighters{&trial.attacker, &trial.defender};
    std::array<FighterState, 2> states;
    std::array<BodyPath, 2> paths;
    std::array<double, 2> health{1e6, 1e6};
    std::vector<Combatant> combatants;
    for (std::size_t i = 0; i < 2; ++i) {
        const Actor& actor = scenario.actors[i];
        states[i] = fighterStateOf(project, actor);
        states[i].tell(FighterInput{.stick = Vec2(0, fighters[i]->runs ? 1 : 0)});
        states[i].tell(FighterInput{.at = fighters[i]->start, .attack = true});
        combatants.push_back(
            {actor.name, &actor, &paths[i], &states[i], &health[i], trial.targetRadius, trial.targetHeight});
    }
    std::vector<Event> events;
    for (int tick = 0; tick / tickRate <= trial.attacker.start || states[0].swing; ++tick) {
        const double from = tick / tickRate;
        const double to = (tick + 1) / tickRate;
        for (std::size_t i = 0; i < 2; ++i) {
            const EvenMotion& motion = fighters[i]->motion;
            paths[i].restart({from, motion.at(from).position, motion.velocity, motion.yaw + motion.turn * from});
            paths[i].add({to, motion.at(to).position, motion.velocity, motion.yaw + motion.turn * to});
        }
        playOut({armament, solids, combatants, from, to, explains, events, {}});
    }
    std::erase_if(events, [](const Event& event) { return event.actor != "attacker"; });
    return events;
}

OracleOutcome outcomeOf(const std::vector<Event>& events) {
    const auto has = [&](EventKind kind) { return std::ranges::find(events, kind, &Event::kind) != events.end(); };
    return {has(EventKind::Hit), has(EventKind::Block), has(EventKind::Wall)};
}

} // namespace tiltyard::test
