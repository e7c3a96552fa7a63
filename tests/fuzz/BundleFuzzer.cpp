#include "core/runtime/Bundle.h"
#include "core/runtime/tiltyard.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

namespace {

bool playBundle(const std::string& bytes) {
    TiltyardBundle* bundle = nullptr;
    TiltyardWorld* world = nullptr;
    const bool plays = tiltyard_bundle_load(bytes.data(), bytes.size(), &bundle, nullptr) == TILTYARD_OK &&
                       tiltyard_world_create(bundle, nullptr, &world, nullptr) == TILTYARD_OK;
    for (int tick = 0; plays && tick < 20; ++tick) {
        tiltyard_world_step(world, nullptr);
    }
    tiltyard_world_free(world);
    tiltyard_bundle_free(bundle);
    return plays;
}

} // namespace

/// One is mostly clips, and the other mostly a navigation mesh.
std::vector<std::string> tiltyard::test::makeSeeds() {
    const runtime::Bundle whole = *runtime::readBundle(exportedFiles(ExportFormat::Bundle, everything()).front());
    ModelSet fight;
    ModelSet routes;
    routes.setNavMeshSource(whole.models.navMeshSource());
    for (const auto& [source, model] : whole.models.models()) {
        fight.set(source, SharedModel(std::make_shared<Model>(reduced(*model, {"idle", "slash", "down"}))));
        routes.set(source, SharedModel(std::make_shared<Model>(reduced(*model, {}))));
    }
    Project walkers{.settings = whole.project.settings};
    walkers.movers = whole.project.movers;
    walkers.solids = whole.project.solids;
    walkers.volumes = whole.project.volumes;
    Scenario& walks = walkers.scenarios.add({.name = "walks"});
    for (const char* name : {"watch", "walker"}) {
        walks.actors.add(*whole.project.scenarios[0].actors.find(name));
    }
    std::vector<std::string> seeds{runtime::writeBundle(whole.project, fight), runtime::writeBundle(walkers, routes)};
    require(std::ranges::all_of(seeds, playBundle));
    return seeds;
}

void tiltyard::test::fuzzOne(std::string_view input) {
    if (input.size() <= runtime::bundleHeaderSize) {
        playBundle(std::string(input));
        return;
    }
    // The checksum is recomputed, or it would reject every mutation. The signature and the version stay.
    playBundle(runtime::withBundleHeader(input.substr(runtime::bundleHeaderSize)).replace(0, 16, input.substr(0, 16)));
}
