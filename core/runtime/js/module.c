/* JavaScript cannot make a C function pointer, so the module imports the level's callbacks and gives it theirs. */
#include <tiltyard.h>

#define TILTYARD_IMPORT(name) __attribute__((import_module("level"), import_name(name)))

TILTYARD_IMPORT("raycast") int32_t hostRaycast(void* context, const TiltyardLevelQuery* query, TiltyardLevelHit* hit);
TILTYARD_IMPORT("sweep") int32_t hostSweep(void* context, const TiltyardLevelQuery* query, TiltyardLevelHit* hit);
TILTYARD_IMPORT("overlap") int32_t hostOverlap(void* context, const TiltyardLevelQuery* query, TiltyardLevelHit* hit);

TILTYARD_API TiltyardLevelCallback tiltyard_host_callback(int32_t index) {
    return index == 0 ? hostRaycast : index == 1 ? hostSweep : hostOverlap;
}
