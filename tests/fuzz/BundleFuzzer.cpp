#include "core/runtime/Bundle.h"
#include "core/runtime/tiltyard.h"
#include "tests/fuzz/Fuzzing.h"

void tiltyard::test::fuzzOne(std::string_view input) {
    // The checksum is recomputed, or it would reject every mutation.
    const std::string bytes = input.size() > runtime::bundleHeaderSize
                                  ? runtime::withBundleHeader(input.substr(runtime::bundleHeaderSize))
                                  : std::string(input);
    TiltyardBundle* bundle = nullptr;
    TiltyardWorld* world = nullptr;
    if (tiltyard_bundle_load(bytes.data(), bytes.size(), &bundle, nullptr) == TILTYARD_OK &&
        tiltyard_world_create(bundle, nullptr, &world, nullptr) == TILTYARD_OK) {
        for (int tick = 0; tick < 45; ++tick) {
            tiltyard_world_step(world, nullptr);
        }
    }
    tiltyard_world_free(world);
    tiltyard_bundle_free(bundle);
}
