/* Runs a bundle's scenario and prints its events: the same lines as `tiltyard-cli simulate`. */
#include <stdio.h>
#include <tiltyard.h>

int main(int argc, char** argv) {
    if (argc < 2 || argc > 3) {
        fputs("Usage: replay BUNDLE [SCENARIO]\n", stderr);
        return 2;
    }
    TiltyardBundle* bundle = NULL;
    TiltyardWorld* world = NULL;
    TiltyardError error;
    if (tiltyard_bundle_open(argv[1], &bundle, &error) == TILTYARD_OK &&
        tiltyard_world_create(bundle, argc == 3 ? argv[2] : NULL, &world, &error) == TILTYARD_OK) {
        while (!tiltyard_world_finished(world) && tiltyard_world_step(world, &error) == TILTYARD_OK) {
            TiltyardEvent event;
            for (size_t i = 0; tiltyard_world_event(world, i, &event); ++i) {
                puts(event.json);
            }
        }
    }
    tiltyard_world_free(world);
    tiltyard_bundle_free(bundle);
    if (error.status != TILTYARD_OK) {
        fprintf(stderr, "error %d: %s\n", error.status, error.message);
        return 2;
    }
    return 0;
}
