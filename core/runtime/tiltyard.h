/* The Tiltyard runtime: the editor's own simulation, for a game. C99 or later, or C++.
 *
 * Space is right-handed with Y up, in metres, seconds and degrees. Text is UTF-8.
 * A bundle never changes, so threads may share one. A world belongs to one thread at a time, and may outlive its
 * bundle. A function that can fail returns a status and fills in `error`, which may be NULL. No other pointer may be
 * NULL unless its comment says so. */
#ifndef TILTYARD_H
#define TILTYARD_H

#include <stdbool.h>
#include <stddef.h>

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
    TILTYARD_UNKNOWN_NAME = 3, /* No such scenario, actor, weapon, character or attack. */
    TILTYARD_BAD_ARGUMENT = 4, /* A number out of range or not finite, or malformed JSON. */
    TILTYARD_OUT_OF_MEMORY = 5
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

/* ---- Bundles. Text that they give is good until the bundle is freed. ---- */

TILTYARD_API TiltyardStatus tiltyard_bundle_open(const char* path, TiltyardBundle** bundle, TiltyardError* error);

/* The bytes are not needed afterwards. */
TILTYARD_API TiltyardStatus tiltyard_bundle_load(const void* bytes, size_t size, TiltyardBundle** bundle,
                                                 TiltyardError* error);

/* Takes NULL too. */
TILTYARD_API void tiltyard_bundle_free(TiltyardBundle* bundle);

/* NULL past the last scenario. */
TILTYARD_API const char* tiltyard_scenario_name(const TiltyardBundle* bundle, size_t index);

/* ---- Worlds. Text that they give is good until the next step. ---- */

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
TILTYARD_API double tiltyard_world_tick_rate(const TiltyardWorld* world);
TILTYARD_API bool tiltyard_world_finished(const TiltyardWorld* world);

/* The events of the last step, in the log's order. False past the last one. */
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
