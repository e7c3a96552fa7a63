#include "core/exchange/models/MeshCopier.h"

#include "core/animation/Pose.h"
#include "core/exchange/ExportNotes.h"
#include "core/gltf/GlbMaterials.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace tiltyard::exchange {

Mesh& MeshCopier::addPosed(const Model& source, const Mesh& mesh, std::span<const Mat4> joints) {
    const std::vector<Mat4> skin = skinMatrices(mesh, joints);
    const bool mirrored = glm::determinant(skin[0]) < 0;
    Mesh& posed = into_.meshes.emplace_back(mesh);
    posed.material = materialOf(source, mesh.material);
    std::vector<glm::vec4>& tangents = posed.forExport.tangents;
    for (std::size_t index = 0; index < posed.vertices.size(); ++index) {
        Vertex& vertex = posed.vertices[index];
        Mat4 matrix(0);
        for (int i = 0; i < 4; ++i) {
            if (vertex.weights[i] > 0) {
                matrix += skin[vertex.bindings[static_cast<std::size_t>(i)]] * static_cast<double>(vertex.weights[i]);
            }
        }
        const glm::dmat3 axes(matrix);
        vertex.position = matrix * glm::dvec4(vertex.position, 1);
        vertex.normal =
            glm::determinant(axes) == 0 ? worldUp : normalisedOr(Vec3(vertex.normal) * glm::inverse(axes), worldUp);
        if (index < tangents.size()) {
            tangents[index] = glm::vec4(normalisedOr(axes * Vec3(tangents[index]), {1, 0, 0}),
                                        mirrored ? -tangents[index].w : tangents[index].w);
        }
    }
    for (std::size_t i = 0; mirrored && i < posed.indices.size(); i += 3) {
        std::swap(posed.indices[i + 1], posed.indices[i + 2]);
    }
    return posed;
}

void MeshCopier::addRigid(const Model& source, const MeshFilter& filter, int joint) {
    const std::vector<Mat4> joints = modelMatrices(source.skeleton, restPose(source.skeleton));
    for (const Mesh& mesh : source.meshes) {
        if (!filter.passes(source, mesh) || mesh.indices.empty()) {
            continue;
        }
        Mesh& rigid = addPosed(source, mesh, joints);
        rigid.joint = joint;
        rigid.skinned = false;
        rigid.bindings = {Binding{joint}};
        for (Vertex& vertex : rigid.vertices) {
            vertex.weights = {1, 0, 0, 0};
            vertex.bindings = {};
        }
    }
}

int MeshCopier::materialOf(const Model& source, int index) {
    const Material& original = source.materials[static_cast<std::size_t>(index)];
    const auto [entry, isNew] = materials_.try_emplace(&original, static_cast<int>(into_.materials.size()));
    if (isNew) {
        Material& material = into_.materials.emplace_back(original);
        material.texture = textureOf(source, material.texture);
        for (MaterialMap& map : material.forExport.maps) {
            map.texture = textureOf(source, map.texture);
        }
    }
    return entry->second;
}

int MeshCopier::textureOf(const Model& source, int index) {
    if (index == noTexture) {
        return noTexture;
    }
    const Texture& texture = source.textures[static_cast<std::size_t>(index)];
    const auto [entry, isNew] = textures_.try_emplace(texture.bytes, static_cast<int>(into_.textures.size()));
    if (isNew) {
        into_.textures.push_back(texture);
    }
    return entry->second;
}

void noteModelLosses(const std::string& name, const Model& source, const Model& exported, std::vector<Message>& notes) {
    std::vector<Message> losses = source.exportLosses;
    for (const Texture& texture : exported.textures) {
        if (!gltf::canEmbed(texture)) {
            losses.push_back(say(
                TY_TEXT("Export",
                        "the texture \"%1\", which is no PNG, JPEG, WebP or KTX 2 image and could not be converted"),
                texture.name));
        }
    }
    if (!source.clips.empty() && std::ranges::none_of(exported.skeleton.joints, &Joint::inSkin)) {
        losses.push_back(say(TY_TEXT("Export", "its own animations")));
    }
    if (!losses.empty()) {
        notes.push_back(say(TY_TEXT("Export", "Left out of the model of \"%1\": %2."), name, listOf(losses)));
    }
}

} // namespace tiltyard::exchange
