#include "tests/core/io/models/ColladaRig.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

std::vector<std::string> tiltyard::test::makeSeeds() {
    const QString animations = colladaAnimation("swing", "hand/y.ANGLE", "0 1", "0 90") +
                               colladaAnimation("lift", "hand/t(1)", "0 0.5 1", "1 2 1", "BEZIER") +
                               colladaAnimation("again", "hand/y(3)", "0 1", "0 45", "STEP");
    const QString clips =
        R"(<animation_clip id="half" start="0.25" end="0.75"><instance_animation url="#swing"/></animation_clip>)";
    // The spellings that are rewritten for Assimp.
    const QString unusual =
        colladaRig(colladaAnimation("swing", "arm.r/tip/t.X", "0 1", "0 1"))
            .replace(R"(id="hand")", R"(id="arm.r")")
            .replace(R"(id="tip" name="tip")", R"(sid="tip")")
            .replace("#hand", "#arm%2Er")
            .replace("polylist", "polygons")
            .replace("<vcount>3</vcount><p>0 1 2</p>", "<ph><p>0 1 2</p><h>0 1 2</h></ph>")
            .replace(R"("#j" offset="0")", R"("#j" offset="1")")
            .replace(R"("#w" offset="1")", R"("#w" offset="0")")
            .replace(R"(name="X")", R"(name="A")")
            .replace("0.25 1 1<", "<!-- blue -->0.25 1<")
            .replace("<scale>1 1 1</scale>", R"(<skew>9 0 1 0 1 0 0</skew><instance_geometry url="#x"/>)")
            .remove(R"(<scene><instance_visual_scene url="#s"/></scene>)");
    std::vector<std::string> seeds{colladaText({.zUp = true, .frameRate = 2}).toStdString()};
    for (QString text : {colladaRig(animations), colladaRig(animations, clips), unusual}) {
        seeds.push_back(text.replace("><", ">\n<").toStdString());
    }
    return seeds;
}

void tiltyard::test::fuzzOne(std::string_view input) {
    importAndUse("model.dae", input);
}
