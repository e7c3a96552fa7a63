#include "core/exchange/t3d/T3dImport.h"
#include "core/io/TextFile.h"
#include "core/model/invariants/Invariants.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"
#include "tests/support/SeededMap.h"

std::vector<std::string> tiltyard::test::makeSeeds() {
    std::vector<std::string> seeds = exportedFiles(ExportFormat::T3d, everything());
    seeds.push_back(mapText({boxBrush(BrushKind::Subtract, Vec3(-256), Vec3(256))}, seedFile("actors.t3d")));
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        seeds.push_back(mapText(seededMap(seed, 3, Vec3(128), seed % 2 == 0)));
    }
    return seeds;
}

void tiltyard::test::fuzzOne(std::string_view input) {
    static const Project baseProject = [] {
        Project level;
        level.movers = everything().movers;
        level.volumes = everything().volumes;
        return level;
    }();
    const auto text = io::decodeText(QByteArrayView(input.data(), std::ssize(input)));
    if (const auto imported =
            text ? exchange::importT3d(baseProject, text->text, {.geometry = input.size() % 8 != 0}) : text.error()) {
        requireRoundTrip(imported->project);
        require(isValid(imported->project));
    }
}
