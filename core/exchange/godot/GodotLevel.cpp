#include "core/exchange/godot/GodotScene.h"
#include "core/exchange/godot/GodotScenes.h"
#include "core/exchange/level/LevelModels.h"
#include "core/exchange/level/LevelScene.h"
#include "core/solids/CollisionShape.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

/// Godot wants a name to differ only from its siblings'.
std::vector<std::string> siblingNamesOf(const std::vector<LevelNode>& nodes) {
    // A line break tells apart two of one name, such as a solid and a volume on one mover.
    std::map<int, std::vector<std::string>> wanted;
    std::map<std::pair<int, std::string>, std::size_t> repeats;
    std::vector<std::string> names;
    for (const LevelNode& node : nodes) {
        const bool isReserved = node.name == "AnimationPlayer";
        names.push_back(node.name + std::string(repeats[{node.parent, node.name}]++ + (isReserved ? 1 : 0), '\n'));
        wanted[node.parent].push_back(names.back());
    }
    std::map<int, NameMap> given;
    for (const auto& [parent, siblings] : wanted) {
        given[parent] = godotNamesFor(siblings);
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        names[i] = given[nodes[i].parent].at(names[i]);
    }
    return names;
}

class LevelSceneWriter {
public:
    LevelSceneWriter(Export& result, const Project& project, const LevelModels& levelModels, const ModelSet& models)
        : scene_(result, project.settings.godotVersion), project_(project), levelModels_(levelModels), models_(models),
          volumeNames_(identifiersFor(namesOf(project.volumes))) {}

    void write(const std::vector<LevelNode>& nodes) {
        const std::vector<std::string> names = siblingNamesOf(nodes);
        std::vector<std::string> paths{scene_.addNode(names[0], "Node3D", "")};
        scene_.addInstance("Volumes", "volumes.tscn");
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const LevelNode& node = nodes[i];
            const bool isInVolumesScene =
                (node.parent == 0 && node.name == "Volumes") ||
                (node.kind == LevelNodeKind::Volume && project_.volumes[node.index].mover.empty());
            paths.push_back(isInVolumesScene ? "" : add(node, names[i], paths[static_cast<std::size_t>(node.parent)]));
        }
        scene_.finish("level.tscn");
    }

private:
    std::string add(const LevelNode& node, const std::string& name, const std::string& parent) {
        if (node.kind == LevelNodeKind::Group) {
            return scene_.addNode(name, "Node3D", parent);
        }
        const std::string common = scene_.transformProperty(node.local) + scene_.metadataProperty(node.properties);
        switch (node.kind) {
        case LevelNodeKind::Mover:
            return addPlayer(scene_.addNode(name, "Node3D", parent, common), node.motion);
        case LevelNodeKind::Solid:
            return addSolid(project_.solids[node.index], name, parent, common);
        case LevelNodeKind::Volume:
            return scene_.addNode(name, "RemoteTransform3D", parent,
                                  scene_.transformProperty(node.local) +
                                      remotePathProperty(project_.volumes[node.index], parent));
        case LevelNodeKind::Route:
            return scene_.addNode(name, "Path3D", parent, common + "curve = " + curveThrough(node.points) + '\n');
        default:
            return scene_.addNode(name, "Marker3D", parent, common);
        }
    }

    std::string remotePathProperty(const Volume& volume, const std::string& parent) const {
        std::string path = "Volumes/" + volumeNames_.at(volume.name);
        for (auto depth = std::ranges::count(parent, '/') + 2; depth > 0; --depth) {
            path.insert(0, "../");
        }
        return "remote_path = NodePath(" + godotString(path) + ")\n";
    }

    std::string addPlayer(const std::string& mover, const MoverMotion& motion) {
        if (!motion.track.empty()) {
            GodotAnimation animation(scene_, motion.duration, motion.loops);
            animation.addMotion(".", motion.track);
            const std::array animations{std::pair<std::string, std::string>("move", animation.finish())};
            // Mode 0 runs with the physics.
            scene_.addNode("AnimationPlayer", "AnimationPlayer", mover,
                           godotPlayerProperties(scene_, animations) + "autoplay = \"move\"\n" +
                               (scene_.isGodot3() ? "playback_process_mode" : "callback_mode_process") + " = 0\n");
        }
        return mover;
    }

    /// Each point has two handles before it, here of no length.
    std::string curveThrough(const std::vector<Vec3>& points) {
        std::vector<Vec3> parts;
        for (const Vec3& point : points) {
            parts.insert(parts.end(), {Vec3(0), Vec3(0), point});
        }
        return scene_.addResource("Curve3D", "_data = {\"points\": " + scene_.vectorsValue(parts) + ", \"tilts\": " +
                                                 scene_.realsValue(std::vector<double>(points.size())) + "}\n");
    }

    std::string addSolid(const Solid& solid, const std::string& name, const std::string& parent,
                         const std::string& properties) {
        const bool moves = !solid.mover.empty();
        // Synchronised with the physics, a body would not follow its parent.
        std::string body =
            scene_.addNode(name, moves ? "AnimatableBody3D" : "StaticBody3D", parent,
                           properties + (moves && !scene_.isGodot3() ? "sync_to_physics = false\n" : ""));
        std::string shape = scene_.primitiveShape(solid.shape);
        shape = shape.empty() ? triangleShape(solid) : shape;
        scene_.addNode("Shape", "CollisionShape3D", body, "shape = " + shape + '\n');
        if (solid.collisionOnly) {
            return body;
        }
        if (const LevelModel* model = levelModels_.of(solid)) {
            const std::string script = scene_.scriptProperty(GodotScript::Model);
            scene_.addNode("Model", "Node3D", body,
                           scene_.transformProperty(JointPose{.scale = solid.scale}) + script +
                               "file = " + godotString(model->file) + '\n');
        } else {
            scene_.addNode("Mesh", "MeshInstance3D", body, meshProperty(solid.shape));
        }
        return body;
    }

    /// Godot's faces are clockwise. Its physics does not scale a shape, so each size of a model has its own.
    std::string triangleShape(const Solid& solid) {
        const LevelModel* model = levelModels_.of(solid);
        std::string own;
        std::string& shape = model ? modelShapes_[model->file + godotVector(solid.scale)] : own;
        if (shape.empty()) {
            const TriangleMesh mesh =
                solids::CollisionShape(solid.shape, solid.scale, models_, solid.omittedMeshes).triangles();
            std::vector<Vec3> corners;
            for (const TriangleIndices& face : mesh.triangles) {
                corners.insert(corners.end(), {mesh.vertices[face[0]], mesh.vertices[face[2]], mesh.vertices[face[1]]});
            }
            shape = scene_.addResource("ConcavePolygonShape3D",
                                       "data = " + scene_.vectorsValue(corners) + '\n' +
                                           (scene_.isGodot3() ? "" : "backface_collision = true\n"));
        }
        return shape;
    }

    std::string meshProperty(const Shape& shape) {
        const auto mesh = [&](const char* type, const std::string& properties) {
            return "mesh = " + scene_.addResource(type, properties + '\n') + '\n';
        };
        if (const auto* box = std::get_if<BoxShape>(&shape)) {
            return mesh("BoxMesh", "size = " + godotVector(box->size));
        }
        if (const auto* sphere = std::get_if<SphereShape>(&shape)) {
            return mesh("SphereMesh",
                        "radius = " + godotReal(sphere->radius) + "\nheight = " + godotReal(2 * sphere->radius));
        }
        if (const auto* cylinder = std::get_if<CylinderShape>(&shape)) {
            return mesh("CylinderMesh", "top_radius = " + godotReal(cylinder->radius) + "\nbottom_radius = " +
                                            godotReal(cylinder->radius) + "\nheight = " + godotReal(cylinder->height));
        }
        return scene_.scriptProperty(GodotScript::CollisionMesh);
    }

    GodotScene scene_;
    const Project& project_;
    const LevelModels& levelModels_;
    const ModelSet& models_;
    NameMap volumeNames_;
    std::map<std::string, std::string> modelShapes_;
};

} // namespace

void addGodotLevel(Export& result, const Project& project, const ModelSet& models) {
    const LevelModels levelModels(project);
    LevelSceneWriter(result, project, levelModels, models).write(levelScene(project, models, result.notes));
    addKitGlbs(result, levelModels, models);
}

} // namespace tiltyard::exchange
