#include "core/io/import/gltf/VrmHumanoid.h"

#include "core/io/import/ModelBuilding.h"

namespace tiltyard::io {
namespace {

tinygltf::Value vrmMember(const tinygltf::Value& object, const std::string& key) {
    return object.Has(key) ? object.Get(key) : tinygltf::Value();
}

tinygltf::Value humanBonesIn(const tinygltf::Model& gltf, const std::string& extension) {
    const auto found = gltf.extensions.find(extension);
    return found == gltf.extensions.end() ? tinygltf::Value()
                                          : vrmMember(vrmMember(found->second, "humanoid"), "humanBones");
}

/// VRM 1.0 renamed the first two bones of the thumb.
std::string asVrm0Names(const std::string& bone) {
    return QString::fromStdString(bone)
        .replace("ThumbProximal", "ThumbIntermediate")
        .replace("ThumbMetacarpal", "ThumbProximal")
        .toStdString();
}

} // namespace

void addVrmHumanoid(const tinygltf::Model& gltf, std::span<const int> jointOfNode, Model& model) {
    const auto declare = [&](const std::string& bone, const tinygltf::Value& entry) {
        const tinygltf::Value node = vrmMember(entry, "node");
        const double index = node.IsNumber() ? node.GetNumberAsDouble() : -1;
        if (index < 0) {
            return; // Exporters list the bones that a model lacks in this way.
        }
        if (index < static_cast<double>(jointOfNode.size()) &&
            jointOfNode[static_cast<std::size_t>(index)] != noJoint) {
            model.declaredBones.push_back({bone, jointOfNode[static_cast<std::size_t>(index)]});
        } else {
            model.warnings.push_back(
                say(TY_TEXT("Import", "Its humanoid map puts \"%1\" on a node that is not in the scene."), bone));
        }
    };
    if (const tinygltf::Value byName = humanBonesIn(gltf, "VRMC_vrm"); byName.IsObject()) {
        for (const std::string& bone : byName.Keys()) {
            declare(asVrm0Names(bone), byName.Get(bone));
        }
    } else if (const tinygltf::Value list = humanBonesIn(gltf, "VRM"); list.IsArray()) {
        for (const tinygltf::Value& entry : list.Get<tinygltf::Value::Array>()) {
            declare(vrmMember(entry, "bone").Get<std::string>(), entry);
        }
    }
}

} // namespace tiltyard::io
