#include "app/cli/Command.h"
#include "core/animation/Skin.h"
#include "core/codec/Json.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/retarget/HumanoidMap.h"

#include <algorithm>

namespace tiltyard::cli {
namespace {

/// The bones of a skin and the empty nodes that hang from them, such as sockets. With no skin, every node.
codec::Json jointNamesOf(const Model& model) {
    const Skeleton& skeleton = model.skeleton;
    const bool skinned = std::ranges::any_of(skeleton.joints, &Joint::inSkin);
    std::vector<bool> rigged;
    codec::Json::Array names;
    for (int i = 0; i < skeleton.size(); ++i) {
        const Joint& joint = skeleton[i];
        rigged.push_back(joint.inSkin || (joint.parent != noJoint && rigged[static_cast<std::size_t>(joint.parent)]));
        if (!skinned || joint.inSkin || (rigged.back() && std::ranges::count(model.meshes, i, &Mesh::joint) == 0)) {
            names.emplace_back(joint.name);
        }
    }
    return names;
}

codec::Json humanoidOf(const Model& model) {
    const retarget::HumanoidMap map = retarget::mapHumanoid(model);
    if (!map.isComplete()) {
        return {};
    }
    codec::Json bones = codec::Json::Object{};
    for (const retarget::HumanBone bone : retarget::allHumanBones()) {
        if (map.has(bone)) {
            bones.add(retarget::nameOf(bone), model.skeleton[map[bone]].name);
        }
    }
    return bones;
}

ExitCode runInspect(const Arguments& args) {
    const auto loaded = io::loadModel(io::toStd(args.operands()[0]));
    if (!loaded) {
        return fail(loaded.error());
    }
    const Model& model = **loaded;
    codec::Json::Array clips;
    for (const Clip& clip : model.clips) {
        clips.emplace_back(
            codec::Json::Object{{"name", clip.name}, {"duration", codec::roundToMillionth(clip.duration)}});
    }
    codec::Json::Array warnings;
    for (const Message& warning : model.warnings) {
        warnings.emplace_back(toString(warning));
    }
    print(codec::prettyJson(codec::Json::Object{{"triangles", model.triangleCount()},
                                                {"size", codec::roundToMillionth(bindSkin(model).size())},
                                                {"joints", jointNamesOf(model)},
                                                {"humanoid", humanoidOf(model)},
                                                {"meshes", codec::Json::arrayOf(model.meshNames())},
                                                {"clips", std::move(clips)},
                                                {"warnings", std::move(warnings)}}));
    return ExitCode::Success;
}

} // namespace

Subcommand inspectCommand() {
    return {"inspect", {"MODEL"}, "Prints a model's triangles, size, joints, humanoid map and clips as JSON.",
            {},        {},        runInspect};
}

} // namespace tiltyard::cli
