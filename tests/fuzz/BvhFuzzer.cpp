#include "core/io/ModelLibrary.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

namespace {

void writeJoint(const tiltyard::Skeleton& skeleton, int joint, std::string& text, std::string& frame) {
    const tiltyard::Vec3& offset = skeleton[joint].rest.position;
    text += (joint == 0 ? "ROOT " : "JOINT ") + skeleton[joint].name + "\n{\nOFFSET " + std::to_string(offset.x) + ' ' +
            std::to_string(offset.y) + ' ' + std::to_string(offset.z) + "\nCHANNELS 2 Zrotation Xrotation\n";
    frame += "5 10 ";
    for (int child = joint + 1; child < skeleton.size(); ++child) {
        if (skeleton[child].parent == joint) {
            writeJoint(skeleton, child, text, frame);
        }
    }
    text += "}\n";
}

} // namespace

std::vector<std::string> tiltyard::test::makeSeeds() {
    std::string humanoid = "HIERARCHY\n";
    std::string frame;
    writeJoint((*io::loadModel("builtin:mannequin"))->skeleton, 0, humanoid, frame);
    return {seedFile("arm.bvh"), humanoid + "MOTION\nFrames: 2\nFrame Time: 0.1\n" + frame + '\n' + frame + '\n'};
}

void tiltyard::test::fuzzOne(std::string_view input) {
    importAndUse("take.bvh", input);
}
