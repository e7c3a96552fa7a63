#include "tests/core/melee/oracle/OracleCase.h"

#include "core/geometry/Random.h"
#include "core/sim/Simulate.h"
#include "tests/core/melee/oracle/BruteForce.h"
#include "tests/core/melee/oracle/ReferenceFighter.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::test {

namespace {

constexpr double longestTick = 0.1;

Vec3 randomHorizontalOffset(Random& random, double maxDistance) {
    const Vec3 direction = facing(random.between(0, 360));
    return direction * random.between(0, maxDistance);
}

const std::string& anyOf(Random& random, const std::vector<std::string>& names) {
    return names[random.below(names.size())];
}

bool randomMirror(Random& random, const OracleSubject& subject) {
    return random.chance(0.15) && subject.rig.skeleton().size() > 2;
}

OracleFighter randomFighter(Random& random, std::string name) {
    OracleFighter fighter{.name = std::move(name), .hands = {Hand::Right}};
    fighter.motion.yaw = random.between(-180, 180);
    fighter.motion.velocity = random.chance(0.5) ? randomHorizontalOffset(random, 9) : Vec3(0);
    fighter.radius = random.chance(0.4) ? 0.02 : random.between(0.2, 0.4);
    fighter.height = random.between(1, 2);
    fighter.runs = random.chance(0.25);
    fighter.start = random.between(0.01, 0.3);
    if (random.chance(0.2)) {
        fighter.hands.push_back(Hand::Left);
    }
    return fighter;
}

/// It has a window for each weapon, and these overlap more often than not.
void addRandomAttack(Random& random, const OracleSubject& subject, const std::string& clip, OracleFighter& fighter) {
    Attack& attack = fighter.attack.emplace(Attack{.name = fighter.name, .clip = clip, .hitStun = 0});
    attack.blend = random.chance(0.3) ? 0 : random.between(0.03, 0.4);
    attack.mirror = randomMirror(random, subject);
    attack.reverse = random.chance(0.15);
    attack.rootMotion = random.chance(0.3) ? RootMotion::Move : RootMotion::Keep;
    if (random.chance(0.6)) {
        attack.rate = random.between(0.7, 2.5);
        fighter.stanceRate = random.between(0.8, 1.2);
        for (double* rate : {&attack.windUpRate, &attack.strikeRate, &attack.recoveryRate}) {
            *rate = random.chance(0.5) ? 1 : random.between(0.6, 1.6);
        }
    }
    const double duration = subject.rig.clip(clip)->duration;
    const double first = random.between(0, duration * 0.55);
    attack.windows.emplace();
    for (const Hand hand : fighter.hands) {
        const double from = first + random.between(0, duration * 0.1);
        attack.windows->push_back({from, std::min(duration * 0.99, from + random.between(0.1, 0.35)), hand});
    }
}

/// A fighter turns at a steady rate only while it swings.
void addRandomTurn(Random& random, const OracleCase& testCase, OracleFighter& fighter) {
    if (fighter.attack && fighter.attack->rootMotion == RootMotion::Keep && random.chance(0.5) &&
        ReferenceFighter(testCase, fighter).swingEndsAt() > lastWindowClosesAt(testCase)) {
        fighter.motion.turnRate = random.between(-540, 540);
        fighter.motion.turnsFrom = fighter.start + 0.001;
        fighter.attack->turnRate = std::abs(fighter.motion.turnRate);
    }
}

/// The defender is unarmed, idle, guarding, swinging with no window, or striking at about the same time.
void addRandomResponse(Random& random, OracleCase& testCase) {
    const OracleSubject& subject = *testCase.subject;
    auto& [attacker, defender] = testCase.fighters;
    const double response = random.unit();
    if (response < 0.3) {
        defender.hands.clear();
    } else if (response < 0.5) {
        defender.guard = {.name = defender.name, .clip = anyOf(random, subject.guardClips)};
        defender.guard->hold = random.between(0, subject.rig.clip(defender.guard->clip)->duration);
        defender.guard->blend = random.chance(0.3) ? 0 : random.between(0.03, 0.4);
        defender.guard->mirror = randomMirror(random, subject);
        defender.start = random.between(0.01, lastWindowClosesAt(testCase));
    } else if (response < 0.6) {
        addRandomAttack(random, subject, anyOf(random, subject.attackClips), defender);
        defender.attack->windows->clear();
    } else if (response < 0.93) {
        addRandomAttack(random, subject, anyOf(random, subject.attackClips), defender);
        const double lead = ReferenceFighter(testCase, attacker).windows()[0].opens -
                            ReferenceFighter(testCase, defender).windows()[0].opens + random.between(-0.05, 0.05);
        (lead > 0 ? defender : attacker).start += std::abs(lead);
    }
}

/// Calls `isClear` at close times, until a tick after the last window.
template <class Predicate>
bool isAlwaysClear(const OracleCase& testCase, const Predicate& isClear) {
    const int steps = static_cast<int>((lastWindowClosesAt(testCase) + longestTick) * 50) + 1;
    for (int step = 0; step <= steps; ++step) {
        if (!isClear(step / 50.0)) {
            return false;
        }
    }
    return true;
}

/// In one tick a body may cross half of the gap to another.
bool bodiesStayApart(const OracleCase& testCase) {
    const ReferenceFighter attacker(testCase, testCase.fighters[0]);
    const ReferenceFighter defender(testCase, testCase.fighters[1]);
    return isAlwaysClear(testCase, [&](double t) {
        const Vec3 a = attacker.bodyAt(t).position;
        const Vec3 b = defender.bodyAt(t).position;
        const double halfGap = (glm::distance(a, b) - testCase.fighters[0].radius - testCase.fighters[1].radius) / 2;
        const Vec3 towards = normalisedOr(b - a, Vec3(0));
        return halfGap > 0.05 && glm::dot(attacker.bodyAt(t + longestTick).position - a, towards) < halfGap - 0.03 &&
               glm::dot(b - defender.bodyAt(t + longestTick).position, towards) < halfGap - 0.03;
    });
}

bool wallStaysClear(const OracleCase& testCase) {
    return std::ranges::all_of(testCase.fighters, [&](const OracleFighter& fighter) {
        const ReferenceFighter reference(testCase, fighter);
        return isAlwaysClear(testCase, [&](double t) {
            return distanceToWall(*testCase.wall, reference.bodyAt(t).position, t) > fighter.radius + 0.15;
        });
    });
}

OracleWall randomWall(Random& random, const Vec3& near, double t) {
    OracleWall wall{.size = {random.between(0.02, 2), 40, random.chance(0.5) ? 0.02 : 0.4}};
    wall.motion.yaw = random.between(0, 180);
    if (random.chance(0.6)) {
        wall.motion.velocity = randomHorizontalOffset(random, 3);
        wall.motion.turnRate = random.between(-100, 100);
    }
    wall.motion.position = near + randomHorizontalOffset(random, 0.7) - wall.motion.velocity * t;
    return wall;
}

/// Puts the target, or its weapon, and the wall near where the tip passes, so that most cases are close ones.
bool placeAtRandom(Random& random, OracleCase& testCase) {
    const ReferenceFighter attacker(testCase, testCase.fighters[0]);
    const ReferenceWindow& window = attacker.windows()[0];
    const auto tipAt = [&](double t) { return horizontal(attacker.poseAt(t).weapons[0].back()); };
    const double contactTime = random.between(window.opens, window.closes);
    const ReferencePose target = ReferenceFighter(testCase, testCase.fighters[1]).poseAt(contactTime);
    const Vec3 aimedAt = !target.weapons.empty() && random.chance(0.6)
                             ? target.weapons[0].back()
                             : target.hurtboxes[random.below(target.hurtboxes.size())].axis.a;
    testCase.fighters[1].motion.position +=
        tipAt(contactTime) + randomHorizontalOffset(random, 0.35) - horizontal(aimedAt);
    if (!bodiesStayApart(testCase)) {
        return false;
    }
    for (int attempts = random.chance(0.45) ? 6 : 0; attempts > 0 && !testCase.wall; --attempts) {
        const double t = random.between(window.opens, window.closes);
        testCase.wall = randomWall(random, tipAt(t), t);
        testCase.wall = wallStaysClear(testCase) ? testCase.wall : std::nullopt;
    }
    return true;
}

/// A turn is a series of orders to face a quarter turn ahead.
std::vector<ScriptStep> scriptOf(const OracleFighter& fighter, double duration) {
    std::vector<ScriptStep> script{
        {.move = Vec2(0, fighter.runs ? 1 : 0)},
        {.at = fighter.start, .block = fighter.guard.has_value(), .attack = fighter.attack.has_value()}};
    const UniformMotion& motion = fighter.motion;
    for (int order = 0; motion.turnRate != 0 && order * 0.15 < duration; ++order) {
        script.push_back(
            {.at = motion.turnsFrom + order * 0.15,
             .yaw = wrapDegrees(motion.yaw + motion.turnRate * order * 0.15 + std::copysign(90, motion.turnRate))});
    }
    return script;
}

} // namespace

Transform UniformMotion::at(double t) const {
    return {position + velocity * t, yawRotation(yaw + turnRate * std::max(0.0, t - turnsFrom))};
}

OracleCase makeOracleCase(const OracleSubject& subject, const std::string& clip, std::uint64_t seed) {
    Random random(seed, clip);
    for (;;) {
        OracleCase testCase{.subject = &subject,
                            .weapon = subject.weapon,
                            .blockDistance = random.between(0.04, 0.2),
                            .idleWeaponsBlock = random.chance(0.7),
                            .hasHurtZones = random.chance(0.35),
                            .fighters = {randomFighter(random, "attacker"), randomFighter(random, "defender")}};
        testCase.weapon.traceRadius = random.between(0.015, 0.05);
        if (random.chance(0.3)) {
            const Vec3 tip = testCase.weapon.bones.back().position;
            testCase.weapon.bones.push_back({"barb", tip * 0.8 + Vec3(0.25, 0, 0) / testCase.weapon.scale});
        }
        addRandomAttack(random, subject, clip, testCase.fighters[0]);
        addRandomResponse(random, testCase);
        for (OracleFighter& fighter : testCase.fighters) {
            addRandomTurn(random, testCase, fighter);
        }
        for (int attempt = 0; attempt < 4; ++attempt) {
            if (placeAtRandom(random, testCase)) {
                return testCase;
            }
        }
    }
}

Project projectOf(const OracleCase& testCase) {
    Project project;
    project.settings.blockDistance = testCase.blockDistance;
    project.settings.idleWeaponsBlock = testCase.idleWeaponsBlock;
    project.defaultVolume.groundFriction = 0;
    project.locomotion.acceleration = 0;
    project.solids.add({.name = "floor", .shape = BoxShape{{200, 1, 200}}, .position = {0, -0.5, 0}});
    project.stances = {};
    Character& character = project.characters.add(testCase.subject->character);
    character.hurtZones = testCase.hasHurtZones ? testCase.subject->hurtZones : std::vector<HurtZone>{};
    project.weapons.add(testCase.weapon).table = "table";
    AttackTable table{.name = "table"};
    Scenario scenario{.name = "case", .duration = 20};
    for (const OracleFighter& fighter : testCase.fighters) {
        project.stances.add({fighter.name, fighter.stanceRate});
        if (fighter.attack) {
            table.attacks.push_back({.stance = fighter.name, .attack = project.attacks.add(*fighter.attack).name});
        }
        if (fighter.guard) {
            table.guards.push_back({.stance = fighter.name, .guard = project.guards.add(*fighter.guard).name});
        }
        scenario.actors.add({.name = fighter.name,
                             .character = character.name,
                             .weapon = fighter.hands.empty() ? "" : testCase.weapon.name,
                             .offhand = fighter.hands.size() < 2 ? "" : testCase.weapon.name,
                             .stance = fighter.name,
                             .position = fighter.motion.position,
                             .yaw = fighter.motion.yaw,
                             .velocity = fighter.motion.velocity,
                             .radius = fighter.radius,
                             .height = fighter.height,
                             .health = 1e6,
                             .script = scriptOf(fighter, scenario.duration)});
    }
    project.tables.add(std::move(table));
    if (testCase.wall) {
        const UniformMotion& motion = testCase.wall->motion;
        project.solids.add({.name = "wall",
                            .shape = BoxShape{testCase.wall->size},
                            .position = motion.position,
                            .rotation = {0, motion.yaw, 0},
                            .mover = testCase.wall->moves() ? "mover" : ""});
        const double end = scenario.duration;
        project.movers.add({.name = "mover",
                            .position = motion.position,
                            .keys = {{}, {end, motion.velocity * end, {0, motion.turnRate * end, 0}}},
                            .repeat = Repeat::Once});
    }
    project.scenarios.add(std::move(scenario));
    return project;
}

std::vector<Event> runCase(const OracleCase& testCase, Project project, double tickRate, bool withReasons) {
    project.settings.tickRate = tickRate;
    std::optional<sim::WorldDef>& last = testCase.subject->lastRuns[testCase.hasHurtZones ? 1 : 0];
    const sim::WorldDef worldDef(project, testCase.subject->models, project.scenarios[0], last ? &*last : nullptr);
    last = worldDef;

    std::vector<Event> events;
    sim::World world = sim::startWorld(worldDef);
    for (auto swings = std::ssize(project.attacks); swings > 0 && !sim::finished(worldDef, world);) {
        const std::vector<Event> tick = sim::step(worldDef, world, {}, {.reasons = withReasons});
        swings -= std::ranges::count(tick, EventKind::SwingEnd, &Event::kind);
        events.insert(events.end(), tick.begin(), tick.end());
    }
    return events;
}

OracleOutcome outcomeOf(const std::vector<Event>& events) {
    OracleOutcome outcome;
    double stoppedAt = HUGE_VAL;
    for (const Event& event : events) {
        const bool stops = event.kind() == EventKind::Block || event.kind() == EventKind::Wall;
        // Contacts of one instant that share an actor are logged at one time. Only two walls share none.
        const double latest = stoppedAt + (event.kind() == EventKind::Wall ? 0.001 : 0);
        if (const auto* hit = event.as<HitEvent>(); (hit || stops) && event.t <= latest) {
            outcome.push_back({event.actor, event.kind(), hit ? hit->zone : ""});
            stoppedAt = stops ? std::min(stoppedAt, event.t) : stoppedAt;
        }
    }
    std::ranges::sort(outcome, std::less<>());
    return outcome;
}

} // namespace tiltyard::test
