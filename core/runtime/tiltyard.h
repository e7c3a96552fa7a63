/* The Tiltyard runtime: the editor's own simulation, for a game. C99 or later, or C++.
 *
 * Space is right-handed with Y up, in metres, seconds and degrees. Text is UTF-8.
 * A bundle never changes, so threads may share one. A world belongs to one thread at a time, and may outlive its
 * bundle. A function that can fail returns a status and fills in `error`, which may be NULL. No other pointer may be
 * NULL unless its comment says so.
 *
 * Where a struct begins with `size`, set that to its `sizeof`, whether the call reads it or fills it in. In an array,
 * set it in the first element. Later releases add members only at the end, and zero is each member's default. */
#ifndef TILTYARD_H
#define TILTYARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TILTYARD_BUILDING)
#define TILTYARD_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TILTYARD_API __attribute__((visibility("default")))
#else
#define TILTYARD_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TiltyardBundle TiltyardBundle;
typedef struct TiltyardWorld TiltyardWorld;

typedef enum TiltyardStatus {
    TILTYARD_OK = 0,
    TILTYARD_CANNOT_READ = 1,  /* The file is missing, unreadable or over 1 GB. */
    TILTYARD_BAD_BUNDLE = 2,   /* Damaged, cut short, of another version, or no bundle at all. */
    TILTYARD_UNKNOWN_NAME = 3, /* No such scenario, actor or item of the bundle, by name or by id. */
    TILTYARD_BAD_ARGUMENT = 4, /* A number out of range or not finite, or malformed JSON. */
    TILTYARD_OUT_OF_MEMORY = 5,
    TILTYARD_BAD_SNAPSHOT = 6, /* Damaged, cut short, or no snapshot at all. */
    TILTYARD_OTHER_BUNDLE = 7, /* The snapshot was saved with another bundle. */
    TILTYARD_OTHER_VERSION = 8 /* The snapshot was saved by another version of the runtime. */
} TiltyardStatus;

typedef struct TiltyardError {
    TiltyardStatus status;
    char message[512];
} TiltyardError;

typedef struct TiltyardVec3 {
    double x, y, z;
} TiltyardVec3;

/* A rotation and then a move. */
typedef struct TiltyardTransform {
    TiltyardVec3 position;
    double rotation[4]; /* A quaternion: x, y, z, w. */
} TiltyardTransform;

/* Every point within `radius` of the line between two points. */
typedef struct TiltyardCapsule {
    TiltyardVec3 from, to;
    double radius;
} TiltyardCapsule;

TILTYARD_API const char* tiltyard_version(void);

/* An actor of one world, and of its copies and snapshots. 0 is none. The id of an actor that has gone finds nothing. */
typedef uint64_t TiltyardActorId;

/* Stands for the name of a button, stance, weapon, meter, attack or the like, in any bundle. 0 is none. */
typedef uint32_t TiltyardNameId;

/* The 32-bit FNV-1a hash of the name, or 1 in place of a hash of 0. NULL and empty text give 0. */
TILTYARD_API TiltyardNameId tiltyard_name_id(const char* name);

/* ---- Bundles. Text that they give is good until the bundle is freed. ---- */

TILTYARD_API TiltyardStatus tiltyard_bundle_open(const char* path, TiltyardBundle** bundle, TiltyardError* error);

/* The bytes are not needed afterwards. */
TILTYARD_API TiltyardStatus tiltyard_bundle_load(const void* bytes, size_t size, TiltyardBundle** bundle,
                                                 TiltyardError* error);

/* Takes NULL too. */
TILTYARD_API void tiltyard_bundle_free(TiltyardBundle* bundle);

/* NULL past the last scenario. */
TILTYARD_API const char* tiltyard_scenario_name(const TiltyardBundle* bundle, size_t index);

typedef int32_t TiltyardItemKind;
enum {
    TILTYARD_ITEM_CHARACTER = 0,
    TILTYARD_ITEM_WEAPON = 1,
    TILTYARD_ITEM_FLYER = 2,
    TILTYARD_ITEM_ATTACK = 3,
    TILTYARD_ITEM_GUARD = 4,
    TILTYARD_ITEM_STANCE = 5,
    TILTYARD_ITEM_METER = 6,
    TILTYARD_ITEM_BUTTON = 7
};

/* The names of one kind, in the project's order. NULL past the last. */
TILTYARD_API const char* tiltyard_item_name(const TiltyardBundle* bundle, TiltyardItemKind kind, size_t index);

/* Whether the file now holds another bundle than this one. It reads a few bytes, and is false while it cannot. */
TILTYARD_API bool tiltyard_bundle_changed(const TiltyardBundle* bundle, const char* path);

/* ---- Worlds. Text that they give is good until the next step, restore or reload. ---- */

/* What a player holds and presses. Zero in every member is hands off, facing +Z. */
typedef struct TiltyardInput {
    double right, forward; /* The stick, each from -1 to 1. */
    double rise;           /* Swimming up (1) or down (-1). */
    double yaw;
    bool block, crouch, walk; /* Held. */
    bool attack, jump;        /* Pressed on this tick. */
} TiltyardInput;

typedef struct TiltyardEvent {
    double t;
    const char* kind; /* Such as "hit" or "splash". */
    const char* actor;
    const char* target; /* Of a contact with an actor. Otherwise empty. */
    double damage;      /* Of a hit or pain, or the chip damage of a block. */
    bool hasPoint;
    TiltyardVec3 point;
    const char* json; /* Every field, as its line in the log of `tiltyard-cli simulate`. */
} TiltyardEvent;

typedef struct TiltyardBody {
    const char* name;
    const char* kind; /* Such as "fighter" or "flyer". */
    bool present;     /* It has appeared, and has not been removed. */
    bool alive;
    TiltyardVec3 position; /* Its lowest point. */
    TiltyardVec3 velocity;
    double yaw, radius, height, health;
} TiltyardBody;

/* A joint of a character's model, or a bone of a weapon, in the world. */
typedef struct TiltyardJoint {
    const char* name;
    double matrix[16]; /* Column by column, so the position is at 12, 13 and 14. */
} TiltyardJoint;

/* `scenario` may be NULL for the first, or for the empty level if the bundle has none. */
TILTYARD_API TiltyardStatus tiltyard_world_create(const TiltyardBundle* bundle, const char* scenario,
                                                  TiltyardWorld** world, TiltyardError* error);

/* The bundle's level with no actors and no end. The seed is of the bots' and flyers' random numbers. */
TILTYARD_API TiltyardStatus tiltyard_world_create_empty(const TiltyardBundle* bundle, int32_t seed,
                                                        TiltyardWorld** world, TiltyardError* error);

/* Carries on with a newer bundle, which is not needed afterwards. If that lacks the world's scenario, or the character,
 * weapon or flyer type of a spawned actor, the world stays as it was. */
TILTYARD_API TiltyardStatus tiltyard_world_reload(TiltyardWorld* world, const TiltyardBundle* bundle,
                                                  TiltyardError* error);

/* The copy goes on exactly as the original does, for rewinding and prediction. */
TILTYARD_API TiltyardStatus tiltyard_world_copy(const TiltyardWorld* original, TiltyardWorld** world,
                                                TiltyardError* error);

/* Takes NULL too. */
TILTYARD_API void tiltyard_world_free(TiltyardWorld* world);

/* Takes effect at the start of the next step. From then on the actor ignores its own script and behaviour. */
TILTYARD_API TiltyardStatus tiltyard_world_input(TiltyardWorld* world, const char* actor, const TiltyardInput* input,
                                                 TiltyardError* error);

/* Any script step as JSON, such as {"stance": "strong"} or {"goal": [0, 3, 9]}, for the start of the next step.
 * The actor's own script goes on. */
TILTYARD_API TiltyardStatus tiltyard_world_order(TiltyardWorld* world, const char* actor, const char* json,
                                                 TiltyardError* error);

/* Puts a button down, which also presses it, or lets it up, at the start of the next step. Both in one step are a tap.
 * From then on the actor ignores its own script and behaviour. */
TILTYARD_API TiltyardStatus tiltyard_world_button(TiltyardWorld* world, const char* actor, const char* button,
                                                  bool down, TiltyardError* error);

/* From the next step the fighter keeps facing `target`, and the yaw of its input does nothing. NULL ends the lock. */
TILTYARD_API TiltyardStatus tiltyard_world_lock_on(TiltyardWorld* world, const char* actor, const char* target,
                                                   TiltyardError* error);

/* Runs one tick. A world may run on past its scenario's duration. */
TILTYARD_API TiltyardStatus tiltyard_world_step(TiltyardWorld* world, TiltyardError* error);

TILTYARD_API double tiltyard_world_time(const TiltyardWorld* world);
TILTYARD_API int64_t tiltyard_world_tick(const TiltyardWorld* world); /* How many have run. */
TILTYARD_API double tiltyard_world_tick_rate(const TiltyardWorld* world);
TILTYARD_API bool tiltyard_world_finished(const TiltyardWorld* world);

/* The events of the last step, in the log's order. False past the last one. It writes the event's JSON, which
 * `tiltyard_world_events` does not. */
TILTYARD_API bool tiltyard_world_event(const TiltyardWorld* world, size_t index, TiltyardEvent* event);

/* The bodies, by name. False past the last one. */
TILTYARD_API bool tiltyard_world_body(const TiltyardWorld* world, size_t index, TiltyardBody* body);

typedef struct TiltyardMeter {
    const char* name;
    double value, max;
} TiltyardMeter;

/* A fighter's meters, in the project's order. False past the last one, and for any other actor. */
TILTYARD_API bool tiltyard_world_meter(const TiltyardWorld* world, const char* actor, size_t index,
                                       TiltyardMeter* meter);

/* What an actor is doing at the end of the last step. */
typedef struct TiltyardAction {
    const char* attack; /* NULL between moves. */
    const char* guard;  /* NULL unless one is raised. */
    double clipTime;    /* Of the attack. */
    double chargeScale; /* What its charge so far multiplies damage by. */
    bool stunned, hitStop;
    bool invulnerable, parrying, armoured; /* A window of that kind is open. */
} TiltyardAction;

TILTYARD_API TiltyardStatus tiltyard_world_action(const TiltyardWorld* world, const char* actor, TiltyardAction* action,
                                                  TiltyardError* error);

/* Each fills in at most `capacity` and sets `count` to how many there are, so a capacity of 0 only counts. */
TILTYARD_API TiltyardStatus tiltyard_world_pose(const TiltyardWorld* world, const char* actor, TiltyardJoint* joints,
                                                size_t capacity, size_t* count, TiltyardError* error);
TILTYARD_API TiltyardStatus tiltyard_world_weapon_bones(const TiltyardWorld* world, const char* actor,
                                                        TiltyardJoint* bones, size_t capacity, size_t* count,
                                                        TiltyardError* error);

/* ---- Spawning and moving actors. Each call takes effect at the start of the next step. ---- */

/* `json` is an actor as a scenario writes it, so its times are the world's. Its name must be free. */
TILTYARD_API TiltyardStatus tiltyard_world_spawn(TiltyardWorld* world, const char* json, TiltyardError* error);

/* Any actor, the scenario's too. It logs no event, and its name is free at once. */
TILTYARD_API TiltyardStatus tiltyard_world_despawn(TiltyardWorld* world, const char* actor, TiltyardError* error);

/* The game moves this body from now on. It goes evenly to this place and yaw during the next step, and stays until
 * placed again. */
TILTYARD_API TiltyardStatus tiltyard_world_place(TiltyardWorld* world, const char* actor, TiltyardVec3 position,
                                                 double yaw, TiltyardError* error);

/* 0 if there is none. An actor has its id, and takes input, from the call that spawns it. */
TILTYARD_API TiltyardActorId tiltyard_world_find(const TiltyardWorld* world, const char* actor);

typedef struct TiltyardSpawn {
    uint32_t size;
    const char* json; /* As for `tiltyard_world_spawn`. Without a "name", the actor gets one that is free. */
    bool hasPosition; /* The next two replace those of the JSON, so that one text serves a whole wave. */
    TiltyardVec3 position;
    double yaw;
} TiltyardSpawn;

TILTYARD_API TiltyardStatus tiltyard_actor_spawn(TiltyardWorld* world, const TiltyardSpawn* spawn,
                                                 TiltyardActorId* actor, TiltyardError* error);
TILTYARD_API TiltyardStatus tiltyard_actor_despawn(TiltyardWorld* world, TiltyardActorId actor, TiltyardError* error);

typedef int32_t TiltyardMovementMode;
enum {
    TILTYARD_MODE_AUTO = 0, /* Swimming in the bundle's water, in the air above a solid, and else on the ground. */
    TILTYARD_MODE_GROUND = 1,
    TILTYARD_MODE_CROUCH = 2,
    TILTYARD_MODE_AIR = 3,
    TILTYARD_MODE_SWIM = 4
};

typedef struct TiltyardPlacement {
    uint32_t size;
    TiltyardMovementMode mode; /* It chooses the cell of the attack table, and the gait. */
    TiltyardVec3 position;     /* Its lowest point. */
    double yaw;
    bool teleport; /* It is there at once, and its blade sweeps nothing on the way. So is any move of over 100 m. */
} TiltyardPlacement;

/* As `tiltyard_world_place`. NULL hands the body back to the simulation, with the velocity that it had. */
TILTYARD_API TiltyardStatus tiltyard_actor_place(TiltyardWorld* world, TiltyardActorId actor,
                                                 const TiltyardPlacement* placement, TiltyardError* error);

/* What the simulation would do to a body that the game moves. Apply it before placing the body again. */
typedef struct TiltyardMotion {
    uint32_t size;
    bool stunned;                /* It should not jump or dodge. */
    TiltyardVec3 rootMotion;     /* Metres in the last step, in world space. */
    TiltyardVec3 impulse;        /* The knockback of the last step, as a change of velocity. */
    TiltyardVec3 wantedVelocity; /* From its stick, a bot's too, with `moveScale` applied. */
    double wantedYaw;            /* From its input, its bot or its lock-on. */
    double moveScale;            /* What its move multiplies its speed by. */
    double turnRate;             /* The most degrees a second that its move allows. Negative if there is no limit. */
} TiltyardMotion;

TILTYARD_API TiltyardStatus tiltyard_actor_motion(const TiltyardWorld* world, TiltyardActorId actor,
                                                  TiltyardMotion* motion, TiltyardError* error);

/* A joint as the game's animation has it, in actor space: metres, with the feet at the origin, facing +Z. */
typedef struct TiltyardJointPose {
    uint32_t size;
    int32_t joint; /* Its index in `tiltyard_actor_pose`. */
    TiltyardTransform transform;
} TiltyardJointPose;

/* The joints go evenly there during the next step, and stay until posed again. A joint below a given one follows it
 * rigidly, and any other is animated as before. A count of 0, for which `joints` may be NULL, hands them all back. */
TILTYARD_API TiltyardStatus tiltyard_actor_set_pose(TiltyardWorld* world, TiltyardActorId actor,
                                                    const TiltyardJointPose* joints, size_t count,
                                                    TiltyardError* error);

/* The index of a joint of the actor's model, or -1. */
TILTYARD_API int32_t tiltyard_actor_find_joint(const TiltyardWorld* world, TiltyardActorId actor, const char* joint);

/* ---- Input and effects by id. Each call takes effect at the start of the next step. ---- */

/* As `tiltyard_world_input`, `tiltyard_world_button`, `tiltyard_world_lock_on` and `tiltyard_world_order`. */
TILTYARD_API TiltyardStatus tiltyard_actor_input(TiltyardWorld* world, TiltyardActorId actor,
                                                 const TiltyardInput* input, TiltyardError* error);
TILTYARD_API TiltyardStatus tiltyard_actor_button(TiltyardWorld* world, TiltyardActorId actor, TiltyardNameId button,
                                                  bool down, TiltyardError* error);
TILTYARD_API TiltyardStatus tiltyard_actor_lock_on(TiltyardWorld* world, TiltyardActorId actor, TiltyardActorId target,
                                                   TiltyardError* error);
TILTYARD_API TiltyardStatus tiltyard_actor_order(TiltyardWorld* world, TiltyardActorId actor, const char* json,
                                                 TiltyardError* error);

/* 0 keeps the weapon or the stance that it has. A change of weapon waits for the end of a swing. */
TILTYARD_API TiltyardStatus tiltyard_actor_equip(TiltyardWorld* world, TiltyardActorId actor, TiltyardNameId weapon,
                                                 TiltyardNameId stance, TiltyardError* error);

/* Sends it after `target` or, if that is 0, to `point`. */
TILTYARD_API TiltyardStatus tiltyard_actor_goal(TiltyardWorld* world, TiltyardActorId actor, TiltyardActorId target,
                                                TiltyardVec3 point, TiltyardError* error);

/* From a trap, a spell or an arrow of the game's. No guard or invulnerable window stops it, and it logs no hit. */
typedef struct TiltyardDamage {
    uint32_t size;
    double amount;        /* Negative heals the living, up to the health that they began with. */
    TiltyardVec3 impulse; /* A change of velocity. */
    double stun;          /* Seconds. It interrupts a move, unless an armour window is open. */
    double hitStop;       /* Seconds. */
} TiltyardDamage;

TILTYARD_API TiltyardStatus tiltyard_actor_damage(TiltyardWorld* world, TiltyardActorId actor,
                                                  const TiltyardDamage* damage, TiltyardError* error);

/* Adds to a fighter's meter. A negative amount is a drain, which delays its refilling and may play its `onEmpty`. */
TILTYARD_API TiltyardStatus tiltyard_actor_change_meter(TiltyardWorld* world, TiltyardActorId actor,
                                                        TiltyardNameId meter, double amount, TiltyardError* error);

/* ---- Reading by id. A list fills in at most `capacity` and sets `count` to how many there are, so with a capacity of
 * 0 it only counts, and the array may be NULL. `fraction` is a time in the last step, from 0 to 1 at its end. ---- */

typedef int32_t TiltyardActorKind;
enum {
    TILTYARD_ACTOR_FIGHTER = 0,
    TILTYARD_ACTOR_DUMMY = 1,
    TILTYARD_ACTOR_FLYER = 2,
    TILTYARD_ACTOR_PROP = 3,
    TILTYARD_ACTOR_PROJECTILE = 4,
    TILTYARD_ACTOR_PICKUP = 5,
    TILTYARD_ACTOR_EMITTER = 6,
    TILTYARD_ACTOR_LAUNCHER = 7
};

typedef struct TiltyardActorState {
    uint32_t size;
    TiltyardActorKind kind;
    TiltyardActorId id;
    TiltyardActorId lockOn;
    TiltyardVec3 position; /* Its lowest point. */
    TiltyardVec3 velocity;
    double yaw;
    double pitch, bank; /* Of a flyer: positive is nose up, and left wing down. */
    double radius, height, health, maxHealth;
    TiltyardNameId character, flyer, team, stance;
    TiltyardNameId weapon, offhand; /* Those in its hands now. */
    TiltyardMovementMode mode;
    bool present; /* It has appeared, and has not been removed. */
    bool alive;
    bool placed; /* The game moves it. */
    const char* name;
} TiltyardActorState;

TILTYARD_API TiltyardStatus tiltyard_actor_state(const TiltyardWorld* world, TiltyardActorId actor,
                                                 TiltyardActorState* state, TiltyardError* error);

/* In order of name. An actor that has been spawned is listed from the next step. */
TILTYARD_API TiltyardStatus tiltyard_world_actors(const TiltyardWorld* world, TiltyardActorState* actors,
                                                  size_t capacity, size_t* count, TiltyardError* error);

/* For drawing between two ticks. */
TILTYARD_API TiltyardStatus tiltyard_actor_transform(const TiltyardWorld* world, TiltyardActorId actor, double fraction,
                                                     TiltyardTransform* transform, TiltyardError* error);

typedef struct TiltyardMoveState {
    uint32_t size;
    TiltyardNameId attack; /* 0 between moves. */
    TiltyardNameId guard;  /* 0 unless one is raised. */
    bool stunned, hitStop;
    double startedAt, endsAt; /* World times. Hit-stop moves both, and the release of a charge the end. */
    double clipTime;
    double chargeScale;                 /* What its charge so far multiplies damage by. */
    const char *attackName, *guardName; /* Empty for none. */
} TiltyardMoveState;

TILTYARD_API TiltyardStatus tiltyard_actor_move(const TiltyardWorld* world, TiltyardActorId actor,
                                                TiltyardMoveState* move, TiltyardError* error);

typedef int32_t TiltyardWindowKind;
enum {
    TILTYARD_WINDOW_STRIKE = 0,
    TILTYARD_WINDOW_INVULNERABLE = 1,
    TILTYARD_WINDOW_PARRY = 2,
    TILTYARD_WINDOW_ARMOUR = 3,
    TILTYARD_WINDOW_CUE = 4
};

typedef struct TiltyardWindow {
    uint32_t size;
    TiltyardWindowKind kind;
    int32_t index;            /* In the attack's windows. */
    TiltyardNameId name;      /* Of a cue. */
    double opensAt, closesAt; /* World times. */
    bool open;
} TiltyardWindow;

/* Every window of the current move, by kind and then by time. */
TILTYARD_API TiltyardStatus tiltyard_actor_windows(const TiltyardWorld* world, TiltyardActorId actor,
                                                   TiltyardWindow* windows, size_t capacity, size_t* count,
                                                   TiltyardError* error);

/* A clip that is blended over the layers before it, the first over the rest pose. */
typedef struct TiltyardLayer {
    uint32_t size;
    TiltyardNameId clip;
    TiltyardNameId move; /* The attack or guard that plays it, or 0. */
    int32_t maskJoint;   /* It moves only this joint and those below it, or with -1 all. */
    double clipTime;
    double moveTime; /* The time in the move's animation in the glTF export. Without a move, the clip time. */
    double weight;   /* 1 hides the layers before it. */
    bool mirrored;   /* The clip is. The move's exported animation is mirrored already. */
    const char* clipName;
    const char* moveName;
    const char* role; /* "attack", "guard", or a gait or reaction such as "run" or "death". */
} TiltyardLayer;

TILTYARD_API TiltyardStatus tiltyard_actor_layers(const TiltyardWorld* world, TiltyardActorId actor, double fraction,
                                                  TiltyardLayer* layers, size_t capacity, size_t* count,
                                                  TiltyardError* error);

typedef int32_t TiltyardSpace;
enum {
    TILTYARD_SPACE_WORLD = 0,
    TILTYARD_SPACE_ACTOR = 1, /* Metres, with the feet at the origin, facing +Z. */
    TILTYARD_SPACE_PARENT = 2 /* As the nodes of the model's file have it. */
};

typedef struct TiltyardJointState {
    uint32_t size;
    int32_t parent; /* An earlier index, or -1. */
    TiltyardTransform transform;
    TiltyardVec3 scale; /* 1 but in the parent's space. */
    const char* name;
} TiltyardJointState;

/* The joints of its model as the layers pose them, whatever `tiltyard_actor_set_pose` has given. */
TILTYARD_API TiltyardStatus tiltyard_actor_pose(const TiltyardWorld* world, TiltyardActorId actor, double fraction,
                                                TiltyardSpace space, TiltyardJointState* joints, size_t capacity,
                                                size_t* count, TiltyardError* error);

typedef struct TiltyardHeldWeapon {
    uint32_t size;
    TiltyardNameId weapon;
    TiltyardTransform transform; /* Of its model in the world, times `scale`. */
    double scale;
    TiltyardVec3 base, tip; /* Its first and last bone in the world, for a trail. */
    bool offhand;
    bool striking; /* A window is open for it. */
} TiltyardHeldWeapon;

/* At most two. */
TILTYARD_API TiltyardStatus tiltyard_actor_weapons(const TiltyardWorld* world, TiltyardActorId actor, double fraction,
                                                   TiltyardHeldWeapon* weapons, size_t capacity, size_t* count,
                                                   TiltyardError* error);

TILTYARD_API TiltyardStatus tiltyard_actor_meter(const TiltyardWorld* world, TiltyardActorId actor,
                                                 TiltyardNameId meter, TiltyardMeter* value, TiltyardError* error);

typedef int32_t TiltyardRouteStatus;
enum {
    TILTYARD_ROUTE_NONE = 0, /* It has nowhere to go, is dead, or the game moves it. */
    TILTYARD_ROUTE_UNDER_WAY = 1,
    TILTYARD_ROUTE_WAITING = 2, /* For a mover to make way. */
    TILTYARD_ROUTE_ARRIVED = 3,
    TILTYARD_ROUTE_STUCK = 4 /* It has found no way, or makes no progress. */
};

/* A fighter's or a flyer's way to its goal, its next patrol point or its foe. */
typedef struct TiltyardRoute {
    uint32_t size;
    TiltyardRouteStatus status;
    double remaining; /* Metres along its points. */
} TiltyardRoute;

typedef struct TiltyardRoutePoint {
    uint32_t size;
    bool offMesh;          /* The way to it leaves the navigation mesh, as a drop from a ledge does. */
    TiltyardVec3 position; /* Of a fighter's feet, or a flyer's centre. */
} TiltyardRoutePoint;

TILTYARD_API TiltyardStatus tiltyard_actor_route(const TiltyardWorld* world, TiltyardActorId actor,
                                                 TiltyardRoute* route, TiltyardError* error);

/* What is left of the route, from where the actor is now. A flyer with no way lists the way to as near as it can get,
 * and a fighter nothing. Nor does a bot that walks straight at its foe. */
TILTYARD_API TiltyardStatus tiltyard_actor_route_points(const TiltyardWorld* world, TiltyardActorId actor,
                                                        TiltyardRoutePoint* points, size_t capacity, size_t* count,
                                                        TiltyardError* error);

typedef int32_t TiltyardEventKind;
enum {
    TILTYARD_EVENT_SWING = 0, /* name: the attack. detail: the stance. */
    TILTYARD_EVENT_HIT = 1,   /* amount: the damage. name: the hurt zone. */
    TILTYARD_EVENT_BLOCK = 2, /* amount: the chip damage. */
    TILTYARD_EVENT_PARRY = 3,
    TILTYARD_EVENT_EVADE = 4,
    TILTYARD_EVENT_GUARD_BREAK = 5,
    TILTYARD_EVENT_WALL = 6, /* name: the solid. detail: the surface. It has a normal. */
    TILTYARD_EVENT_TOUCH = 7,
    TILTYARD_EVENT_CUE = 8,       /* name: the cue. */
    TILTYARD_EVENT_SWING_END = 9, /* amount: the hits. detail: the outcome. */
    TILTYARD_EVENT_VOLUME = 10,   /* name: the one entered. detail: the one left. */
    TILTYARD_EVENT_FOOTSTEP = 11, /* detail: the surface. */
    TILTYARD_EVENT_SPLASH = 12,   /* amount: the size. name: the volume. detail: "entry" or "exit". */
    TILTYARD_EVENT_PAIN = 13,     /* amount: the damage. name: the volume. */
    TILTYARD_EVENT_DEATH = 14,    /* detail: the cause. */
    TILTYARD_EVENT_REMOVED = 15,  /* detail: the cause. */
    TILTYARD_EVENT_SCALE = 16,    /* detail: "over" or "under". */
    TILTYARD_EVENT_ARRIVE = 17,
    TILTYARD_EVENT_STUCK = 18,
    TILTYARD_EVENT_ORBIT = 19,
    TILTYARD_EVENT_DETOUR = 20,   /* amount: the turn. */
    TILTYARD_EVENT_LOCATION = 21, /* name: the location. */
    TILTYARD_EVENT_BLAST = 22     /* amount: the radius. */
};

typedef struct TiltyardEventData {
    uint32_t size;
    TiltyardEventKind kind;
    double t;
    TiltyardActorId actor;  /* In a contact, the striker. 0 if it has gone. */
    TiltyardActorId target; /* Of a contact with an actor. */
    double amount;
    TiltyardVec3 point, normal;
    TiltyardNameId name, detail;
    bool hasPoint;
    const char *nameText, *detailText; /* Empty for none. */
} TiltyardEventData;

/* The events of the last step, in the order of `tiltyard_world_event`. */
TILTYARD_API TiltyardStatus tiltyard_world_events(const TiltyardWorld* world, TiltyardEventData* events,
                                                  size_t capacity, size_t* count, TiltyardError* error);

/* ---- The game's own level. ---- */

typedef int32_t TiltyardSurface;
enum {
    TILTYARD_SURFACE_DEFAULT = 0,
    TILTYARD_SURFACE_ROCK = 1,
    TILTYARD_SURFACE_DIRT = 2,
    TILTYARD_SURFACE_METAL = 3,
    TILTYARD_SURFACE_WOOD = 4,
    TILTYARD_SURFACE_PLANT = 5,
    TILTYARD_SURFACE_FLESH = 6,
    TILTYARD_SURFACE_ICE = 7,
    TILTYARD_SURFACE_SNOW = 8,
    TILTYARD_SURFACE_WATER = 9,
    TILTYARD_SURFACE_GLASS = 10
};

typedef struct TiltyardLevelQuery {
    uint32_t size;
    bool ignoreGround;     /* Of an overlap: leave out faces that point up within 45 degrees. */
    TiltyardCapsule shape; /* Of a ray: a point. */
    TiltyardVec3 move;     /* Of a ray or a sweep. */
    double time;
} TiltyardLevelQuery;

typedef struct TiltyardLevelHit {
    uint32_t size;
    TiltyardSurface surface;
    double fraction;     /* Of a ray or a sweep: how much of the move is free, from 0 to 1. */
    double depth;        /* Of an overlap: how far along the normal the capsule must go to be clear. */
    TiltyardVec3 point;  /* On the level. */
    TiltyardVec3 normal; /* Out of the level. */
} TiltyardLevelHit;

/* Fills in `hit` and returns 1, or returns 0 for a miss. It is called within a step, and must leave that world alone.
 */
typedef int32_t (*TiltyardLevelCallback)(void* context, const TiltyardLevelQuery* query, TiltyardLevelHit* hit);

/* A callback that is NULL hits nothing. Actors are no part of the level. */
typedef struct TiltyardLevel {
    uint32_t size;
    bool replacesSolids; /* The bundle's solids are left out. Otherwise the nearer hit counts. */
    void* context;
    TiltyardLevelCallback raycast; /* The first hit: for sight, blasts, and hits through walls. */
    TiltyardLevelCallback sweep; /* The first hit that the capsule moves into: for bodies, and the ground under them. */
    TiltyardLevelCallback overlap; /* The deepest contact: for blades against walls, and bodies inside them. */
} TiltyardLevel;

/* NULL goes back to the bundle's solids alone. Copies of the world share the callbacks, and snapshots lack them. */
TILTYARD_API TiltyardStatus tiltyard_world_set_level(TiltyardWorld* world, const TiltyardLevel* level,
                                                     TiltyardError* error);

/* ---- Rollback. A snapshot has all of a world, with the calls that wait for its next step, but not the events of its
 * last. It is the same bytes on every platform. ---- */

/* Sets `size`, and writes the whole state if it fits in `capacity`. With a capacity of 0, `bytes` may be NULL. */
TILTYARD_API TiltyardStatus tiltyard_world_save(const TiltyardWorld* world, void* bytes, size_t capacity, size_t* size,
                                                TiltyardError* error);
TILTYARD_API TiltyardStatus tiltyard_world_load(const TiltyardBundle* bundle, const void* bytes, size_t size,
                                                TiltyardWorld** world, TiltyardError* error);

/* Loads into a world of the same bundle, which keeps its level callbacks and its memory. A failure changes nothing. */
TILTYARD_API TiltyardStatus tiltyard_world_restore(TiltyardWorld* world, const void* bytes, size_t size,
                                                   TiltyardError* error);

/* Of all that a snapshot has. 0 only if memory ran out. */
TILTYARD_API uint64_t tiltyard_world_checksum(const TiltyardWorld* world);

/* ---- Single queries, for a game that has a world of its own. ---- */

typedef struct TiltyardVolume {
    const char* name;     /* NULL is the default volume. */
    const char* location; /* NULL is a place with no name. */
    bool water;
    TiltyardVec3 gravity, current;
    double groundFriction, fluidFriction, terminalVelocity, damagePerSecond;
} TiltyardVolume;

/* The winning volume at a point, with movers where they are at `time`. */
TILTYARD_API TiltyardStatus tiltyard_winner_at(const TiltyardBundle* bundle, TiltyardVec3 point, double time,
                                               TiltyardVolume* winner, TiltyardError* error);

/* Which cell of a weapon's table. */
typedef struct TiltyardCell {
    const char* weapon;
    const char* stance;
    const char* physics;   /* "ground", "crouch", "air" or "swim". Guards take no notice of it. */
    double right, forward; /* The stick. */
} TiltyardCell;

typedef struct TiltyardMove {
    const char* name; /* Of the attack or guard. NULL in an empty cell. */
    const char* clip;
    double playRate; /* With the stance's, and before each phase's own. Always 1 under the classic rule. */
    double damage;   /* Of an attack, with the weapon's and the stance's, before a window's, a trace's or a charge's. */
    double hold;     /* Of a guard. */
} TiltyardMove;

TILTYARD_API TiltyardStatus tiltyard_choose_attack(const TiltyardBundle* bundle, const TiltyardCell* cell,
                                                   TiltyardMove* attack, TiltyardError* error);

/* As `tiltyard_choose_attack`, for any button. */
TILTYARD_API TiltyardStatus tiltyard_choose_move(const TiltyardBundle* bundle, const TiltyardCell* cell,
                                                 const char* button, TiltyardMove* attack, TiltyardError* error);
TILTYARD_API TiltyardStatus tiltyard_choose_guard(const TiltyardBundle* bundle, const TiltyardCell* cell,
                                                  TiltyardMove* guard, TiltyardError* error);

/* A weapon and a target over one frame of the game. */
typedef struct TiltyardSweep {
    const char* weapon;

    /* With no attack (NULL), `from` and `to` place the hand's socket, which turns evenly between them.
     * With an attack they place the actor, and the weapon follows the clip's own arc between the two clip times. */
    TiltyardTransform from, to;
    const char* attack;
    const char* character; /* NULL is the mannequin. */
    bool leftHand;         /* The off-hand weapon. In a mirrored attack the weapons change hands by themselves. */
    double clipFrom, clipTo;

    TiltyardCapsule target;  /* At the start. */
    TiltyardVec3 targetMove; /* By the end. */
} TiltyardSweep;

typedef struct TiltyardContact {
    bool touched;
    double fraction; /* Of the frame, from 0 to 1. */
    TiltyardVec3 point;
} TiltyardContact;

/* When a trace of the weapon first touches the target. Whether a window is open is for the caller to judge. */
TILTYARD_API TiltyardStatus tiltyard_sweep_blade(const TiltyardBundle* bundle, const TiltyardSweep* sweep,
                                                 TiltyardContact* contact, TiltyardError* error);

/* A flyer's size, and what it must fit past besides the bundle's solids. Places are of its centre. */
typedef struct TiltyardAirspace {
    double radius, height;
    double time;                   /* For movers. */
    const TiltyardCapsule* bodies; /* May be NULL if there are none. */
    size_t bodyCount;
} TiltyardAirspace;

typedef struct TiltyardPass {
    bool found; /* False if nothing blocks, or there is no way past. */
    bool over;
    double height;
} TiltyardPass;

TILTYARD_API TiltyardStatus tiltyard_move_blocked(const TiltyardBundle* bundle, const TiltyardAirspace* air,
                                                  TiltyardVec3 where, bool ignoreCeiling, bool* blocked,
                                                  TiltyardError* error);

/* The height at which a flyer at `from` can pass what blocks it at `where`. */
TILTYARD_API TiltyardStatus tiltyard_scale_obstacle(const TiltyardBundle* bundle, const TiltyardAirspace* air,
                                                    TiltyardVec3 from, TiltyardVec3 where, TiltyardPass* pass,
                                                    TiltyardError* error);

/* How many times its braking of one think a flyer loses for flying the wrong way. */
TILTYARD_API double tiltyard_wrong_direction_braking(TiltyardVec3 velocity, TiltyardVec3 wayToTarget, double factor);

/* The velocity after `braking`, if it was over the limit, and as much of `extra` as the limit allows. */
TILTYARD_API TiltyardVec3 tiltyard_speed_limit(TiltyardVec3 velocity, double limit, TiltyardVec3 extra, double braking,
                                               double thrustShrink);

#ifdef __cplusplus
}
#endif

#endif
