#include "core/codec/ProjectJson.h"
#include "core/io/TextFile.h"
#include "core/validation/Validation.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"
#include "tests/support/Files.h"
#include "tests/support/RandomProject.h"

std::vector<std::string> tiltyard::test::makeSeeds() {
    std::vector<std::string> seeds{seedFile("everything.tiltyard"), codec::writeProject(randomProject(1))};
    for (const char* name : {"yard", "version1-least", "version1-spelled-out", "format2/drill"}) {
        seeds.push_back(readFileBytes(sourceFile(QString("tests/data/%1.tiltyard").arg(name))).toStdString());
    }
    return seeds;
}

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
