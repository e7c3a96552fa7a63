#include "core/animation/ModelSet.h"
#include "core/io/TextFile.h"
#include "core/validation/Validation.h"
#include "tests/fuzz/Fuzzing.h"

void tiltyard::test::fuzzOne(std::string_view input) {
    const auto text = io::decodeText(QByteArrayView(input.data(), std::ssize(input)));
    const auto read = text ? codec::readProject(text->text) : text.error();
    if (!read) {
        toString(read.error().message());
        return;
    }
    requireRoundTrip(read->project);
    const Project& project = read->project;
    for (const auto& problems : {checkInvariants(project), validation::findDanglingNames(project, {}),
                                 validation::findUnknownKeys(project, {})}) {
        for (const Problem& problem : problems) {
            Project fixed = project;
            if (problem.fix) {
                problem.fix->apply(fixed);
            }
        }
    }
}
