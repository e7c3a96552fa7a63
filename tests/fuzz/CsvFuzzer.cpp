#include "core/exchange/ProjectChanges.h"
#include "core/exchange/csv/CsvImport.h"
#include "core/io/Disk.h"
#include "core/io/ProjectFile.h"
#include "tests/fuzz/Fuzzing.h"

void tiltyard::test::fuzzOne(std::string_view input) {
    static const Project yard = loadProject(TILTYARD_FUZZ_PROJECT)->project;
    const auto text = decodeText(QByteArrayView(input.data(), std::ssize(input)));
    if (const auto imported = text ? importCsv(yard, *text, {}) : text.error()) {
        changesBetween(yard, imported->project);
        requireRoundTrip(imported->project);
    }
}
