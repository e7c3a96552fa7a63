// Our own reading of FBX records, transforms and curves, without Assimp, which would refuse most inputs first.
#include "core/io/import/FaceCounts.h"
#include "core/io/import/ModelFiles.h"
#include "core/io/import/PostProcess.h"
#include "core/io/import/fbx/FbxRecords.h"
#include "core/io/import/fbx/FbxScene.h"
#include "core/io/import/fbx/FbxTransforms.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

namespace tiltyard::test {
namespace {

template <class Number>
std::string bytesOf(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// In the binary form, whose offsets have 32 bits before version 7500 and 64 from then on.
template <class Offset>
void appendRecords(const io::FbxRecord& parent, std::string& file) {
    const auto sizeOf = [](const auto& list) { return bytesOf(static_cast<std::uint32_t>(list.size())); };
    for (const io::FbxRecord& record : parent.children) {
        std::string values;
        for (const io::FbxValue& value : record.values) {
            values += !value.text.empty()                              ? 'S' + sizeOf(value.text) + value.text
                      : value.real == static_cast<double>(value.whole) ? 'L' + bytesOf(value.whole)
                                                                       : 'D' + bytesOf(value.real);
        }
        std::size_t count = record.values.size();
        if (!record.array.empty()) {
            std::string data(reinterpret_cast<const char*>(record.array.data()), 8 * record.array.size());
            const bool deflated = record.array.size() == 16;
            data = deflated ? qCompress(QByteArray::fromStdString(data)).mid(4).toStdString() : data;
            values += 'd' + sizeOf(record.array) + bytesOf(std::uint32_t{deflated}) + sizeOf(data) + data;
            ++count;
        }
        const std::size_t start = file.size();
        file += bytesOf(Offset()) + bytesOf(static_cast<Offset>(count)) + bytesOf(static_cast<Offset>(values.size())) +
                static_cast<char>(record.name.size()) + record.name + values;
        appendRecords<Offset>(record, file);
        file.replace(start, sizeof(Offset), bytesOf(static_cast<Offset>(file.size())));
    }
}

/// The joints that Assimp would have made.
Model skeletonOf(const io::FbxScene& scene) {
    Model model;
    for (const io::FbxNode& node : scene.nodes) {
        model.skeleton.joints.push_back({"node" + std::to_string(model.skeleton.size()), node.parent});
    }
    return model;
}

} // namespace

std::vector<std::string> makeSeeds() {
    const std::string text = seedFile("rig.fbx");
    const std::string signature("Kaydara FBX Binary  \0\x1a\0", 23);
    std::string narrow = signature + bytesOf(7400);
    std::string wide = signature + bytesOf(7500);
    appendRecords<std::uint32_t>(io::readFbxRecords(text), narrow);
    appendRecords<std::uint64_t>(io::readFbxRecords(text), wide);
    require(io::fbxSceneOf(io::readFbxRecords(wide)).takes.size() == 2);
    return {text, narrow, wide};
}

void fuzzOne(std::string_view input) {
    Model model;
    try {
        io::rejectOldFbx(input);
        io::minTrianglesInFbx(input);
        model = skeletonOf(io::fbxSceneOf(io::readFbxRecords(input)));
        io::correctFbxTransforms(input, model);
        io::rejectBadNumbers(model);
    } catch (const io::ImportError&) {
        return;
    }
    io::postProcessClips(model, "take");
    useModel(model);
}

} // namespace tiltyard::test
