#include "app/cli/Call.h"
#include "core/analysis/bones/Suggest.h"
#include "core/codec/Json.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"

namespace tiltyard::cli {
namespace {

Exit runSuggestBones(const Call& call) {
    const std::string source = toStd(call.operands()[0]);
    const auto count = call.wholeNumber("count", 2, mostSuggestedBones);
    const auto model = count ? loadModel(source) : count.error();
    if (!model) {
        return refuse(model.error());
    }
    const BonePattern pattern = suggestBones(weaponMesh(**model, toStd(call.value("node"))), *count);
    if (pattern.bones.empty()) {
        return refuse(call.has("node")
                          ? wrongCall("%1: No mesh is at or below a node named \"%2\". `inspect` lists the meshes.",
                                      source, toStd(call.value("node")))
                          : wrongCall("%1: The model has no surface to place bones on.", source));
    }
    Json::Array bones;
    for (const Bone& bone : pattern.bones) {
        bones.emplace_back(Json::Object{{"name", bone.name}, {"position", tidied(bone.position)}});
    }
    Json::Array traces;
    for (const Trace& trace : pattern.traces) {
        traces.emplace_back(Json::Array{trace.from, trace.to});
    }
    print(prettyJson(Json::Object{{"bones", std::move(bones)}, {"traces", std::move(traces)}}));
    return Exit::Fine;
}

} // namespace

Subcommand suggestBonesCommand() {
    return {"suggest-bones",
            {"MODEL"},
            "Prints bones and traces for a weapon's striking part as JSON.",
            {{"count", "How many bones. Left out, as many as the shape needs.", "N"},
             {"node", "The weapon to take from a file that holds several.", "NAME"}},
            {},
            runSuggestBones};
}

} // namespace tiltyard::cli
