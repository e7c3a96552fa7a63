#pragma once

#include "core/events/Event.h"
#include "core/model/Project.h"
#include "core/model/Rig.h"
#include "core/sim/WorldDef.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace tiltyard::test {

/// A character with the clips and weapon that cases are made from.
struct OracleSubject {
    Character character;
    ModelSet models;
    Rig rig;
    Weapon weapon;
    std::vector<std::string> attackClips;
    std::vector<std::string> guardClips;
    std::vector<HurtZone> hurtZones;

    /// The last run without hurt zones and with them. Mirrored clips are costly to make, and these already have them.
    mutable std::array<std::optional<sim::WorldDef>, 2> lastRuns;
};

/// A motion at constant rates, so that the path is the same at every tick rate.
struct UniformMotion {
    Vec3 position{0};
    Vec3 velocity{0};
    double yaw = 0;
    double turnRate = 0;
    double turnsFrom = 0;

    Transform at(double t) const;
};

/// A fighter that slides without friction, and from `start` plays an attack, holds a guard or does neither.
struct OracleFighter {
    std::string name;
    UniformMotion motion;
    double radius = 0;
    double height = 0;
    std::vector<Hand> hands; ///< Those that hold a weapon.
    std::optional<Attack> attack;
    std::optional<Guard> guard;
    double stanceRate = 1;
    double start = 0;
    bool runs = false; ///< Its legs play the run clip.
};

/// A box that is taller than anything can reach.
struct OracleWall {
    Vec3 size{0};
    UniformMotion motion;

    bool moves() const { return motion.velocity != Vec3(0) || motion.turnRate != 0; }
};

/// One swing at another fighter, on level ground and perhaps beside a wall. No body touches the other or the wall.
struct OracleCase {
    const OracleSubject* subject = nullptr;
    Weapon weapon;
    double blockDistance = 0;
    bool idleWeaponsBlock = true;
    bool hasHurtZones = false;
    std::array<OracleFighter, 2> fighters; ///< The attacker, and the defender.
    std::optional<OracleWall> wall;
};

struct OracleContact {
    std::string striker;
    EventKind kind = EventKind::Hit;
    std::string zone;

    auto operator<=>(const OracleContact&) const = default;
};

/// The contacts up to the first instant that stops a swing, sorted.
using OracleOutcome = std::vector<OracleContact>;

OracleCase makeOracleCase(const OracleSubject& subject, const std::string& clip, std::uint64_t seed);

/// Its one scenario plays the case.
Project projectOf(const OracleCase& testCase);

/// Runs the scenario through the simulation, until every swing has ended.
std::vector<Event> runCase(const OracleCase& testCase, Project project, double tickRate, bool withReasons = false);

OracleOutcome outcomeOf(const std::vector<Event>& events);

} // namespace tiltyard::test
