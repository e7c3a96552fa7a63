#pragma once

#include "core/events/Event.h"
#include "core/geometry/Random.h"
#include "core/model/Project.h"
#include "core/model/Rig.h"

namespace tiltyard::test {

/// A character with the clips and weapon that cases are made from.
struct OracleSubject {
    Character character;
    ModelSet models;
    Rig rig;
    Weapon weapon;
    std::vector<std::string> attackClips;
};

/// A body that moves and turns at constant rates, so that its path is the same at every tick rate.
struct UniformMotion {
    Vec3 position{0};
    Vec3 velocity{0};
    double yaw = 0;
    double turnRate = 0;

    Transform at(double t) const { return {position + velocity * t, yawRotation(yaw + turnRate * t)}; }
};

/// A fighter that plays one clip from `start`.
struct OracleFighter {
    UniformMotion motion;
    Attack attack;
    double start = 0;
    bool runs = false; ///< Its legs play the run clip.
};

/// One swing at a dummy or an armed fighter, perhaps beside a wall that is taller than anything can reach.
struct OracleCase {
    const OracleSubject* subject = nullptr;
    Weapon weapon;
    double blockDistance = 0;
    OracleFighter attacker;
    OracleFighter defender; ///< Its attack has no window.
    bool defenderArmed = false;
    double targetRadius = 0;
    double targetHeight = 0;
    std::optional<Solid> wall;

    double opens() const;
    double closes() const;
};

/// What one swing did.
struct OracleOutcome {
    bool hit = false;
    bool blocked = false;
    bool wall = false;

    bool operator==(const OracleOutcome&) const = default;
};

OracleCase makeOracleCase(const OracleSubject& subject, const std::string& clip, std::uint64_t seed);

Project projectOf(const OracleCase& testCase);

/// Runs the case through the product's melee, with the bodies on their exact paths.
std::vector<Event> runCase(const OracleCase& testCase, const Project& project, double tickRate,
                           bool withReasons = false);

OracleOutcome outcomeOf(const std::vector<Event>& events);

} // namespace tiltyard::test
