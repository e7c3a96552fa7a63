// The conversion of what Assimp reads from OBJ and FBX files.
#include "tests/core/io/models/SampleFiles.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

std::vector<std::string> tiltyard::test::makeSeeds() {
    return {
        seedFile("rig.fbx"), fbxText({.zUp = true, .frameRate = 2, .texture = "paint.png"}).toStdString(),
        "mtllib model.obj\nnewmtl paint\nKd 1 0.5 0\nd 0.5\nNs 20\nmap_Kd paint.png\no blade\nv 0 0 0 1 0 0\n"
        "v 0.25 0 0 1 1 0\nv 0 1 0 1 1 1\nv 0 1 1 0 0 1\nvt 0 1\nvn 0 0 1\nusemtl paint\nf 1/1/1 2/1/1 3/1/1 4/1/1\n"
        "o hilt\nf -1 -2 -4\nl 1 2\n"};
}

void tiltyard::test::fuzzOne(std::string_view input) {
    importAndUse(input.starts_with(';') ? "model.fbx" : "model.obj", input);
}
