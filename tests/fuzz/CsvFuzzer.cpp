#include "core/exchange/ProjectChanges.h"
#include "core/exchange/csv/CsvImport.h"
#include "core/io/ProjectFile.h"
#include "core/io/TextFile.h"
#include "tests/fuzz/Fuzzing.h"

void tiltyard::test::fuzzOne(std::string_view input) {
    static const Project baseProject = io::loadProject(TILTYARD_FUZZ_PROJECT)->project;
    const auto text = io::decodeText(QByteArrayView(input.data(), std::ssize(input)));
    if (const auto imported = text ? exchange::importCsv(baseProject, text->text, {}) : text.error()) {
        exchange::changesBetween(baseProject, imported->project);
        requireRoundTrip(imported->project);
    }
}
