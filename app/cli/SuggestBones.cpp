#include "core/authoring/bones/SuggestBones.h"

#include "app/cli/Command.h"
#include "core/codec/Json.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"

namespace tiltyard::cli {
namespace {

ExitCode runSuggestBones(const Arguments& args) {
    const std::string source = io::toStd(args.operands()[0]);
    const auto count = args.integer("count", 2, authoring::maxSuggestedBones);
    const auto model = count ? io::loadModel(source) : count.error();
    if (!model) {
        return fail(model.error());
    }
    const authoring::BonePattern pattern =
        authoring::suggestBones(authoring::weaponMesh(**model, io::toStd(args.value("node"))), *count);
    if (pattern.bones.empty()) {
        return fail(args.has("node")
                        ? usageError("%1: No mesh is at or below a node named \"%2\". `inspect` lists the meshes.",
                                     source, io::toStd(args.value("node")))
                        : usageError("%1: The model has no surface to place bones on.", source));
    }
    codec::Json::Array bones;
    for (const Bone& bone : pattern.bones) {
        bones.emplace_back(
            codec::Json::Object{{"name", bone.name}, {"position", codec::roundToMillionth(bone.position)}});
    }
    codec::Json::Array traces;
    for (const Trace& trace : pattern.traces) {
        traces.emplace_back(codec::Json::Array{trace.from, trace.to});
    }
    print(codec::prettyJson(codec::Json::Object{{"bones", std::move(bones)}, {"traces", std::move(traces)}}));
    return ExitCode::Success;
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
