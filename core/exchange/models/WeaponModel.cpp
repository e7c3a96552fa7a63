#include "core/exchange/models/WeaponModel.h"

#include "core/animation/ModelSet.h"
#include "core/exchange/models/MeshCopier.h"
#include "core/gltf/GlbWriter.h"

#include <QRegularExpression>

#include <algorithm>

namespace tiltyard::exchange {

NameMap boneSocketNames(const Weapon& weapon) {
    // Godot's importer removes or replaces a node whose name ends in one of these.
    static const QRegularExpression importHint(
        "(^|_)(noimp|col|convcol|colonly|convcolonly|occ|occonly|navmesh|rigid|vehicle|wheel)[\\d_]*$",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<std::string> reserved;
    for (const Bone& bone : weapon.bones) {
        if (bone.name.starts_with(socketPrefix)) {
            reserved.push_back(bone.name.substr(socketPrefix.size()));
        }
    }
    NameMap names = identifiersFor(namesOf(weapon.bones), reserved);
    for (auto& [bone, name] : names) {
        name += QString::fromStdString(name).contains(importHint) ? "_socket" : "";
    }
    return names;
}

Model weaponModel(const Weapon& weapon, const ModelSet& models) {
    Model model;
    std::vector<Joint>& joints = model.skeleton.joints;
    joints.push_back({{}, noJoint, {.scale = Vec3(weapon.scale)}});
    for (const Bone& bone : weapon.bones) {
        joints.push_back({bone.name, 0, {bone.position}});
    }
    const NameMap sockets = boneSocketNames(weapon);
    for (const Bone& bone : weapon.bones) {
        joints.push_back({std::string(socketPrefix) + sockets.at(bone.name), 0, {bone.position}});
    }
    std::string rootName = weapon.name;
    while (std::ranges::count(joints.begin() + 1, joints.end(), rootName, &Joint::name) > 0) {
        rootName += "_root";
    }
    joints[0].name = rootName;
    if (const SharedModel source = models.find(weapon.source)) {
        MeshCopier(model).addRigid(*source, {weapon.node}, 0);
    }
    return model;
}

void addWeaponGlbs(Export& result, const Project& project, const ModelSet& models) {
    const NameMap stems = fileStemsFor(namesOf(project.weapons));
    noteNumberedNames(stems, result.notes);
    for (const Weapon& weapon : project.weapons) {
        const Model model = weaponModel(weapon, models);
        result.files.push_back({stems.at(weapon.name) + ".glb", gltf::writeGlb(model)});
        if (model.meshes.empty()) {
            result.notes.push_back(
                say(TY_TEXT("Export", "Weapon \"%1\" has no model, so its file has only bones."), weapon.name));
        } else {
            noteModelLosses(weapon.name, *models.find(weapon.source), model, result.notes);
        }
    }
}

} // namespace tiltyard::exchange
