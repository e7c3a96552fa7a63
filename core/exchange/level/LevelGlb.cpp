#include "core/exchange/level/LevelGlb.h"

#include "core/animation/ModelSet.h"
#include "core/exchange/level/LevelScene.h"
#include "core/exchange/models/MeshCopier.h"
#include "core/gltf/GlbWriter.h"
#include "core/io/import/UniqueNames.h"
#include "core/solids/CollisionShape.h"

namespace tiltyard::exchange {
namespace {

class LevelGlbBuilder {
public:
    LevelGlbBuilder(const Project& project, const LevelModels& levelModels, const ModelSet& models)
        : project_(project), levelModels_(levelModels), models_(models) {}

    std::string bytesOf(const std::vector<LevelNode>& nodes) {
        for (const LevelNode& node : nodes) {
            const int joint = addJoint(node.name, node.parent, node.local);
            if (node.kind != LevelNodeKind::Group) {
                annotations_.jointExtras[joint] = codec::compactJson(node.properties);
            }
            if (node.kind == LevelNodeKind::Solid) {
                addSolid(project_.solids[node.index], joint);
            }
            if (!node.motion.track.empty()) {
                Clip clip{model_.skeleton[joint].name, node.motion.duration,
                          std::vector<Track>(model_.skeleton.joints.size())};
                clip.tracks.back() = node.motion.track;
                model_.clips.push_back(std::move(clip));
            }
        }
        for (std::size_t route = 0; route < nodes.size(); ++route) {
            int number = 0;
            for (const Vec3& point : nodes[route].points) {
                addJoint(nodes[route].name + '_' + std::to_string(++number), static_cast<int>(route), {point});
            }
        }
        return gltf::writeGlb(model_, annotations_);
    }

private:
    int addJoint(const std::string& name, int parent, const Transform& local) {
        model_.skeleton.joints.push_back({names_.take(name), parent, {local.position, local.rotation}});
        return model_.skeleton.size() - 1;
    }

    void addSolid(const Solid& solid, int joint) {
        const LevelModel* shared = levelModels_.of(solid);
        const SharedModel source = shared ? models_.find(shared->source) : nullptr;
        if (!source || solid.collisionOnly) {
            addFlatShaded(solids::CollisionShape(solid.shape, solid.scale, models_, solid.omittedMeshes).triangles(),
                          solid, joint);
            return;
        }
        model_.skeleton.joints.back().rest.scale = solid.scale;
        if (const auto [first, isNew] = firstUses_.try_emplace(shared, joint); isNew) {
            copier_.addRigid(*source, {.hidden = shared->omittedMeshes}, joint);
        } else {
            annotations_.instances[joint] = first->second;
        }
    }

    /// Named after its surface. That of an invisible wall is clear.
    int materialOf(const Solid& solid) {
        const std::string name(solid.collisionOnly ? "collisionOnly" : keyOf(solid.surface.value_or(Surface::Default)));
        const auto [entry, isNew] = materials_.try_emplace(name, static_cast<int>(model_.materials.size()));
        if (isNew) {
            model_.materials.push_back({.name = name,
                                        .colour = {0.5F, 0.5F, 0.5F, solid.collisionOnly ? 0.0F : 1.0F},
                                        .alphaMode = solid.collisionOnly ? AlphaMode::Mask : AlphaMode::Opaque});
        }
        return entry->second;
    }

    void addFlatShaded(const TriangleMesh& triangles, const Solid& solid, int joint) {
        if (triangles.triangles.empty()) {
            return;
        }
        Mesh mesh{.name = solid.name, .joint = joint, .material = materialOf(solid), .bindings = {Binding{joint}}};
        for (std::size_t i = 0; i < triangles.triangles.size(); ++i) {
            const Triangle face = triangles.triangle(i);
            const Vec3 normal = normalisedOr(glm::cross(face.b - face.a, face.c - face.a), worldUp);
            for (const Vec3& corner : {face.a, face.b, face.c}) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back({corner, normal});
            }
        }
        model_.meshes.push_back(std::move(mesh));
    }

    const Project& project_;
    const LevelModels& levelModels_;
    const ModelSet& models_;
    Model model_;
    MeshCopier copier_{model_};
    gltf::GlbAnnotations annotations_;
    io::UniqueNames names_;
    std::map<const LevelModel*, int> firstUses_;
    std::map<std::string, int> materials_;
};

} // namespace

void addLevelGlb(Export& result, const Project& project, const LevelModels& levelModels, const ModelSet& models) {
    if (const std::vector<LevelNode> nodes = levelScene(project, models, result.notes); nodes.size() > 1) {
        result.files.push_back({"level/level.glb", LevelGlbBuilder(project, levelModels, models).bytesOf(nodes)});
    }
}

} // namespace tiltyard::exchange
