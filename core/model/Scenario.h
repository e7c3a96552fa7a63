#pragma once

#include "core/model/Record.h"

namespace tiltyard::inline model {

/// A movement by name, or a stick's `[right, forward]`.
using Move = std::variant<Movement, Vec2>;

/// A point, or an actor by name.
using Target = std::variant<Vec3, std::string>;

/// What changes in an actor's input at one time. Live input, bots and recordings are all made of these.
struct ScriptStep {
    double at = 0;

    // Held until changed.
    std::optional<Move> move;
    std::optional<double> rise;
    std::optional<bool> block;
    std::optional<bool> crouch;
    std::optional<bool> walk;
    std::string stance;
    std::string weapon;
    std::optional<double> yaw;
    std::optional<Target> goal;
    std::vector<Vec3> patrol;
    std::optional<Target> flee;
    std::optional<bool> wander;
    std::string hold; ///< A button, as are `release` and `press`.
    std::string release;
    std::optional<std::string> lockOn; ///< An empty name, null in the file, ends the lock.

    // Once.
    bool attack = false;
    std::string press;
    bool jump = false;
    std::optional<Movement> dodge;
    std::optional<Vec3> impulse;
    std::optional<Vec3> teleport;
    std::string note;

    TILTYARD_RECORD(ScriptStep);
};

struct Actor {
    std::string name;
    ActorKind kind = ActorKind::Fighter;
    std::string character;
    std::string weapon;
    std::string offhand;
    std::string stance;
    std::string flyer;
    std::string team;
    bool player = false;
    Vec3 position{0};
    double yaw = 0;
    Vec3 velocity{0};
    double appearAt = 0;
    std::optional<double> radius;
    std::optional<double> height;
    double health = 100;
    double mass = 100;
    double bounce = 0;
    std::optional<double> buoyancy;
    bool destroyedByPain = false;
    TouchResponse onTouch = TouchResponse::Explode;
    double blastDamage = 0;
    double blastRadius = 2;
    double blastSpeed = 0;
    Behaviour behaviour = Behaviour::Script;
    double interval = 1.5;
    double reactionTime = 0.25;
    double aggression = 0.6;
    std::optional<double> sightRange;
    double fieldOfView = 360;
    double hearingRange = 0;
    std::optional<double> forgetAfter;
    std::optional<double> chaseRange;
    std::vector<ScriptStep> script;
    std::string group;
    bool hidden = false;
    bool locked = false;
    std::string note;

    TILTYARD_RECORD(Actor);
};

struct Blast {
    double at = 0;
    Vec3 position{0};
    double radius = 4;
    double speed = 15;
    double damage = 0;
    std::string note;

    TILTYARD_RECORD(Blast);
};

/// How many events a scenario should log with these fields. A field that is left out matches any event.
struct Expectation {
    EventKind event = EventKind::Hit;
    std::string actor;
    std::string target;
    std::string attack;
    std::string stance;
    std::optional<MovementMode> physics;
    std::optional<Movement> movement;
    std::optional<SwingOutcome> outcome;
    std::optional<int> hits;
    std::optional<double> damage;
    std::string solid;
    std::optional<Surface> surface;
    std::string volume;
    std::optional<std::string> from; ///< An empty name, null in the file, is the default volume.
    std::optional<std::string> to;
    std::optional<bool> wet;
    std::optional<SplashPhase> phase;
    std::optional<double> size;
    std::optional<Cause> cause;
    std::optional<PassSide> side;
    std::optional<std::string> location;
    std::string name;
    std::optional<Vec3> point;
    std::optional<double> t;
    std::optional<double> after;
    std::optional<double> before;
    std::optional<int> count;
    std::optional<int> min;
    std::optional<int> max;
    std::string note;

    TILTYARD_RECORD(Expectation);
};

struct Scenario {
    std::string name;
    double duration = 5;
    int seed = 1;
    Items<Actor> actors;
    std::vector<Blast> blasts;
    std::vector<Expectation> expect;
    std::string note;

    TILTYARD_RECORD(Scenario);
};

} // namespace tiltyard::inline model
