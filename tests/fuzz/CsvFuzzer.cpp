// The first line of an input is the file's name, which helps to tell which list a table is.
#include "core/exchange/Export.h"
#include "core/exchange/Import.h"
#include "core/exchange/ProjectChanges.h"
#include "core/io/TextFile.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

std::vector<std::string> tiltyard::test::makeSeeds() {
    std::vector<std::string> seeds;
    for (auto& file : exchange::makeExport(ExportFormat::Csv, everything(), modelsOfEverything()).files) {
        seeds.push_back(file.name + '\n' + file.bytes);
        std::ranges::replace(file.bytes, ',', seeds.size() % 4 == 1 ? ';' : '\t');
        std::ranges::replace(file.bytes, '.', ',');
        seeds.push_back('\n' + file.bytes);
    }
    require(!seeds.empty());
    return seeds;
}

void tiltyard::test::fuzzOne(std::string_view input) {
    const std::string name = QString::fromStdString(std::string(input.substr(0, input.find('\n')))).toStdString();
    input.remove_prefix(input.find('\n') + 1);
    exchange::looksImportable(input);
    const auto text = io::decodeText(QByteArrayView(input.data(), std::ssize(input)));
    if (const auto imported = text ? exchange::importText(everything(), text->text, name) : text.error()) {
        exchange::changesBetween(everything(), imported->project);
        requireRoundTrip(imported->project);
    }
}
