// A project that has no error must simulate and export, whatever its numbers are.
#include "core/codec/ProjectJson.h"
#include "core/exchange/Export.h"
#include "core/posing/KeyedModels.h"
#include "core/sim/Simulate.h"
#include "core/validation/Validation.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

std::vector<std::string> tiltyard::test::makeSeeds() {
    require(validation::errorsIn(everything(), modelsOfEverything()).empty());
    return {seedFile("everything.tiltyard")};
}

void tiltyard::test::fuzzOne(std::string_view input) {
    const auto read = codec::readProject(input);
    if (!read || read->project.scenarios.empty()) {
        return;
    }
    const Project& project = read->project;
    static const sim::WorldDef original(everything(), modelsOfEverything(), everything().scenarios[0]);
    const ModelSet models = posing::withKeyedClips(modelsOfEverything(), project.keyedClips);
    if (!validation::errorsIn(project, models).empty()) {
        return;
    }
    const sim::WorldDef worldDef(project, models, project.scenarios[0], &original);
    sim::World world = sim::startWorld(worldDef);
    for (int tick = 0; tick < 20; ++tick) {
        sim::step(worldDef, world);
    }
    // The others bake every clip, which takes seconds.
    using enum ExportFormat;
    constexpr std::array formats{Json, Csv, UnrealScript, T3d, ZScript};
    exchange::makeExport(formats[input.size() % formats.size()], project, models);
}
