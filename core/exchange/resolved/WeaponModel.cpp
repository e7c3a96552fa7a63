#include "core/exchange/resolved/WeaponModel.h"

#include "core/animation/ModelSet.h"
#include "core/animation/Pose.h"
#include "core/animation/Skin.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <map>

namespace tiltyard::exchange {
namespace {

Mesh rigidAtRest(const Mesh& mesh, std::span<const Mat4> joints) {
    const std::vector<Mat4> skin = skinMatrices(mesh, joints);
    Mesh rigid{mesh.name, 0, mesh.material, false, {}, mesh.indices, {Binding{}}};
    for (const Vertex& vertex : mesh.vertices) {
        Mat4 matrix(0);
        for (int i = 0; i < 4; ++i) {
            matrix += skin[vertex.bindings[static_cast<std::size_t>(i)]] * static_cast<double>(vertex.weights[i]);
        }
        const Vec3 normal = glm::transpose(glm::inverse(glm::dmat3(matrix))) * Vec3(vertex.normal);
        rigid.vertices.push_back({matrix * glm::dvec4(vertex.position, 1), normalisedOr(normal, worldUp), vertex.uv});
    }
    if (glm::determinant(skin[0]) < 0) {
        for (std::size_t i = 0; i < rigid.indices.size(); i += 3) {
            std::swap(rigid.indices[i + 1], rigid.indices[i + 2]);
        }
    }
    return rigid;
}

} // namespace

Model weaponModel(const Weapon& weapon, const ModelSet& models) {
    Model model;
    std::string rootName = weapon.name;
    while (std::ranges::count(weapon.bones, rootName, &Bone::name) > 0) {
        rootName += "_root";
    }
    model.skeleton.joints.push_back({rootName, noJoint, {.scale = Vec3(weapon.scale)}});
    for (const Bone& bone : weapon.bones) {
        model.skeleton.joints.push_back({bone.name, 0, {bone.position}});
    }
    const SharedModel source = models.find(weapon.source);
    if (!source) {
        return model;
    }
    model.textures = source->textures;
    const std::vector<Mat4> joints = modelMatrices(source->skeleton, restPose(source->skeleton));
    std::map<int, int> keptMaterials;
    for (const Mesh& mesh : source->meshes) {
        if (MeshFilter{weapon.node}.passes(*source, mesh) && !mesh.indices.empty()) {
            const auto [kept, first] = keptMaterials.try_emplace(mesh.material, static_cast<int>(keptMaterials.size()));
            if (first) {
                model.materials.push_back(source->materials[static_cast<std::size_t>(mesh.material)]);
            }
            model.meshes.emplace_back(rigidAtRest(mesh, joints)).material = kept->second;
        }
    }
    return model;
}

} // namespace tiltyard::exchange
