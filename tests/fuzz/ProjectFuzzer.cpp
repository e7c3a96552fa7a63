#include "core/analysis/checks/general/GeneralChecks.h"
#include "core/animation/ModelSet.h"
#include "core/io/Disk.h"
#include "tests/fuzz/Fuzzing.h"

void tiltyard::test::fuzzOne(std::string_view input) {
    const auto text = decodeText(QByteArrayView(input.data(), std::ssize(input)));
    const auto read = text ? readProject(*text) : text.error();
    if (!read) {
        render(read.error().message());
        return;
    }
    requireRoundTrip(read->project);
    const Project& project = read->project;
    for (const auto& problems : {unsoundnessOf(project), danglingNames(project, {}), unknownKeysIn(project, {})}) {
        for (const Problem& problem : problems) {
            Project mended = project;
            if (problem.fix) {
                problem.fix->apply(mended);
            }
        }
    }
}
