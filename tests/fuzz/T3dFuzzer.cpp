#include "core/exchange/t3d/T3dImport.h"
#include "core/io/Disk.h"
#include "core/io/ProjectFile.h"
#include "core/model/soundness/Soundness.h"
#include "tests/fuzz/Fuzzing.h"

void tiltyard::test::fuzzOne(std::string_view input) {
    static const Project yard = loadProject(TILTYARD_FUZZ_PROJECT)->project;
    const auto text = decodeText(QByteArrayView(input.data(), std::ssize(input)));
    if (const auto imported = text ? importT3d(yard, *text) : text.error()) {
        requireRoundTrip(imported->project);
        if (!isSound(imported->project)) {
            std::abort();
        }
    }
}
