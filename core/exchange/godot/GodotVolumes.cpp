#include "core/exchange/Identifiers.h"
#include "core/exchange/godot/GodotScene.h"
#include "core/exchange/godot/GodotScenes.h"
#include "core/exchange/resolved/ConvexPieces.h"
#include "core/exchange/resolved/ResolvedVolumes.h"

namespace tiltyard::exchange {
namespace {

/// What an area has no property of its own for, and the volume's values for it.
std::pair<GameColumn, codec::Json::Array> volumeVariables(const ResolvedVolume& resolved) {
    const Volume& volume = *resolved.volume;
    std::pair<GameColumn, codec::Json::Array> variables{{.kind = ColumnKind::Rows, .typeName = "Volume"}, {}};
    const auto add = [&](const char* key, ColumnKind kind, codec::Json value) {
        variables.first.members.push_back({key, kind, Volume::type().find(key)->help.source});
        variables.second.push_back(std::move(value));
    };
    add("name", ColumnKind::Text, volume.name);
    add("physics", ColumnKind::Flag, volume.physics);
    add("water", ColumnKind::Flag, volume.water);
    add("groundFriction", ColumnKind::Number, resolved.physics.groundFriction);
    add("terminalVelocity", ColumnKind::Number, resolved.physics.terminalVelocity);
    add("current", ColumnKind::Vector, volume.current);
    add("damagePerSecond", ColumnKind::Number, volume.damagePerSecond);
    add("clearsPickups", ColumnKind::Flag, volume.clearsPickups);
    add("movesProjectiles", ColumnKind::Flag, volume.movesProjectiles);
    add("locationName", ColumnKind::Text, resolved.location);
    add("locationPriority", ColumnKind::Integer, resolved.locationPriority);
    return variables;
}

class VolumeScene {
public:
    VolumeScene(Export& result, const Project& project)
        : scene_(result, project.settings.godotVersion), notes_(result.notes) {
        const DefaultVolume& outside = project.defaultVolume;
        scene_.addNode("Volumes", "Node3D", "",
                       scene_.scriptProperty(GodotScript::Volumes) +
                           "default_gravity = " + godotVector(outside.gravity) +
                           "\ndefault_ground_friction = " + godotReal(outside.groundFriction) +
                           "\ndefault_fluid_friction = " + godotReal(outside.fluidFriction) +
                           "\ndefault_terminal_velocity = " + godotReal(outside.terminalVelocity) + '\n');
    }

    void add(const ResolvedVolume& resolved, const std::string& name) {
        const auto [type, values] = volumeVariables(resolved);
        std::string properties = scene_.transformProperty(solids::restTransformOf(*resolved.volume));
        properties += resolved.volume->physics ? physicsText(resolved) : "";
        properties += "script = " + scene_.script(type) + '\n';
        for (std::size_t i = 0; i < values.size(); ++i) {
            properties += godotProperty(type.members[i]) + " = " + godotValue(type.members[i], values[i]) + '\n';
        }
        scene_.addNode(name, "Area3D", ".", properties + facesText(resolved.collisionShape));
        int count = 0;
        for (const std::string& shape : shapesOf(resolved)) {
            scene_.addNode("Shape" + std::to_string(++count), "CollisionShape3D", name, "shape = " + shape + '\n');
        }
        if (!resolved.volume->mover.empty()) {
            notes_.push_back(
                say(TY_TEXT("Export", "Volume \"%1\" follows its mover only in level.tscn."), resolved.volume->name));
        }
    }

    void finish() { scene_.finish("volumes.tscn"); }

private:
    /// The script tests a point against the mesh itself, which the area's convex shapes may only approximate.
    std::string facesText(const solids::CollisionShape& shape) const {
        if (!shape.isMesh() || !shape.closed()) {
            return {};
        }
        const TriangleMesh mesh = shape.triangles();
        std::vector<Vec3> corners;
        for (const TriangleIndices& face : mesh.triangles) {
            corners.insert(corners.end(), {mesh.vertices[face[0]], mesh.vertices[face[1]], mesh.vertices[face[2]]});
        }
        const Bounds bounds = shape.bounds().grown(solids::faceTolerance);
        const std::string box = scene_.vectorsValue(std::array{bounds.low, bounds.high - bounds.low});
        return "faces = " + scene_.vectorsValue(corners) + "\nface_bounds = AABB" + box.substr(box.find('(')) + '\n';
    }

    /// Mode 3 replaces the physics of every area of lower priority, as our winner does.
    std::string physicsText(const ResolvedVolume& resolved) const {
        const Vec3& gravity = resolved.physics.gravity;
        return "priority = " + std::to_string(resolved.priority) +
               (scene_.isGodot3()
                    ? "\nspace_override = 3\ngravity_vec = "
                    : "\ngravity_space_override = 3\nlinear_damp_space_override = 3\ngravity_direction = ") +
               godotVector(codec::roundToMillionth(normalisedOr(gravity, -worldUp))) +
               "\ngravity = " + godotReal(codec::roundToMillionth(glm::length(gravity))) +
               "\nlinear_damp = " + godotReal(resolved.physics.fluidFriction) + '\n';
    }

    std::vector<std::string> shapesOf(const ResolvedVolume& resolved) {
        if (const std::string primitive = scene_.primitiveShape(resolved.volume->shape); !primitive.empty()) {
            return {primitive};
        }
        const TriangleMesh mesh = resolved.collisionShape.triangles();
        const auto pieces = resolved.collisionShape.closed() ? convexPieces(mesh) : std::nullopt;
        if (!pieces) {
            notes_.push_back(
                say(TY_TEXT("Export", "Volume \"%1\" is not closed, or is concave with over %2 triangles, so its "
                                      "area is its convex hull."),
                    resolved.volume->name, static_cast<double>(maxTrianglesToDecompose)));
        }
        std::vector<std::string> shapes;
        for (const std::vector<Vec3>& corners : pieces.value_or(std::vector<std::vector<Vec3>>{mesh.vertices})) {
            shapes.push_back(
                scene_.addResource("ConvexPolygonShape3D", "points = " + scene_.vectorsValue(corners) + '\n'));
        }
        return shapes;
    }

    GodotScene scene_;
    std::vector<Message>& notes_;
};

} // namespace

void addGodotVolumes(Export& result, const Project& project, const ModelSet& models) {
    const int version = project.settings.godotVersion;
    const NameMap names = identifiersFor(namesOf(project.volumes));
    noteNumberedNames(names, result.notes);
    VolumeScene scene(result, project);
    for (const ResolvedVolume& resolved : resolveVolumes(project, models, result.notes)) {
        scene.add(resolved, names.at(resolved.volume->name));
    }
    const Volume blank;
    scene.finish();
    ExportFile script = godotScript(volumeVariables({&blank}).first, version == 3 ? "Area" : "Area3D", version);
    script.bytes += godotVolumeFunctions(version);
    result.files.push_back(std::move(script));
}

} // namespace tiltyard::exchange
