#include "core/io/import/BvhReader.h"
#include "core/io/import/ModelFiles.h"
#include "core/io/import/PostProcess.h"
#include "tests/fuzz/Fuzzing.h"

void tiltyard::test::fuzzOne(std::string_view input) {
    Model model;
    try {
        model = io::readBvh(input);
        io::rejectBadNumbers(model);
    } catch (const io::ImportError&) {
        return;
    }
    io::postProcessClips(model, "take");
    for (const Clip& clip : model.clips) {
        if (clip.tracks.size() != model.skeleton.joints.size()) {
            std::abort();
        }
    }
}
