#include "core/authoring/bones/BoneEdits.h"

#include "core/animation/Model.h"
#include "core/animation/Pose.h"

#include <algorithm>
#include <map>

namespace tiltyard::authoring {

std::string freeBoneName(const Weapon& weapon, const std::string& wanted) {
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string name = wanted;
    for (int number = 2; std::ranges::find(weapon.bones, name, &Bone::name) != weapon.bones.end(); ++number) {
        name = stem + std::to_string(number);
    }
    return name;
}

void setTraces(Weapon& weapon, const std::vector<Trace>& traces) {
    weapon.traces.reset();
    if (tracesOf(weapon) != traces) {
        weapon.traces = traces;
    }
}

void addBone(Weapon& weapon, const std::string& name, const Vec3& position, std::optional<std::size_t> joinedTo) {
    std::vector<Trace> traces = tracesOf(weapon);
    weapon.bones.push_back({freeBoneName(weapon, name), position});
    if (joinedTo) {
        traces.push_back({weapon.bones[*joinedTo].name, weapon.bones.back().name});
    }
    setTraces(weapon, traces);
}

void addTrace(Weapon& weapon, const std::string& from, const std::string& to) {
    std::vector<Trace> traces = tracesOf(weapon);
    const auto joins = [&](const Trace& trace) { return std::minmax(trace.from, trace.to) == std::minmax(from, to); };
    if (from != to && std::ranges::none_of(traces, joins)) {
        traces.push_back({from, to});
        setTraces(weapon, traces);
    }
}

void mirrorBones(Weapon& weapon, const WeaponParts& parts, std::span<const std::size_t> bones) {
    const std::vector<Trace> traces = tracesOf(weapon);
    const auto boneAt = [&](const Vec3& position) {
        return std::ranges::find_if(weapon.bones, [&](const Bone& bone) {
            return glm::distance(bone.position, position) < 0.01 * parts.length;
        });
    };
    for (const std::size_t index : bones) {
        const Vec3 position = glm::round(parts.mirrored(weapon.bones[index].position) * 1e6) / 1e6 + 0.0;
        if (boneAt(position) == weapon.bones.end()) {
            addBone(weapon, weapon.bones[index].name, position, {});
        }
    }
    std::map<std::string, std::string> mirrorNames;
    for (const Bone& bone : weapon.bones) {
        if (const auto mirrorBone = boneAt(parts.mirrored(bone.position)); mirrorBone != weapon.bones.end()) {
            mirrorNames[bone.name] = mirrorBone->name;
        }
    }
    const auto chosen = [&](const std::string& name) {
        return std::ranges::any_of(bones, [&](std::size_t index) { return weapon.bones[index].name == name; });
    };
    for (const Trace& trace : traces) {
        if ((chosen(trace.from) || chosen(trace.to)) && mirrorNames.contains(trace.from) &&
            mirrorNames.contains(trace.to)) {
            addTrace(weapon, mirrorNames[trace.from], mirrorNames[trace.to]);
        }
    }
}

std::vector<Bone> markerNodes(const Model& model, const Weapon& weapon, const WeaponMesh& mesh) {
    const Skeleton& skeleton = model.skeleton;
    std::vector<bool> hasMesh(skeleton.joints.size());
    for (const Mesh& carried : model.meshes) {
        for (int joint = carried.joint; joint != noJoint; joint = skeleton[joint].parent) {
            hasMesh[static_cast<std::size_t>(joint)] = true;
        }
    }
    const std::vector<Mat4> matrices = modelMatrices(skeleton, restPose(skeleton));
    const int root = skeleton.find(weapon.node);
    const Bounds searchBounds = mesh.tree.bounds().grown(0.1 * mesh.size);
    std::vector<Bone> markers;
    for (std::size_t joint = 0; joint < matrices.size(); ++joint) {
        const Vec3 position(matrices[joint][3]);
        const bool inWeapon = weapon.node.empty() || skeleton.isInSubtree(static_cast<int>(joint), root);
        if (!hasMesh[joint] && inWeapon && searchBounds.contains(position)) {
            markers.push_back({skeleton.joints[joint].name, roundToMeshPrecision(position, mesh)});
        }
    }
    return markers;
}

void rescale(Weapon& weapon, double scale) {
    weapon.grip.position = glm::round(weapon.grip.position * (scale / weapon.scale) * 1e5) / 1e5 + 0.0;
    weapon.scale = scale;
}

Grip gripFor(const WeaponParts& parts, double scale) {
    const Quat rotation = yawRotation(180) * glm::conjugate(parts.frame.rotation);
    return {glm::round(rotation * parts.gripPoint * -scale * 1e3) / 1e3 + 0.0,
            glm::round(degreesFromRotation(rotation) * 10.0) / 10.0 + 0.0};
}

} // namespace tiltyard::authoring
