#include "tests/core/melee/oracle/OracleCase.h"

#include "core/melee/CombatAssets.h"
#include "core/melee/MeleeSolver.h"
#include "core/solids/SolidSet.h"
#include "tests/core/melee/oracle/BruteForce.h"

#include <algorithm>
#include <array>

namespace tiltyard::test {

namespace {

Vec3 randomHorizontalOffset(Random& random, double maxDistance) {
    return facing(random.between(0, 360)) * random.between(0, maxDistance);
}

OracleFighter randomFighter(Random& random, const OracleSubject& subject, const std::string& clip) {
    OracleFighter fighter;
    fighter.motion.yaw = random.between(-180, 180);
    fighter.motion.velocity = random.chance(0.5) ? randomHorizontalOffset(random, 9) : Vec3(0);
    fighter.motion.turnRate = random.chance(0.4) ? random.between(-540, 540) : 0;
    fighter.runs = random.chance(0.25);
    fighter.start = random.between(0.01, 0.3);
    fighter.attack.clip = clip;
    fighter.attack.rate = random.chance(0.5) ? 1 : random.between(0.7, 3);
    fighter.attack.blend = random.chance(0.3) ? 0 : random.between(0.03, 0.4);
    fighter.attack.mirror = random.chance(0.15) && subject.rig.skeleton().size() > 2;
    fighter.attack.reverse = random.chance(0.15);
    fighter.attack.hitStun = 0;
    return fighter;
}

} // namespace

double OracleCase::opens() const {
    const Attack& attack = attacker.attack;
    const HitWindow& window = attack.windows->front();
    const double duration = subject->rig.clip(attack.clip)->duration;
    return attacker.start + (attack.reverse ? duration - window.to : window.from) / attack.rate;
}

double OracleCase::closes() const {
    const HitWindow& window = attacker.attack.windows->front();
    return opens() + (window.to - window.from) / attacker.attack.rate;
}

OracleCase makeOracleCase(const OracleSubject& subject, const std::string& clip, std::uint64_t seed) {
    Random random(seed, clip);
    OracleCase testCase{.subject = &subject, .weapon = subject.weapon, .blockDistance = random.between(0.04, 0.2)};
    testCase.weapon.traceRadius = random.between(0.015, 0.05);
    if (random.chance(0.3)) {
        const Vec3 tip = testCase.weapon.bones.back().position;
        testCase.weapon.bones.push_back({"barb", tip * 0.8 + Vec3(0.25, 0, 0) / testCase.weapon.scale});
    }
    testCase.attacker = randomFighter(random, subject, clip);
    const double duration = subject.rig.clip(clip)->duration;
    const double length = std::min(duration * 0.6, random.between(0.1, 0.35));
    const double from = random.between(0, std::min(duration - length, duration * 0.6));
    testCase.attacker.attack.windows = {{{from, from + length}}};

    testCase.defender = randomFighter(random, subject, subject.attackClips[random.below(subject.attackClips.size())]);
    testCase.defender.attack.windows.emplace();
    testCase.defenderArmed = random.chance(0.5);
    testCase.targetRadius = random.chance(0.4) ? 0.02 : random.between(0.2, 0.4);
    testCase.targetHeight = random.between(1, 2);

    // The target, or its weapon, and the wall are put near where the tip passes, so that most cases are close ones.
    const auto nearTheTip = [&](double t, double spread) {
        return horizontal(bonesInWorld(testCase, testCase.attacker, t).back()) + randomHorizontalOffset(random, spread);
    };
    const double contactTime = random.between(testCase.opens(), testCase.closes());
    const Vec3 aimedAt = testCase.defenderArmed && random.chance(0.7)
                             ? bonesInWorld(testCase, testCase.defender, contactTime).back()
                             : testCase.defender.motion.at(contactTime).position;
    testCase.defender.motion.position = nearTheTip(contactTime, 0.5) - horizontal(aimedAt);
    if (random.chance(0.4)) {
        testCase.wall = Solid{.name = "wall",
                              .shape = BoxShape{{random.between(0.02, 2), 40, random.chance(0.5) ? 0.02 : 0.4}},
                              .position = nearTheTip(random.between(testCase.opens(), testCase.closes()), 0.7),
                              .rotation = {0, random.between(0, 180), 0}};
        if (attackerNearsWall(testCase)) {
            testCase.wall.reset();
        }
    }
    return testCase;
}

Project projectOf(const OracleCase& testCase) {
    Project project;
    project.settings.blockDistance = testCase.blockDistance;
    project.stances = {{"attacker"}, {"defender"}};
    project.characters.add(testCase.subject->character);
    project.weapons.add(testCase.weapon).table = "table";
    project.attacks.add(testCase.attacker.attack).name = "strike";
    project.attacks.add(testCase.defender.attack).name = "feint";
    project.tables.add(
        {.name = "table",
         .attacks = {{.stance = "attacker", .attack = "strike"}, {.stance = "defender", .attack = "feint"}}});
    if (testCase.wall) {
        project.solids.add(*testCase.wall);
    }
    return project;
}

std::vector<Event> runCase(const OracleCase& testCase, const Project& project, double tickRate, bool withReasons) {
    const std::string& character = testCase.subject->character.name;
    Scenario scenario;
    scenario.actors = {
        {.name = "attacker", .character = character, .weapon = testCase.weapon.name, .stance = "attacker"},
        {.name = "defender", .kind = ActorKind::Dummy}};
    if (testCase.defenderArmed) {
        scenario.actors.edit(1) = {
            .name = "defender", .character = character, .weapon = testCase.weapon.name, .stance = "defender"};
    }
    // Mirrored clips are costly to make, and the last case's rig already has them.
    static std::optional<melee::CombatAssets> last;
    const melee::CombatAssets assets(project, testCase.subject->models, scenario, last ? &*last : nullptr);
    last.emplace(assets);
    const solids::SolidSet solids(project, testCase.subject->models);

    const std::array fighters{&testCase.attacker, &testCase.defender};
    std::array<melee::FighterState, 2> states;
    std::array<melee::ActionInput, 2> inputs;
    std::array<BodyPath, 2> paths;
    std::vector<melee::Combatant> combatants;
    for (std::uint32_t i = 0; i < 2; ++i) {
        const Actor& actor = scenario.actors[i];
        states[i] = melee::FighterState::spawn(actor.weapon, 0);
        inputs[i] = {.stick = Vec2(0, fighters[i]->runs ? 1 : 0), .stance = actor.stance, .weapon = actor.weapon};
        combatants.push_back({{i, 1}, actor.name, &actor, &paths[i], testCase.targetRadius, testCase.targetHeight});
    }
    std::vector<Event> events;
    for (int tick = 0; tick / tickRate <= testCase.attacker.start || states[0].action.swing; ++tick) {
        const double from = tick / tickRate;
        const double to = (tick + 1) / tickRate;
        std::array<std::optional<melee::ActionTimeline>, 2> timelines;
        for (std::size_t i = 0; i < 2; ++i) {
            const UniformMotion& motion = fighters[i]->motion;
            paths[i].restart({from, motion.at(from).position, motion.velocity, motion.yaw + motion.turnRate * from});
            paths[i].add({to, motion.at(to).position, motion.velocity, motion.yaw + motion.turnRate * to});
            if (scenario.actors[i].kind == ActorKind::Fighter) {
                combatants[i].action = &states[i].action;
                combatants[i].timeline = &timelines[i].emplace(melee::ActionStateMachine(assets, scenario.actors[i]),
                                                               states[i], inputs[i], from, true);
                if (const double start = fighters[i]->start; start >= from && start < to) {
                    timelines[i]->addInput(start, inputs[i], {.attack = true});
                }
            }
        }
        const melee::MeleeTick meleeTick{assets, solids, combatants, from, to, withReasons, events};
        melee::MeleeSolver solver(meleeTick);
        while (const auto effects = solver.nextContacts()) {
            for (const auto& [actor, reaction] : effects->reactions) {
                timelines[actor.slot]->addReaction(effects->t, reaction);
            }
        }
        for (auto& timeline : timelines) {
            if (timeline) {
                timeline->finish();
            }
        }
    }
    std::erase_if(events, [](const Event& event) { return event.actor != "attacker"; });
    return events;
}

OracleOutcome outcomeOf(const std::vector<Event>& events) {
    const auto has = [&](EventKind kind) { return std::ranges::find(events, kind, &Event::kind) != events.end(); };
    return {has(EventKind::Hit), has(EventKind::Block), has(EventKind::Wall)};
}

} // namespace tiltyard::test
