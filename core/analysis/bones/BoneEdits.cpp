#include "core/analysis/bones/BoneEdits.h"

#include "core/animation/Model.h"
#include "core/animation/Pose.h"

#include <algorithm>
#include <map>

namespace tiltyard {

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

void mirrorBones(Weapon& weapon, const Anatomy& anatomy, std::span<const std::size_t> bones) {
    const std::vector<Trace> traces = tracesOf(weapon);
    const auto boneAt = [&](const Vec3& place) {
        return std::ranges::find_if(weapon.bones, [&](const Bone& bone) {
            return glm::distance(bone.position, place) < 0.01 * anatomy.length;
        });
    };
    for (const std::size_t index : bones) {
        const Vec3 place = glm::round(anatomy.mirrored(weapon.bones[index].position) * 1e6) / 1e6 + 0.0;
        if (boneAt(place) == weapon.bones.end()) {
            addBone(weapon, weapon.bones[index].name, place, {});
        }
    }
    std::map<std::string, std::string> twins;
    for (const Bone& bone : weapon.bones) {
        if (const auto twin = boneAt(anatomy.mirrored(bone.position)); twin != weapon.bones.end()) {
            twins[bone.name] = twin->name;
        }
    }
    const auto chosen = [&](const std::string& name) {
        return std::ranges::any_of(bones, [&](std::size_t index) { return weapon.bones[index].name == name; });
    };
    for (const Trace& trace : traces) {
        if ((chosen(trace.from) || chosen(trace.to)) && twins.contains(trace.from) && twins.contains(trace.to)) {
            addTrace(weapon, twins[trace.from], twins[trace.to]);
        }
    }
}

std::vector<Bone> markerNodes(const Model& model, const Weapon& weapon, const WeaponMesh& mesh) {
    const Skeleton& skeleton = model.skeleton;
    std::vector<bool> carries(skeleton.joints.size());
    for (const Mesh& carried : model.meshes) {
        for (int joint = carried.joint; joint != noJoint; joint = skeleton[joint].parent) {
            carries[static_cast<std::size_t>(joint)] = true;
        }
    }
    const std::vector<Mat4> matrices = modelMatrices(skeleton, restPose(skeleton));
    const int root = skeleton.find(weapon.node);
    const Bounds near = mesh.tree.bounds().grown(0.1 * mesh.size);
    std::vector<Bone> markers;
    for (std::size_t joint = 0; joint < matrices.size(); ++joint) {
        const Vec3 place(matrices[joint][3]);
        const bool ours = weapon.node.empty() || skeleton.isWithin(static_cast<int>(joint), root);
        if (!carries[joint] && ours && near.contains(place)) {
            markers.push_back({skeleton.joints[joint].name, tidied(place, mesh)});
        }
    }
    return markers;
}

void rescale(Weapon& weapon, double scale) {
    weapon.grip.position = glm::round(weapon.grip.position * (scale / weapon.scale) * 1e5) / 1e5 + 0.0;
    weapon.scale = scale;
}

Grip gripFor(const Anatomy& anatomy, double scale) {
    const Quat turn = yawRotation(180) * glm::conjugate(anatomy.frame.rotation);
    return {glm::round(turn * anatomy.held * -scale * 1e3) / 1e3 + 0.0,
            glm::round(degreesFromRotation(turn) * 10.0) / 10.0 + 0.0};
}

} // namespace tiltyard
