#include "core/exchange/t3d/T3dImport.h"
#include "core/io/ProjectFile.h"
#include "core/io/TextFile.h"
#include "core/model/invariants/Invariants.h"
#include "tests/fuzz/Fuzzing.h"

void tiltyard::test::fuzzOne(std::string_view input) {
    static const Project baseProject = io::loadProject(TILTYARD_FUZZ_PROJECT)->project;
    const auto text = io::decodeText(QByteArrayView(input.data(), std::ssize(input)));
    if (const auto imported =
            text ? exchange::importT3d(baseProject, text->text, {.geometry = input.size() % 2 == 0}) : text.error()) {
        requireRoundTrip(imported->project);
        if (!isValid(imported->project)) {
            std::abort();
        }
    }
}
