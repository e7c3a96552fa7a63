/* checksums [--ticks] FOLDER...
 * Plays each scenario of each FOLDER/game.tybundle, and a game that owns its actors, and prints a line for each run:
 * a hash of all its ticks, its last checksum, its length and its name. With --ticks it also prints every tick. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tiltyard.h>

enum { rollbackInterval = 16, gameTicks = 600, mostActors = 64, mostJoints = 128, mostPoints = 64 };

static const uint64_t emptyHash = 0xcbf29ce484222325U;
static bool printsTicks;
static TiltyardError error;
static unsigned char snapshot[1 << 20];

typedef struct Run {
    const char *folder, *name;
    TiltyardWorld* world;
    uint64_t hash;
} Run;

static void fail(const char* subject, const char* cause) {
    fprintf(stderr, "%s: %s\n", subject, cause);
    exit(1);
}

static void check(TiltyardStatus status) {
    if (status != TILTYARD_OK) {
        fail("A call failed", error.message);
    }
}

/* FNV-1a. */
static uint64_t hashed(uint64_t hash, const void* bytes, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        hash = (hash ^ ((const unsigned char*)bytes)[i]) * 0x100000001b3U;
    }
    return hash;
}

static size_t save(const Run* run) {
    size_t size = 0;
    check(tiltyard_world_save(run->world, snapshot, sizeof snapshot, &size, &error));
    if (size > sizeof snapshot) {
        fail(run->name, "The snapshot is too large for this program.");
    }
    return size;
}

/* What a game reads and the checksum does not cover: the events, and the pose and route of one actor in turn. */
static uint64_t hashOfOutput(const TiltyardWorld* world) {
    static TiltyardActorState actors[mostActors] = {{sizeof(TiltyardActorState)}};
    static TiltyardJointState joints[mostJoints] = {{sizeof(TiltyardJointState)}};
    static TiltyardRoutePoint points[mostPoints] = {{sizeof(TiltyardRoutePoint)}};
    uint64_t hash = emptyHash;
    TiltyardEvent event;
    for (size_t i = 0; tiltyard_world_event(world, i, &event); ++i) {
        hash = hashed(hash, event.json, strlen(event.json));
    }
    size_t count = 0;
    check(tiltyard_world_actors(world, actors, mostActors, &count, &error));
    if (count == 0) {
        return hash;
    }
    const TiltyardActorId actor = actors[(size_t)tiltyard_world_tick(world) % count % mostActors].id;
    check(tiltyard_actor_pose(world, actor, 0.5, TILTYARD_SPACE_WORLD, joints, mostJoints, &count, &error));
    for (size_t i = 0; i < count && i < mostJoints; ++i) {
        hash = hashed(hash, &joints[i].transform, sizeof(TiltyardTransform));
    }
    check(tiltyard_actor_route_points(world, actor, points, mostPoints, &count, &error));
    for (size_t i = 0; i < count && i < mostPoints; ++i) {
        hash = hashed(hash, &points[i].position, sizeof(TiltyardVec3));
    }
    return hash;
}

/* Now and then it runs the tick twice, with a rollback between. */
static void step(Run* run) {
    const int64_t tick = tiltyard_world_tick(run->world) + 1;
    const size_t saved = tick % rollbackInterval == 0 ? save(run) : 0;
    check(tiltyard_world_step(run->world, &error));
    const uint64_t results[2] = {tiltyard_world_checksum(run->world), hashOfOutput(run->world)};
    if (saved > 0) {
        check(tiltyard_world_restore(run->world, snapshot, saved, &error));
        check(tiltyard_world_step(run->world, &error));
        if (tiltyard_world_checksum(run->world) != results[0]) {
            fail(run->name, "A tick had another result after a rollback.");
        }
    }
    run->hash = hashed(run->hash, results, sizeof results);
    if (printsTicks) {
        printf("  %s: %s: tick %" PRId64 " has the checksum %016" PRIx64 " and the output %016" PRIx64 "\n",
               run->folder, run->name, tick, results[0], results[1]);
    }
}

static void finish(Run* run) {
    if (printsTicks) {
        /* A snapshot has the bundle's identity and the release's, so it is compared and not pinned. */
        printf("  %s: %s: the last snapshot has the hash %016" PRIx64 "\n", run->folder, run->name,
               hashed(emptyHash, snapshot, save(run)));
    }
    printf("%016" PRIx64 " %016" PRIx64 " %" PRId64 " %s: %s\n", run->hash, tiltyard_world_checksum(run->world),
           tiltyard_world_tick(run->world), run->folder, run->name);
    tiltyard_world_free(run->world);
}

static TiltyardActorId spawn(const Run* run, const char* weapon, const char* rest, TiltyardVec3 position) {
    char json[256];
    snprintf(json, sizeof json, "{\"kind\": \"fighter\", \"weapon\": \"%s\", %s}", weapon, rest);
    const TiltyardSpawn wanted = {sizeof wanted, json, true, position, 180};
    TiltyardActorId actor = 0;
    check(tiltyard_actor_spawn(run->world, &wanted, &actor, &error));
    return actor;
}

/* The game walks a fighter to and fro and turns it, while bots come and go. */
static void playGame(Run* run, const char* weapon) {
    const TiltyardActorId hero = spawn(run, weapon, "\"team\": \"blue\", \"health\": 500", (TiltyardVec3){0, 0, 0});
    TiltyardActorId bot = 0;
    for (int tick = 0; tick < gameTicks; ++tick) {
        if (tick % 200 == 0) {
            if (bot != 0) {
                check(tiltyard_actor_despawn(run->world, bot, &error));
            }
            bot = spawn(run, weapon, "\"team\": \"red\", \"behaviour\": \"bot\"", (TiltyardVec3){0.3, 0, 2});
        }
        const double along = abs(tick % 120 - 60) / 60.0;
        const TiltyardPlacement placement = {sizeof placement, TILTYARD_MODE_AUTO, {along, 0, 0}, along * -40};
        const TiltyardInput input = {.right = tick % 120 < 60 ? 1 : -1, .block = tick % 170 > 140};
        const TiltyardDamage damage = {sizeof damage, 7, {0.5, 1, 2}, 0.2};
        check(tiltyard_actor_place(run->world, hero, &placement, &error));
        check(tiltyard_actor_input(run->world, hero, &input, &error));
        check(tiltyard_actor_button(run->world, hero, tiltyard_name_id("attack"), tick % 45 == 0, &error));
        if (tick % 130 == 100) {
            check(tiltyard_actor_damage(run->world, bot, &damage, &error));
        }
        step(run);
    }
}

int main(int argc, char** argv) {
    printsTicks = argc > 1 && strcmp(argv[1], "--ticks") == 0;
    for (int i = printsTicks ? 2 : 1; i < argc; ++i) {
        char path[1024];
        snprintf(path, sizeof path, "%s/game.tybundle", argv[i]);
        TiltyardBundle* bundle = NULL;
        check(tiltyard_bundle_open(path, &bundle, &error));
        for (size_t index = 0; tiltyard_scenario_name(bundle, index); ++index) {
            Run run = {argv[i], tiltyard_scenario_name(bundle, index), NULL, emptyHash};
            check(tiltyard_world_create(bundle, run.name, &run.world, &error));
            while (!tiltyard_world_finished(run.world)) {
                step(&run);
            }
            finish(&run);
        }
        const char* weapon = tiltyard_item_name(bundle, TILTYARD_ITEM_WEAPON, 0);
        if (weapon) {
            Run run = {argv[i], "(a game)", NULL, emptyHash};
            check(tiltyard_world_create_empty(bundle, 7, &run.world, &error));
            playGame(&run, weapon);
            finish(&run);
        }
        tiltyard_bundle_free(bundle);
    }
    return 0;
}
