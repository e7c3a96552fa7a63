/* Plays a fight of eight with the calls that a game makes on every tick, rolling back as it goes. Fails if the library
 * takes memory from the system once the world is warm. */
#include <stdio.h>
#include <tiltyard.h>

void* __libc_malloc(size_t size);

static unsigned long allocations;
static TiltyardError error;
static int failures, hits;

void* malloc(size_t size) {
    ++allocations;
    return __libc_malloc(size);
}

static void check(TiltyardStatus status) {
    if (status != TILTYARD_OK && ++failures == 1) {
        fprintf(stderr, "%s\n", error.message);
    }
}

static void readAll(const TiltyardWorld* world) {
    static TiltyardActorState actors[16] = {{sizeof(TiltyardActorState)}};
    static TiltyardEventData events[64] = {{sizeof(TiltyardEventData)}};
    static TiltyardLayer layers[32] = {{sizeof(TiltyardLayer)}};
    static TiltyardWindow windows[8] = {{sizeof(TiltyardWindow)}};
    static TiltyardJointState joints[128] = {{sizeof(TiltyardJointState)}};
    static TiltyardHeldWeapon weapons[2] = {{sizeof(TiltyardHeldWeapon)}};
    TiltyardMoveState move = {sizeof move};
    size_t actorCount, count;
    check(tiltyard_world_events(world, events, 64, &count, &error));
    for (size_t i = 0; i < count && i < 64; ++i) {
        hits += events[i].kind == TILTYARD_EVENT_HIT;
    }
    check(tiltyard_world_actors(world, actors, 16, &actorCount, &error));
    for (size_t i = 0; i < actorCount; ++i) {
        check(tiltyard_actor_move(world, actors[i].id, &move, &error));
        check(tiltyard_actor_layers(world, actors[i].id, 0.5, layers, 32, &count, &error));
        check(tiltyard_actor_windows(world, actors[i].id, windows, 8, &count, &error));
        check(tiltyard_actor_route_points(world, actors[i].id, NULL, 0, &count, &error));
        check(tiltyard_actor_weapons(world, actors[i].id, 1, weapons, 2, &count, &error));
    }
    check(tiltyard_actor_pose(world, actors[0].id, 1, TILTYARD_SPACE_WORLD, joints, 128, &count, &error));
}

static void play(TiltyardWorld* world, TiltyardActorId player, int ticks) {
    static char snapshot[1 << 16];
    const TiltyardNameId attack = tiltyard_name_id("attack");
    for (int tick = 0; tick < ticks; ++tick) {
        const TiltyardPlacement place = {sizeof place, TILTYARD_MODE_GROUND, {tick % 50 * 0.01, 0, 0}, 0, false};
        const TiltyardInput input = {0.5};
        size_t size;
        check(tiltyard_actor_place(world, player, &place, &error));
        check(tiltyard_actor_input(world, player, &input, &error));
        check(tiltyard_actor_button(world, player, attack, tick % 40 == 0, &error));
        if (tick % 10 == 0) {
            check(tiltyard_world_save(world, snapshot, sizeof snapshot, &size, &error));
            check(tiltyard_world_step(world, &error));
            check(tiltyard_world_restore(world, snapshot, size, &error));
            failures += tiltyard_world_checksum(world) == 0;
        }
        check(tiltyard_world_step(world, &error));
        readAll(world);
    }
}

int main(int argc, char** argv) {
    TiltyardBundle* bundle = NULL;
    TiltyardWorld* world = NULL;
    if (argc != 2 || tiltyard_bundle_open(argv[1], &bundle, &error) != TILTYARD_OK ||
        tiltyard_world_create_empty(bundle, 1, &world, &error) != TILTYARD_OK) {
        fprintf(stderr, "Usage: warm_world BUNDLE. %s\n", error.message);
        return 2;
    }
    TiltyardActorId player = 0;
    for (int i = 0; i < 8; ++i) {
        char json[256];
        snprintf(json, sizeof json,
                 "{\"name\": \"a fighter with a long name, %d\", \"kind\": \"fighter\", \"weapon\": \"%s\", "
                 "\"behaviour\": \"bot\", \"health\": 10000}",
                 i, tiltyard_item_name(bundle, TILTYARD_ITEM_WEAPON, 0));
        const TiltyardSpawn spawn = {sizeof spawn, json, true, {i % 4 * 1.5 - 2, 0, i < 4 ? -1 : 1}, 0};
        check(tiltyard_actor_spawn(world, &spawn, &player, &error));
    }
    play(world, player, 600);
    const unsigned long whileWarming = allocations;
    hits = 0;
    play(world, player, 1200);
    const unsigned long whileWarm = allocations - whileWarming;
    printf("%lu allocations while warming, and then %lu in a fight with %d hits\n", whileWarming, whileWarm, hits);
    tiltyard_world_free(world);
    tiltyard_bundle_free(bundle);
    return failures == 0 && whileWarming > 100 && hits > 0 && whileWarm == 0 ? 0 : 1;
}
