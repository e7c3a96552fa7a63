// An entry of the import cache, which is also what the import process prints.
#include "core/io/ModelLibrary.h"
#include "core/io/import/ImportCodec.h"
#include "core/io/import/Importer.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

std::vector<std::string> tiltyard::test::makeSeeds() {
    Model humanoid = reduced(**io::loadModel("builtin:mannequin"), {"death"});
    humanoid.declaredBones = {{"hips", 1}};
    std::vector<std::string> seeds{io::encodeImport({humanoid, {"skin.png"}}).toStdString()};
    for (const std::string& fbx :
         {seedFile("rig.fbx"), fbxText({.frameRate = 2, .texture = "a.png"}).toStdString(), std::string("damaged")}) {
        seeds.push_back(io::encodeImport(io::importModel(temporaryFile("model.fbx", fbx))).toStdString());
    }
    return seeds;
}

void tiltyard::test::fuzzOne(std::string_view input) {
    const std::optional<io::ImportResult> result = io::decodeImport(QByteArray(input.data(), std::ssize(input)));
    if (!result) {
        return;
    }
    for (const Message& message :
         result->model ? result->model->warnings : std::vector{result->model.error().message()}) {
        toString(message);
    }
    require(io::decodeImport(io::encodeImport(*result)).has_value());
}
