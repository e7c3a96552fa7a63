#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/melee/CombatAssets.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/Simulate.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Peers.h"
#include "tests/bench/Terrain.h"

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

constexpr std::size_t finestSteps = 256;

/// A tick in which the window is open, with the blade at each of the finest sub-steps that it is open for.
struct BladeTick {
    sim::World before;
    std::vector<Transform> blade;
};

struct BladeCase {
    std::shared_ptr<const sim::WorldDef> worldDef;
    Capsule dummy;
    std::vector<BladeTick> ticks; ///< Up to the one that hits.
    bool hits = false;
    double bladeLength = 0;
    sim::World idle; ///< Before the swing.
};

Transform capsuleTransformOf(const Segment& blade) {
    return {blade.at(0.5), Quat(worldUp, glm::normalize(blade.span()))};
}

BladeCase swingAt(const Project& project, const ModelSet& models, const Vec3& position, double radius,
                  const sim::WorldDef* previous) {
    const Scenario scenario{
        .duration = 0.6,
        .actors = {{.name = "a", .weapon = project.weapons[0].name, .script = {{.at = 0.1, .attack = true}}},
                   {.name = "b", .kind = ActorKind::Dummy, .position = position, .radius = radius, .height = 1.8}}};
    BladeCase result{std::make_shared<const sim::WorldDef>(project, models, scenario, previous),
                     uprightCapsule(position, radius, 1.8)};
    for (sim::World world = sim::startWorld(*result.worldDef);
         !result.hits && !sim::finished(*result.worldDef, world);) {
        BladeTick tick{world};
        result.idle = world.tick == 3 ? world : result.idle;
        const std::vector<Event> events = sim::step(*result.worldDef, world);
        result.hits =
            std::any_of(events.begin(), events.end(), [](const Event& event) { return event.as<HitEvent>(); });
        for (std::size_t i = 0; i <= finestSteps; ++i) {
            const double t = glm::mix(tick.before.time, world.time, static_cast<double>(i) / finestSteps);
            if (const melee::HeldWeapon held = sim::actorPoseOf(*result.worldDef, world.bodies[0], t).weapons.at(0);
                held.striking) {
                tick.blade.push_back(capsuleTransformOf(held.traces.at(0)));
                result.bladeLength = held.traces[0].length();
            }
        }
        if (!tick.blade.empty()) {
            result.ticks.push_back(std::move(tick));
        }
    }
    return result;
}

double distanceOf(const BladeCase& swing, const Transform& blade) {
    return separationFrom(swing.dummy,
                          blade * Segment{worldUp * (-swing.bladeLength / 2), worldUp * (swing.bladeLength / 2)})
        .distance;
}

bool samplesHit(const BladeCase& swing, double traceRadius) {
    return std::ranges::any_of(swing.ticks, [&](const BladeTick& tick) {
        return std::ranges::any_of(
            tick.blade, [&](const Transform& transform) { return distanceOf(swing, transform) <= traceRadius; });
    });
}

/// Where the blade truly is at the time for which the peer reports its first hit.
std::optional<Transform> peerHit(SweepPeer& peer, const BladeCase& swing, std::size_t steps, int* sweeps = nullptr) {
    peer.setBody(swing.dummy);
    for (const BladeTick& tick : swing.ticks) {
        const std::size_t last = tick.blade.size() - 1;
        for (std::size_t from = 0; from < last; from += finestSteps / steps) {
            const std::size_t to = std::min(from + finestSteps / steps, last);
            if (sweeps) {
                ++*sweeps;
            }
            if (const double fraction = peer.sweep(tick.blade[from], tick.blade[to]); fraction != missed) {
                return tick
                    .blade[from + static_cast<std::size_t>(std::lround(fraction * static_cast<double>(to - from)))];
            }
        }
    }
    return std::nullopt;
}

/// Each of the peer's sweeps needs one more pose of the arm.
double secondsOfPosing(const sim::WorldDef& level, const std::vector<BladeCase>& cases, SweepPeer& peer,
                       std::size_t steps) {
    int poses = 0;
    for (const BladeCase& swing : cases) {
        peerHit(peer, swing, steps, &poses);
    }
    const melee::MoveSet& moveSet = *level.combatAssets().moveSetOf({});
    const melee::ResolvedAttack& attack = *moveSet.attack(level.project().attacks[0].name);
    const HitWindow& window = attack.window(0);
    return cpuSeconds([&] {
        for (int i = 0; i < poses; ++i) {
            const Layer pose{attack.clip, window.from + (window.to - window.from) * i / poses};
            doNotOptimise(moveSet.rig().socket({&pose, 1}, Hand::Right).position.x);
        }
    });
}

/// The time of whole ticks of the two actors' world, from copies of it made beforehand.
double secondsOfTicks(const std::vector<BladeCase>& cases, bool idle) {
    std::vector<sim::World> worlds;
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < 9; ++run) {
        worlds.clear();
        for (const BladeCase& swing : cases) {
            for (const BladeTick& tick : swing.ticks) {
                worlds.push_back(idle ? swing.idle : tick.before);
            }
        }
        best = std::min(best, cpuSeconds(
                                  [&] {
                                      auto world = worlds.begin();
                                      for (const BladeCase& swing : cases) {
                                          for (std::size_t i = 0; i < swing.ticks.size(); ++i) {
                                              sim::step(*swing.worldDef, *world++, {}, {.reasons = false});
                                          }
                                      }
                                  },
                                  1));
    }
    return best / static_cast<double>(worlds.size());
}

} // namespace

TILTYARD_BENCH(blade) {
    const Terrain terrain;
    Project project{.solids = {terrain.solid()}};
    io::addArmouryWeapon(project, "sword");
    for (std::size_t i = 0; i < project.attacks.size(); ++i) {
        project.attacks.edit(i).rate = 3;
    }
    const ModelSet models = io::loadModels(project);
    // The cases share its level and its move set, as the fighters of one game do.
    const sim::WorldDef level(project, models, {.actors = {{.name = "a"}}});
    Random random(3);
    std::vector<BladeCase> cases;
    while (cases.size() < 300) {
        // Only cases that a centimetre either way does not change, since that is the accuracy promised.
        const Vec3 transform = facing(random.between(-80, 80)) * random.between(1.2, 2.1);
        const double radius = random.between(0.03, 0.3);
        if (swingAt(project, models, transform, radius - 0.01, &level).hits ==
            swingAt(project, models, transform, radius + 0.01, &level).hits) {
            cases.push_back(swingAt(project, models, transform, radius, &level));
        }
    }
    double ticks = 0;
    double hits = 0;
    for (const BladeCase& swing : cases) {
        ticks += static_cast<double>(swing.ticks.size());
        hits += swing.hits ? 1 : 0;
    }
    const auto sampled = std::count_if(cases.begin(), cases.end(), [&](const BladeCase& swing) {
        return samplesHit(swing, project.weapons[0].traceRadius) != swing.hits;
    });
    require(sampled == 0, "plain sampling of the poses gives the same outcomes, but for " + std::to_string(sampled));
    const double whole = secondsOfTicks(cases, false);
    const double ours = whole - secondsOfTicks(cases, true);
    report("Sword swings at three times their rate that hit, of 300", hits, "");
    report("Tiltyard: a whole tick of the fighter and the dummy", whole * 1e6, "us");
    report("Tiltyard: the part that the blade adds, posing included", ours * 1e6, "us");
    const auto peer = bulletWith(terrain.mesh);
    if (!peer) {
        printNote("Bullet is not installed.");
        return;
    }
    peer->ignoreGround();
    peer->setCapsule(project.weapons[0].traceRadius, cases[0].bladeLength);
    const double traceRadius = project.weapons[0].traceRadius;
    bool outcomesAgreed = false;
    for (std::size_t steps = 1; steps <= finestSteps; steps *= 2) {
        int wrong = 0;
        int off = 0;
        for (const BladeCase& swing : cases) {
            const std::optional<Transform> hit = peerHit(*peer, swing, steps);
            wrong += hit.has_value() != swing.hits ? 1 : 0;
            // A blade that is inside the dummy as its window opens is met there.
            const double atContact = std::min(traceRadius, distanceOf(swing, swing.ticks.front().blade.front()));
            off += hit && swing.hits && std::abs(distanceOf(swing, *hit) - atContact) > 0.01 ? 1 : 0;
        }
        const auto sweepAll = [&] {
            for (const BladeCase& swing : cases) {
                doNotOptimise(peerHit(*peer, swing, steps).has_value());
            }
        };
        const double theirs = cpuSeconds(sweepAll) / ticks;
        report("Bullet at " + std::to_string(steps) + " a tick: " + std::to_string(wrong) + " wrong, " +
                   std::to_string(off) + " over 1 cm early or late",
               theirs * 1e6, "us");
        if (wrong == 0 && !std::exchange(outcomesAgreed, true)) {
            report("Speed against Bullet with every outcome right", theirs / ours, "x");
        }
        if (wrong == 0 && off == 0) {
            reportAtLeast("Speed against Bullet with every contact within 1 cm", theirs / ours, "x", 3);
            report("The same, if Bullet's poses are sampled from the clip as well",
                   (theirs + secondsOfPosing(level, cases, *peer, steps) / ticks) / ours, "x");
            return;
        }
    }
    require(false, "Bullet agrees at some number of sub-steps");
}
